package lanes

// A Term is one thing that the search puts a price on.
type Term int

// The terms of a path's cost. Those of contact are paid for each neighbour of
// a cell that the path enters.
const (
	Move      Term = iota // each move made
	MoveLeft              // each move still expected, when ranking unfinished paths
	Turn                  // each turn
	Centre                // each move, by its nearness to the middle of the board
	Wall                  // contact with a wall
	Path                  // contact with the path itself
	Vacated               // contact with a cell that the tail has just left
	Tail                  // contact with a segment about to go,
	Older                 // with one a third of the way up the body,
	Younger               // two thirds of the way,
	Neck                  // or just laid
	NearWall              // wall two cells away
	NearTail              // old body two cells away
	NearNeck              // young body two cells away
	FarWall               // wall four cells away
	FarTail               // old body four cells away
	FarNeck               // young body four cells away
	NextApple             // the mean distance to the free cells after eating
	Corner                // each move onto a corner that a twin can stand in for
	Debt                  // each move for which the body is still unsafe after eating
	Spread                // no price, but how far behind the best an unguided path may be
	Terms                 // the number of terms
)

// Phases is the number of evenly spaced points, from an empty board to a full
// one, at which prices are given.
const Phases = 6

// Prices are the terms' costs. They are whole numbers, so that every platform plays alike.
type Prices [Terms]int32

// Weights are the prices through a game.
type Weights [Phases]Prices

// at returns the prices when the snake takes up length out of capacity cells.
func (w *Weights) at(length, capacity int) Prices {
	position := length * (Phases - 1)
	phase := min(position/capacity, Phases-2)
	return blend(w[phase], w[phase+1], position-phase*capacity, capacity)
}

func blend(a, b Prices, part, whole int) Prices {
	for term := range a {
		a[term] += int32(int64(b[term]-a[term]) * int64(part) / int64(whole))
	}
	return a
}

// A Fit is all the weights that self-play has found.
type Fit struct {
	Open [len(FitSides)]Weights // for open boards
	// These are added to those: where there are twins but no walls, and among walls.
	Odd, Maze Weights
}

// FitSides are the sides of the square boards that have weights of their own.
var FitSides = [...]int{10, 20, 30}

// weightsFor blends the weights on either side of a board's size.
func (f *Fit) weightsFor(g *grid) *Weights {
	area := func(i int) int { return FitSides[i] * FitSides[i] }
	i := 1
	for i < len(FitSides)-1 && area(i) < g.capacity {
		i++
	}
	span := area(i) - area(i-1)
	var w, extra Weights
	if g.hasWalls {
		extra = f.Maze
	} else if len(g.twinOf) > 0 {
		extra = f.Odd
	}
	for phase := range w {
		w[phase] = blend(f.Open[i-1][phase], f.Open[i][phase], min(max(g.capacity-area(i-1), 0), span), span)
		for term, price := range extra[phase] {
			w[phase][term] += price
		}
	}
	return &w
}
