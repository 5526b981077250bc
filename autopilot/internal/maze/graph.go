// Package maze steers where the planner's lanes do not fit, or the body is not
// on them. It looks for a tour, a cycle through every cell that starts with the
// body, and without one takes only paths from which it can see a way out.
package maze

import "github.com/snake/snake/game"

// A node is a cell's index in a grid with a ring of wall round it. Node 0 is
// in that ring, so it also stands for "none".
type node = int32

// A graph is the floor that the snake can reach.
type graph struct {
	stride int
	next   [][4]node // by node and direction
	nodes  []node
}

func newGraph(b *game.Board) *graph {
	rows, cols := b.Size()
	g := &graph{stride: cols + 2, next: make([][4]node, (rows+2)*(cols+2))}
	open := func(c game.Cell) bool { return b.At(c) != game.Wall && b.At(c) != game.Sealed }
	for at := range node(len(g.next)) {
		c := g.cell(at)
		if !open(c) {
			continue
		}
		g.nodes = append(g.nodes, at)
		for d := range game.Direction(4) {
			// Wrapping round a side of 1 or 2 leads nowhere new.
			to := b.Neighbor(c, d)
			if open(to) && (to == c.Next(d) || max(abs(to.Row-c.Row), abs(to.Col-c.Col)) > 1) {
				g.next[at][d] = g.node(to)
			}
		}
	}
	return g
}

func abs(n int) int { return max(n, -n) }

func (g *graph) node(c game.Cell) node { return node(c.Row*g.stride + c.Col) }

func (g *graph) cell(at node) game.Cell {
	return game.Cell{Row: int(at) / g.stride, Col: int(at) % g.stride}
}

// dark is a node's colour on a chessboard.
func (g *graph) dark(at node) bool {
	c := g.cell(at)
	return (c.Row+c.Col)%2 == 0
}

// body returns the snake from tail to head.
func (g *graph) body(b *game.Board) []node {
	body := make([]node, b.Length())
	for i := range body {
		body[i] = g.node(b.Segment(len(body) - 1 - i))
	}
	return body
}
