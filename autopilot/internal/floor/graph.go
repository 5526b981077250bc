// Package floor is the cells that a snake can reach, as a graph.
package floor

import (
	"iter"
	"slices"

	"github.com/snake/snake/game"
)

// A Node is a cell's number in a graph, from 1. Zero stands for "none".
type Node = int32

// A Graph is some cells and the moves between them. The opposite move undoes
// each, and no two join the same cells. Nothing changes it once it is made.
type Graph struct {
	Rows, Cols int
	Next       [][4]Node // by node and direction
	// Chequered says that every move changes colour. Only portals, or wrapping round an odd side, can spoil that.
	Chequered bool
	// Beyond is the floor that only one-way portals and other things lead to. It has no nodes.
	Beyond []game.Cell
	// HasPortals says that some moves lead through portals.
	HasPortals bool

	places  []place // by node
	nodes   []Node  // by cell, row by row; nil in a part
	colours []uint8 // by node
	wrap    bool

	hasThings bool
	portals   game.Things
}

type place struct{ row, col int16 }

// Of returns the floor of a board, bare cells included. It takes things for walls, but for the portals that it needs.
func Of(b *game.Board) *Graph {
	g := &Graph{places: []place{{}}, wrap: b.Rules().Wrap, hasThings: len(b.Things()) > 0}
	g.Rows, g.Cols = b.Size()
	g.nodes = make([]Node, g.Rows*g.Cols)
	isWalkable := walkable(b)
	for i := range g.nodes {
		c := g.cellAt(i)
		if isWalkable(c) {
			g.nodes[i] = Node(len(g.places))
			g.places = append(g.places, place{int16(c.Row), int16(c.Col)})
		} else if !b.At(c).Blocks() {
			g.Beyond = append(g.Beyond, c)
		}
	}
	g.Next = make([][4]Node, len(g.places))
	for at := range g.Nodes() {
		c := g.Cell(at)
		for d, side := range [4]int{g.Cols, g.Rows, g.Cols, g.Rows} {
			to := g.Node(c.Next(game.Direction(d)))
			// Wrapping round a side of 1 or 2 leads nowhere new.
			if to == 0 && g.wrap && side > 2 {
				to = g.Node(b.Beside(c, game.Direction(d)))
			}
			g.Next[at][d] = to
		}
	}
	g.addPortals(b)
	g.paint()
	return g
}

func (g *Graph) cellAt(i int) game.Cell { return game.Cell{Row: i/g.Cols + 1, Col: i%g.Cols + 1} }

// Matches reports whether this is the floor of a board.
func (g *Graph) Matches(b *game.Board) bool {
	if rows, cols := b.Size(); rows != g.Rows || cols != g.Cols || b.Rules().Wrap != g.wrap {
		return false
	}
	if !slices.Equal(b.Things().Portals(), g.portals) {
		return false
	}
	isWalkable := walkable(b)
	for i, at := range g.nodes {
		if isWalkable(g.cellAt(i)) != (at != 0) {
			return false
		}
	}
	return true
}

// Part returns the graph of some of the nodes, which must be in rising order.
// Its node i+1 is nodes[i]. It cannot look a cell up.
func (g *Graph) Part(nodes []Node) *Graph {
	if len(nodes) == g.Size() {
		return g
	}
	part := &Graph{Rows: g.Rows, Cols: g.Cols, wrap: g.wrap, HasPortals: g.HasPortals}
	part.places = make([]place, len(nodes)+1)
	part.Next = make([][4]Node, len(nodes)+1)
	renamed := make(map[Node]Node, len(nodes))
	for i, at := range nodes {
		renamed[at], part.places[i+1] = Node(i+1), g.places[at]
	}
	for i, at := range nodes {
		for d, to := range g.Next[at] {
			part.Next[i+1][d] = renamed[to]
		}
	}
	part.paint()
	return part
}

// Size returns the number of nodes.
func (g *Graph) Size() int { return len(g.places) - 1 }

// Nodes yields the nodes in reading order.
func (g *Graph) Nodes() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for at := Node(1); int(at) < len(g.places); at++ {
			if !yield(at) {
				return
			}
		}
	}
}

// Node returns a cell's node, or 0 if it is not floor.
func (g *Graph) Node(c game.Cell) Node {
	if !c.IsWithin(g.Rows, g.Cols) {
		return 0
	}
	return g.nodes[(c.Row-1)*g.Cols+c.Col-1]
}

// Cell returns a node's cell.
func (g *Graph) Cell(at Node) game.Cell {
	return game.Cell{Row: int(g.places[at].row), Col: int(g.places[at].col)}
}

// Cells returns the cells of a path.
func (g *Graph) Cells(path []Node) (cells []game.Cell) {
	for _, at := range path {
		cells = append(cells, g.Cell(at))
	}
	return cells
}

// Square returns the corners, clockwise, of the 2x2 square with a node at its top left, or zeros if there is none.
func (g *Graph) Square(a Node) [4]Node {
	right, down := g.Next[a][game.Right], g.Next[a][game.Down]
	far := g.Next[right][game.Down]
	// Through a portal, the two ways round may not meet.
	if far == 0 || far != g.Next[down][game.Right] {
		return [4]Node{}
	}
	return [4]Node{a, right, far, down}
}

// Way returns the direction from a node to another, if they are neighbours.
func (g *Graph) Way(from, to Node) (game.Direction, bool) {
	for d, next := range &g.Next[from] {
		if next == to {
			return game.Direction(d), to != 0
		}
	}
	return 0, false
}

// Body returns the snake from tail to head.
func (g *Graph) Body(b *game.Board) []Node {
	body := make([]Node, b.Length())
	for i := range body {
		body[i] = g.Node(b.Segment(len(body) - 1 - i))
	}
	return body
}
