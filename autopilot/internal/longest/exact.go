package longest

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
)

// maxExact is the largest floor on which backtracking has a chance.
const maxExact = 400

// A backtracker tries every path. It drops any node that is left with fewer
// than two ways in and out, and turns back when too few of either colour remain.
type backtracker struct {
	*floor.Graph
	*budget
	until  int // the work at which to give up
	enough int
	willDo func(cycle []node) bool

	path    []node
	free    []bool // not on the path, and not dropped
	ways    []int8 // by node: its neighbours that are free, or are an end of the path
	usable  [2]int // by colour: the nodes that are free or on the path
	dropped []node
	reached []bool
	queue   []node
}

// exact looks for a cycle of at least enough nodes that will do, along the body
// if there is one. Without a cycle, settled tells a proof that none exists from giving up.
func exact(g *floor.Graph, body []node, enough int, b *budget, work int, willDo func([]node) bool) (cycle []node, settled bool) {
	t := backtracker{
		Graph: g, budget: b, until: b.spent + work, enough: max(enough, 3), willDo: willDo,
		free: make([]bool, len(g.Next)), ways: make([]int8, len(g.Next)), reached: make([]bool, len(g.Next)),
	}
	for at := range g.Nodes() {
		t.free[at] = true
		t.usable[g.Colour(at)]++
		for _, to := range g.Next[at] {
			t.ways[to]++
		}
	}
	if body != nil {
		for _, at := range body {
			t.free[at] = false
		}
		for i := 1; i < len(body)-1; i++ {
			t.shut(body[i])
		}
		if t.path = slices.Clone(body); t.extend() {
			return t.path, true
		}
		return nil, !t.tired()
	}
	for first := range g.Nodes() {
		if !t.free[first] {
			continue
		}
		if t.free[first], t.path = false, append(t.path[:0], first); t.extend() {
			return t.path, true
		}
		t.drop(first)
	}
	return nil, !t.tired()
}

func (t *backtracker) tired() bool { return t.spent >= t.until || t.exhausted() }

func (t *backtracker) roomEnough() bool {
	if t.Chequered {
		return 2*min(t.usable[0], t.usable[1]) >= t.enough
	}
	return t.usable[0]+t.usable[1] >= t.enough
}

func (t *backtracker) extend() bool {
	head := t.path[len(t.path)-1]
	if _, closes := t.Way(head, t.path[0]); closes && len(t.path) >= t.enough && t.willDo(t.path) {
		return true
	}
	if t.spend(8); t.tired() || !t.roomEnough() {
		return false
	}
	options := make([]node, 0, 4)
	for ways := range int8(5) {
		for _, to := range t.Next[head] {
			if t.free[to] && t.ways[to] == ways {
				options = append(options, to)
			}
		}
	}
	defer t.restore(len(t.dropped))
	if len(options) > 1 && !t.dropUnreachable(head) {
		return false
	}
	inner, mark := len(t.path) > 1, len(t.dropped)
	for _, to := range options {
		t.free[to], t.path = false, append(t.path, to)
		if inner {
			t.shut(head)
		}
		if t.extend() {
			return true
		}
		if inner {
			t.restore(mark)
			t.open(head)
		}
		t.free[to], t.path = true, t.path[:len(t.path)-1]
	}
	return false
}

// dropUnreachable reports whether there is still room, and a way back to the path's start.
func (t *backtracker) dropUnreachable(head node) bool {
	clear(t.reached)
	t.queue = append(t.queue[:0], head)
	for i := 0; i < len(t.queue); i++ {
		for _, to := range t.Next[t.queue[i]] {
			if !t.reached[to] && t.free[to] {
				t.queue = append(t.queue, to)
			}
			t.reached[to] = true
		}
	}
	t.spend(2*len(t.queue) + t.Size()/4)
	for at := range t.Nodes() {
		if t.free[at] && !t.reached[at] {
			t.drop(at)
		}
	}
	return t.reached[t.path[0]] && t.roomEnough()
}

func (t *backtracker) drop(at node) {
	t.free[at], t.dropped = false, append(t.dropped, at)
	t.usable[t.Colour(at)]--
	t.shut(at)
}

// shut takes a node out of its neighbours' ways, and open puts it back.
func (t *backtracker) shut(at node) {
	for _, to := range t.Next[at] {
		if t.ways[to]--; t.free[to] && t.ways[to] < 2 {
			t.drop(to)
		}
	}
}

func (t *backtracker) open(at node) {
	for _, to := range t.Next[at] {
		t.ways[to]++
	}
}

// restore brings back all but the first few nodes that were dropped.
func (t *backtracker) restore(first int) {
	for _, at := range t.dropped[first:] {
		t.free[at] = true
		t.usable[t.Colour(at)]++
		t.open(at)
	}
	t.spend(2 * (len(t.dropped) - first))
	t.dropped = t.dropped[:first]
}
