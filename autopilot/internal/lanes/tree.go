package lanes

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/forest"
)

// unset is the state of a switch that is neither off nor on yet.
const unset = -1

// A tree is a setting of the switches, made one at a time. Those that are on
// never close a loop of blocks, nor those that are off a loop of faces, so it
// can always be completed to a spanning tree, and so to one cycle.
type tree struct {
	*grid
	state  []int8        // by spot: off, on or unset
	joined forest.Forest // of regions
	head   spot          // where the walk that sets the switches has come to
}

func newTree(g *grid) *tree {
	return &tree{grid: g, state: slices.Repeat([]int8{unset}, len(g.at)), joined: make(forest.Forest, g.regions+1)}
}

// CycleAt returns the way out of each cell on a cycle through all the lanes,
// which the body lies along, and as much of the path as agrees. It returns nil
// if the body is not safe. It neither reads nor changes the driver's own game.
func (d *Driver) CycleAt(b *game.Board, path []game.Cell) func(game.Cell) (game.Direction, bool) {
	t := newTree(d.trail.grid)
	twins, ok := t.followBody(b)
	if !ok {
		return nil
	}
	for _, c := range path {
		_, agrees := t.enter(c)
		if !agrees {
			break
		}
	}
	t.complete()
	return t.ways(d.track.Floor, twins)
}

// followBody sets the body's switches, and returns the corners for which it took a twin.
func (t *tree) followBody(b *game.Board) (twins []corner, ok bool) {
	last := b.Length() - 1
	// A tail on a twin no longer shows which corner it stood in for, and is in nobody's way.
	if len(t.cornersOf[b.Segment(last)]) > 0 {
		last--
	}
	if last < 0 {
		return nil, true
	}
	t.head = t.index(b.Segment(last))
	if !t.isLane(t.head) || last >= t.capacity {
		return nil, false
	}
	for i := last - 1; i >= 0; i-- {
		taken, agrees := t.enter(b.Segment(i))
		if !agrees {
			return nil, false
		}
		if taken.at != 0 {
			twins = append(twins, taken)
		}
	}
	return twins, true
}

// enter walks on to a cell, if the switches allow it. For a twin it returns the corner.
func (t *tree) enter(c game.Cell) (corner, bool) {
	if t.isOnBoard(c) && t.isLane(t.index(c)) {
		ok := t.link(t.head, t.index(c))
		t.head = t.index(c)
		return corner{}, ok
	}
	for _, turn := range t.cornersOf[c] {
		if turn.from == t.head {
			t.head = turn.at
			return turn, t.link(turn.from, turn.at) && t.link(turn.at, turn.to)
		}
	}
	return corner{}, false
}

// link makes one spot lead to another, if it can.
func (t *tree) link(from, to spot) bool {
	j := &t.at[from]
	kind := slices.Index(j.out[:], to)
	return kind >= 0 && (j.partner == 0 || t.set(from, kind))
}

// set sets the switch after a spot, unless it is set the other way or that would close a loop.
func (t *tree) set(at spot, kind int) bool {
	if t.state[at] != unset {
		return int(t.state[at]) == kind
	}
	j := &t.at[at]
	if !t.joined.Join(j.region[kind], j.enters[kind]) {
		return false
	}
	t.state[at] = int8(kind)
	t.state[j.partner] = int8(kind)
	return true
}

// complete turns on every free switch that joins two trees of blocks. As the
// order is fixed, setting or freeing one switch changes at most one other.
func (t *tree) complete() {
	for at := range spot(len(t.at)) {
		if t.at[at].partner > at {
			t.set(at, on)
		}
	}
}

// ways reads a complete tree as directions, with twins in place of their corners.
func (t *tree) ways(f *floor.Graph, twins []corner) func(game.Cell) (game.Direction, bool) {
	const none = game.Direction(4)
	ways := slices.Repeat([]game.Direction{none}, len(t.at))
	for at := range spot(len(t.at)) {
		switch {
		case t.state[at] == on:
			ways[at] = t.at[at].way[on]
		case t.isLane(at):
			ways[at] = t.at[at].way[off]
		}
	}
	for _, turn := range twins {
		twin := f.Node(turn.twin)
		ways[turn.from], _ = f.Way(f.Node(t.cell(turn.from)), twin)
		ways[t.index(turn.twin)], _ = f.Way(twin, f.Node(t.cell(turn.to)))
		ways[turn.at] = none
	}
	g := t.grid
	return func(c game.Cell) (game.Direction, bool) {
		if !g.isOnBoard(c) || ways[g.index(c)] == none {
			return 0, false
		}
		return ways[g.index(c)], true
	}
}
