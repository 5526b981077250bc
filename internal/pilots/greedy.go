package pilots

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
)

// greedy takes the shortest way to an apple, with no thought for what comes after.
// When there is no way, it goes straight on.
type greedy struct {
	moves   []game.Direction // still to be made, the last first
	second  int              // at which the next of them is due
	head    game.Cell        // and from where
	adrift  int              // moves in a row with no way to an apple
	cols    int
	reached []bool           // by cell, in the last search
	by      []game.Direction // by cell: the move that reached it
}

func newGreedy(b *game.Board, _ catalog.Level) (Pilot, error) {
	rows, cols := b.Size()
	return &greedy{cols: cols, reached: make([]bool, rows*cols), by: make([]game.Direction, rows*cols)}, nil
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
	for queue := []game.Cell{b.Head()}; len(queue) > 0; queue = queue[1:] {
		for d := range game.Direction(4) {
			to := b.Neighbor(queue[0], d)
			content := b.At(to)
			if content == game.Wall || content == game.Body || g.reached[g.index(to)] {
				continue
			}
			g.reached[g.index(to)] = true
			g.by[g.index(to)] = d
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
		d := g.by[g.index(at)]
		moves = append(moves, d)
		at = b.Neighbor(at, d.Opposite())
	}
	return moves
}

func (g *greedy) index(c game.Cell) int { return (c.Row-1)*g.cols + c.Col - 1 }
