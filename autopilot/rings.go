package autopilot

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/forest"
)

// ringsAlong returns a full cycle of a widened floor that runs along a body, or nil if it can build none.
// The survey joins rings in the same way, but with no regard for the snake.
func ringsAlong(g *floor.Graph, body []floor.Node) []floor.Node {
	if !isWidened(g) {
		return nil
	}
	if cycle := clockwiseAlong(g, body); cycle != nil {
		return cycle
	}
	backwards := slices.Clone(body)
	slices.Reverse(backwards)
	cycle := clockwiseAlong(g, backwards)
	slices.Reverse(cycle)
	return cycle
}

// isWidened reports whether a floor is all whole blocks, as [Widen] lays them.
func isWidened(g *floor.Graph) bool {
	for at := range g.Nodes() {
		c := g.Cell(at)
		if g.Node(c.Next(ringWay(c))) == 0 {
			return false
		}
	}
	return true
}

// ringWay returns the way out of a cell that goes clockwise round its block.
func ringWay(c game.Cell) game.Direction {
	return [2][2]game.Direction{{game.Left, game.Up}, {game.Down, game.Right}}[c.Row%2][c.Col%2]
}

// A ringTree is a clockwise ring on each block, and the doors between them that are open.
// At an open door, a cell on each side turns left into the other block.
type ringTree struct {
	*floor.Graph
	turns  []bool        // by node: it leaves its ring
	stays  []bool        // by node: it must not, as the body goes on round the ring
	blocks forest.Forest // by their top left nodes
}

func clockwiseAlong(g *floor.Graph, body []floor.Node) []floor.Node {
	size := len(g.Next)
	t := ringTree{Graph: g, turns: make([]bool, size), stays: make([]bool, size), blocks: make(forest.Forest, size)}
	for i, at := range body[:len(body)-1] {
		t.stays[at] = t.round(at) == body[i+1]
	}
	for _, at := range body[:len(body)-1] {
		if !t.stays[at] {
			t.open(at)
		}
	}
	for at := range g.Nodes() {
		t.open(at)
	}
	cycle := t.loopFrom(body[0])
	if len(cycle) < g.Size() || !slices.Equal(cycle[:len(body)], body) {
		return nil
	}
	return cycle
}

func (t *ringTree) round(at floor.Node) floor.Node { return t.Next[at][ringWay(t.Cell(at))] }

func (t *ringTree) out(at floor.Node) floor.Node { return t.Next[at][ringWay(t.Cell(at)).TurnLeft()] }

// open opens the door beside a node, if that joins two trees and the body is not in the way.
func (t *ringTree) open(at floor.Node) {
	beyond := t.out(at)
	if beyond == 0 {
		return
	}
	partner := t.Next[beyond][ringWay(t.Cell(at))]
	if t.round(partner) != beyond || t.out(partner) != t.round(at) {
		return // a portal has parted the door's two lanes
	}
	if t.stays[at] || t.stays[partner] || !t.blocks.Join(t.block(at), t.block(partner)) {
		return
	}
	t.turns[at], t.turns[partner] = true, true
}

// block returns the top left node of the one that a node is in.
func (t *ringTree) block(at floor.Node) floor.Node {
	for ringWay(t.Cell(at)) != game.Right {
		at = t.round(at)
	}
	return at
}

func (t *ringTree) loopFrom(first floor.Node) (loop []floor.Node) {
	for at := first; at != first || loop == nil; {
		loop = append(loop, at)
		if t.turns[at] {
			at = t.out(at)
		} else {
			at = t.round(at)
		}
	}
	return loop
}
