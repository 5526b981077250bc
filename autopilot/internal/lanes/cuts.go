package lanes

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
)

// A cut is where an edge of the cycle runs beside another that goes the other
// way, so that the two can cross over. That is a switch.
type cut struct {
	partner floor.Node // where the other edge starts, or 0 if there is no cut
	side    uint8      // off if that edge is on the right, and on if it is on the left
}

// findCuts returns a cut for as many edges as it can, by their place in the
// cycle. Those between the pattern's blocks go first. An edge at a twin's
// corner gets none, because the twin is not beside the other edge.
func findCuts(t *track.Track, pattern floor.Pattern) []cut {
	f := t.Floor
	cutAt, taken := make([]cut, len(f.Next)), make([]bool, len(f.Next))
	byTwin := map[floor.Node]bool{}
	for _, twin := range t.Twins {
		for _, at := range f.Next[twin.Cell] {
			byTwin[at] = true
		}
		taken[twin.Corner], taken[t.Before(twin.Corner)] = true, true
	}
	for pass := range 4 {
		choosy, takesHairpins := pass%2 == 0, pass >= 2
		for a := range f.Nodes() {
			square := f.Square(a)
			if choosy != pattern.Between(f.Cell(a)) || !t.OnCycle(a) || !t.OnCycle(square[1]) || !t.OnCycle(square[2]) || !t.OnCycle(square[3]) {
				continue
			}
			from, partner, side := facingEdges(t, square)
			if from == 0 || taken[from] || taken[partner] {
				continue
			}
			tip := t.After(from)
			if t.After(tip) != partner {
				tip = t.After(partner)
			}
			// A cut across a hairpin is of use only if its tip is a switch too, which gives
			// a corridor of three a straight lane each way, or if it gives a twin more corners.
			isHairpin := t.After(tip) == partner || t.After(tip) == from
			if !isHairpin || takesHairpins && cutAt[tip].partner != 0 || choosy && slices.ContainsFunc(square[:], func(at floor.Node) bool { return byTwin[at] }) {
				taken[from], taken[partner] = true, true
				cutAt[from], cutAt[partner] = cut{partner, side}, cut{from, side}
			}
		}
	}
	uncross(t.Cycle, cutAt)
	cuts := make([]cut, len(t.Cycle))
	for i, at := range t.Cycle {
		cuts[i] = cutAt[at]
	}
	return cuts
}

// facingEdges returns where two opposite edges of a square start, if they go
// opposite ways.
func facingEdges(t *track.Track, square [4]floor.Node) (from, partner floor.Node, side uint8) {
	var edges [2]uint8 // by side: a bit for each corner that an edge leaves
	for i, at := range square {
		switch t.After(at) {
		case square[(i+1)%4]:
			edges[off] |= 1 << i
		case square[(i+3)%4]:
			edges[on] |= 1 << i
		}
	}
	for side, bits := range edges {
		if pairs := bits & (bits >> 2); pairs != 0 && bits != 0b1111 {
			first := pairs >> 1
			return square[first], square[first+2], uint8(side)
		}
	}
	return 0, 0, 0
}

// uncross drops cuts until those on each side nest like brackets, which the
// safety test relies on. On a plane they always do; round a torus or through portals they may not.
func uncross(cycle []floor.Node, cutAt []cut) {
	var open [2][]floor.Node
	passed := make([]bool, len(cutAt))
	for _, at := range cycle {
		c := cutAt[at]
		if passed[at] = true; c.partner == 0 {
			continue
		}
		stack := open[c.side]
		for len(stack) > 0 && cutAt[stack[len(stack)-1]].partner == 0 {
			stack = stack[:len(stack)-1]
		}
		switch {
		case !passed[c.partner]:
			stack = append(stack, at)
		case stack[len(stack)-1] == c.partner:
			stack = stack[:len(stack)-1]
		default:
			cutAt[at], cutAt[c.partner] = cut{}, cut{}
		}
		open[c.side] = stack
	}
}

// Remoteness sums the distances along a track's lanes from a sample of its
// cells to all the others. Of two cycles, the less remote makes the shorter games.
func Remoteness(t *track.Track, pattern floor.Pattern) (sum int64) {
	const samples = 24
	g := layOut(t, pattern)
	moves, queue := make([]int32, len(g.at)), make([]spot, 0, g.capacity)
	// The sample is spread over the floor, and not the cycle, so that it is the same for each.
	for sample := range samples {
		start := floor.Node(1 + (2*sample+1)*t.Floor.Size()/(2*samples))
		for !t.OnCycle(start) {
			start = start%floor.Node(t.Floor.Size()) + 1
		}
		clear(moves)
		queue = append(queue[:0], g.index(t.Floor.Cell(start)))
		moves[0], moves[queue[0]] = 1, 1
		for i := 0; i < len(queue); i++ {
			for _, to := range g.at[queue[i]].out {
				if moves[to] == 0 {
					moves[to], queue = moves[queue[i]]+1, append(queue, to)
					sum += int64(moves[to])
				}
			}
		}
	}
	// A cell with no switch costs more than that shows, as it leaves no choice when the body is in the way.
	const weight = 3
	switchless := g.capacity
	for i := range g.at {
		if g.at[i].partner != 0 {
			switchless--
		}
	}
	return sum + sum/int64(g.capacity)*int64(weight*switchless)
}
