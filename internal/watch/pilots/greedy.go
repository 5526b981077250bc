package pilots

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
)

// greedy takes the shortest way to an apple, with no thought for what comes after.
// It uses any portal but a random one. When there is no way, it goes straight on,
// but where the edges wrap it gives that up after twice the longer side.
type greedy struct {
	moves   []game.Direction // still to be made, the last first
	second  int              // at which the next of them is due
	head    game.Cell        // and from where
	adrift  int              // moves in a row with no way to an apple
	cols    int
	reached []bool           // by cell, in the last search
	by      []game.Direction // by cell: the move that reached it
	from    []game.Cell      // and where that began, as a portal may not lead back
}

func newGreedy(b *game.Board, _ survey.Level) (Pilot, error) {
	rows, cols := b.Size()
	g := &greedy{cols: cols, reached: make([]bool, rows*cols), by: make([]game.Direction, rows*cols)}
	g.from = make([]game.Cell, rows*cols)
	return g, nil
}

func (g *greedy) Guaranteed() bool { return false }

func (g *greedy) Steer(b *game.Board) (game.Direction, bool) {
	if len(g.moves) == 0 || b.Second() != g.second || b.Head() != g.head {
		g.moves = g.search(b)
	}
	if len(g.moves) == 0 {
		// Where the edges wrap, there may be nothing ahead to crash into.
		rows, cols := b.Size()
		g.adrift++
		return b.Heading(), g.adrift <= 2*max(rows, cols)
	}
	last := len(g.moves) - 1
	d := g.moves[last]
	g.moves = g.moves[:last]
	g.second = b.Second() + 1
	g.head = b.Neighbor(b.Head(), d)
	g.adrift = 0
	return d, true
}

// search returns the moves to the nearest apple round the body as it lies, or nil.
func (g *greedy) search(b *game.Board) []game.Direction {
	clear(g.reached)
	g.by[g.index(b.Head())] = b.Heading()
	for queue := []game.Cell{b.Head()}; len(queue) > 0; queue = queue[1:] {
		for d := range game.Direction(4) {
			// Where a portal has put it down, a snake has no neck in the way, and still cannot reverse.
			if b.Length() > 1 && d == g.by[g.index(queue[0])].Opposite() {
				continue
			}
			to := b.Neighbor(queue[0], d)
			content := b.At(to)
			if !content.IsFree() || g.reached[g.index(to)] {
				continue
			}
			g.reached[g.index(to)] = true
			g.by[g.index(to)] = d
			g.from[g.index(to)] = queue[0]
			if content == game.Apple {
				return g.retrace(b, to)
			}
			queue = append(queue, to)
		}
	}
	return nil
}

func (g *greedy) retrace(b *game.Board, at game.Cell) (moves []game.Direction) {
	for at != b.Head() {
		moves = append(moves, g.by[g.index(at)])
		at = g.from[g.index(at)]
	}
	return moves
}

func (g *greedy) index(c game.Cell) int { return (c.Row-1)*g.cols + c.Col - 1 }
