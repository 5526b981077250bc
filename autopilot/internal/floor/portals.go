package floor

import (
	"slices"

	"github.com/snake/snake/game"
)

// twoWayStep returns where a move leads, or false unless that is floor from which the opposite move leads back.
func twoWayStep(b *game.Board, from game.Cell, d game.Direction) (game.Cell, bool) {
	to := b.Neighbor(from, d)
	return to, !b.At(to).Blocks() && b.Neighbor(to, d.Opposite()) == from
}

// addPortals adds the moves through portals, but not those within one piece of the floor.
// A cycle can go round a piece without them, and they would make the planner's lanes cross.
func (g *Graph) addPortals(b *game.Board) {
	g.portals = b.Things().Portals()
	if len(g.portals) == 0 {
		return
	}
	pieceOf := make([]int, len(g.Next)) // the largest, from 1
	for i, piece := range slices.Backward(g.Pieces()) {
		for _, at := range piece {
			pieceOf[at] = i + 1
		}
	}
	for at := range g.Nodes() {
		for _, d := range [...]game.Direction{game.Right, game.Down} {
			cell, isTwoWay := twoWayStep(b, g.Cell(at), d)
			to := g.Node(cell)
			_, isJoined := g.Way(at, to)
			isInPiece := pieceOf[at] != 0 && pieceOf[at] == pieceOf[to]
			if isTwoWay && to != at && !isJoined && !isInPiece {
				g.Next[at][d] = to
				g.Next[to][d.Opposite()] = at
				g.HasPortals = true
			}
		}
	}
}

// walkable returns a test for the cells that the head can reach by moves that can be undone.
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
			next, isTwoWay := twoWayStep(b, queue[0], d)
			if isTwoWay && !reached[index(next)] {
				reached[index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return func(c game.Cell) bool { return reached[index(c)] }
}

// FeedsBeyond reports whether apples can fall on floor that has no nodes.
func (g *Graph) FeedsBeyond(b *game.Board) bool {
	for _, c := range g.Beyond {
		if !b.IsBare(c) {
			return true
		}
	}
	return false
}

// IsSplit reports whether the body lies over an arrow, or through a portal that is not in the graph, and so is no path in a graph that will last.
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
		facesAway := b.Beside(from, b.Heading()) == to || g.Next[g.Node(from)][b.Heading()] == g.Node(to)
		if !isStep || i == 1 && !facesAway && !b.Outcome().Dead() {
			return true
		}
	}
	return false
}
