package floor

import "github.com/snake/snake/game"

// walkable returns a test for the cells that the head can reach with portals and other things taken for walls.
func walkable(b *game.Board) func(game.Cell) bool {
	if len(b.Things()) == 0 {
		return func(c game.Cell) bool { return !b.At(c).Blocks() } // the engine has sealed off the rest
	}
	rows, cols := b.Size()
	reached := make([]bool, rows*cols)
	index := func(c game.Cell) int { return (c.Row-1)*cols + c.Col - 1 }
	reached[index(b.Head())] = true
	for queue := []game.Cell{b.Head()}; len(queue) > 0; queue = queue[1:] {
		for d := range game.Direction(4) {
			next := b.Beside(queue[0], d)
			if !b.At(next).Blocks() && !reached[index(next)] {
				reached[index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return func(c game.Cell) bool { return reached[index(c)] }
}

// FeedsBeyond reports whether apples can fall where only a portal or another thing leads.
func (g *Graph) FeedsBeyond(b *game.Board) bool {
	for _, c := range g.Beyond {
		if !b.IsBare(c) {
			return true
		}
	}
	return false
}

// IsSplit reports whether the body lies through a portal or over an arrow, and so is no path in a graph that will last.
func (g *Graph) IsSplit(b *game.Board) bool {
	if !g.hasThings {
		return false
	}
	for _, thing := range b.Things() {
		if b.At(thing.At) == game.Body {
			return true
		}
	}
	for i := 1; i < b.Length(); i++ {
		from, to := b.Segment(i), b.Segment(i-1)
		_, isStep := g.Way(g.Node(from), g.Node(to))
		// A portal may bring the head out beside its own neck, facing any way.
		if !isStep || i == 1 && b.Beside(from, b.Heading()) != to && !b.Outcome().Dead() {
			return true
		}
	}
	return false
}
