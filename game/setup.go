package game

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// New sets up a game of the level. The seed fixes where random apples fall;
// zero is a seed like any other.
func New(level Level, seed uint64) (*Game, error) {
	g, reachable, err := layOut(level, seed)
	if err != nil {
		return nil, err
	}
	if err := g.serve(level.Things, reachable); err != nil {
		return nil, err
	}
	if level.Puzzle {
		g.goal = g.Length() + len(g.apples)
	}
	if level.Puzzle && len(g.apples) == 0 {
		return nil, errors.New("a puzzle needs an apple")
	}
	return g, nil
}

// layOut returns a game with its floor and its snake, and how many cells that can reach.
func layOut(level Level, seed uint64) (*Game, int, error) {
	if err := level.check(); err != nil {
		return nil, 0, err
	}
	g := &Game{
		Board: Board{
			rows: level.Rows, cols: level.Cols, rules: level.Rules,
			head: level.start(), heading: level.Heading,
			things: level.Things.Without(Apple), isJudged: level.Judged, isPuzzle: level.Puzzle, mosaic: level.Mosaic,
		},
		random: *rand.NewPCG(seed, pcgStream), seed: seed,
	}
	reachable, err := g.layFloor(level.Walls)
	if err != nil {
		return nil, 0, err
	}
	g.room = reachable - g.layBare(slices.Concat(level.Bare, g.things.Where(givesWay).Obstacles()))
	g.layThings(func(_ Cell, kind Content) bool { return kind.givesWay() })
	if g.goal, err = level.goal(g.room); err != nil {
		return nil, 0, err
	}
	if !level.Judged && !level.Puzzle {
		g.stock = min(max(level.Rules.Apples, 1), reachable)
	}
	g.headAt = g.index(g.head)
	g.face(level.Heading)
	return g, reachable, g.laySnake(max(level.Length, 1), reachable)
}

// serve puts on the floor that is left whatever a snake can enter.
func (g *Game) serve(listed Things, reachable int) error {
	g.layThings(func(at Cell, kind Content) bool { return !kind.Blocks() && g.At(at).IsFree() })
	if err := g.layApples(listed); err != nil {
		return err
	}
	g.listFree(reachable)
	g.restock()
	return nil
}

// layFloor builds the grid, and returns how many cells the snake can reach if every thing gives way.
func (g *Game) layFloor(walls []Cell) (int, error) {
	g.grid = make([]square, (g.rows+2)*(g.cols+2))
	if len(walls) == 0 && len(g.things) == 0 {
		g.cover(Floor)
		return g.rows * g.cols, nil
	}
	g.cover(Sealed)
	for _, c := range walls {
		g.grid[g.index(c)] = makeSquare(Wall, 0)
	}
	g.layThings(func(_ Cell, kind Content) bool { return kind.IsPad() })
	if g.At(g.head) == Wall {
		return 0, fmt.Errorf("the start at %v is in a wall", g.head)
	}
	reached := []int32{g.index(g.head)}
	g.grid[reached[0]] = makeSquare(Floor, 0)
	for i := 0; i < len(reached); i++ {
		from := g.cell(reached[i])
		for d := range Direction(4) {
			if next := g.Neighbor(from, d); g.At(next) == Sealed {
				g.grid[g.index(next)] = makeSquare(Floor, 0)
				reached = append(reached, g.index(next))
			}
		}
	}
	return len(reached), nil
}

// layThings puts some on the grid, each with its place in the list.
func (g *Game) layThings(isDue func(Cell, Content) bool) {
	for place, thing := range g.things {
		for _, at := range thing.Cells() {
			if isDue(at, thing.Kind) {
				g.lay(g.index(at), makeSquare(thing.Kind, place))
			}
		}
	}
}

func (g *Game) lay(at int32, thing square) {
	g.grid[at] = thing
	if !kinds[thing.content()].stays {
		return
	}
	if g.staying == nil {
		g.staying = map[int32]square{}
	}
	g.staying[at] = thing
}

func givesWay(t Thing) bool { return t.Kind.givesWay() }

func (g *Game) cover(with Content) {
	for row := 1; row <= g.rows; row++ {
		line := g.grid[g.index(Cell{row, 1}):][:g.cols]
		for i := range line {
			line[i] = makeSquare(with, 0)
		}
	}
}

// layBare marks the bare cells that the snake can reach, and returns how many there are.
func (g *Game) layBare(cells []Cell) (count int) {
	if len(cells) > 0 {
		g.bare = make([]bool, len(g.grid))
	}
	for _, c := range cells {
		if at := g.index(c); g.grid[at].content() == Floor {
			g.grid[at], g.bare[at] = makeSquare(Bare, 0), true
			count++
		}
	}
	return count
}

func (g *Game) laySnake(length, capacity int) error {
	if length > 1 && length >= g.goal && g.goal > 0 || length > max(g.rows, g.cols) {
		return fmt.Errorf("a snake of length %d is too long to start with", length)
	}
	g.body = newQueue(capacity)
	for behind := length - 1; behind >= 0; behind-- {
		c := Cell{g.head.Row - behind*g.step.Row, g.head.Col - behind*g.step.Col}
		if !g.At(c).IsFree() {
			return fmt.Errorf("there is no room behind the start for a snake of length %d", length)
		}
		g.grid[g.index(c)] = makeSquare(Body, g.body.push(g.index(c)))
	}
	return nil
}

// layApples places the listed apples. A repeat, or one under the snake, is dropped.
func (g *Game) layApples(listed Things) error {
	g.apples = make([]int32, 0, max(len(listed), g.stock))
	for _, thing := range listed {
		switch under := g.At(thing.At); {
		case thing.Kind != Apple:
		case under == Floor:
			g.addApple(g.index(thing.At))
		case under == Bare:
			return fmt.Errorf("the apple at %v is on a bare cell", thing.At)
		case under.Blocks():
			return fmt.Errorf("the snake cannot reach the apple at %v", thing.At)
		}
	}
	return nil
}

func (g *Game) listFree(capacity int) {
	g.free = make([]int32, 0, capacity)
	for at, s := range g.grid {
		if s.content() == Floor {
			g.grid[at] = makeSquare(Floor, len(g.free))
			g.free = append(g.free, int32(at))
		}
	}
}
