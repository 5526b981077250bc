package track

import (
	"cmp"
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

// Detour returns moves that take a snake on the track to an apple off it, and
// back until the whole body lies on the cycle. There are such moves if the
// track allows detours, and the apple is in the cycle's biconnected piece.
func (t *Track) Detour(b *game.Board) []floor.Node {
	for apple := range b.Apples() {
		ear := t.ear(t.Floor.Node(apple))
		if ear == nil {
			continue
		}
		size := int32(len(t.Cycle))
		if skipped := (t.place[ear[len(ear)-1]] - t.place[ear[0]] + size) % size; 2*skipped > size {
			slices.Reverse(ear)
		}
		// The ear may cross a twin that the body is on. After a lap it is on none.
		var path []node
		for at, laps := t.Floor.Node(b.Head()), 0; laps < 3; {
			if at == ear[0] {
				if moves := t.Prove(b, slices.Concat(path, ear[1:])); moves != nil {
					return moves
				}
				laps++
			}
			at = t.After(at)
			path = append(path, at)
		}
	}
	return nil
}

// ear returns a path through a node that touches the cycle only at its two ends, or nil.
func (t *Track) ear(through node) []node {
	// Two separate ways to the cycle are a flow of two, in which each node carries at most one.
	previous := map[node]node{}
	ends := [2]node{t.addWay(through, previous), t.addWay(through, previous)}
	if ends[1] == 0 {
		return nil
	}
	var ways [2][]node
	for i, end := range ends {
		for at := end; at != through; at = previous[at] {
			ways[i] = append(ways[i], at)
		}
	}
	slices.Reverse(ways[1])
	return slices.Concat(ways[0], []node{through}, ways[1])
}

// addWay adds a way from a node to the cycle, and returns its end or 0. It may
// take over the far part of an earlier way, which then goes on by another.
func (t *Track) addWay(start node, previous map[node]node) node {
	// A step leaves a node, and enters the next; if a way is there, it backs up along that.
	type step struct{ left, entered node }
	steps := map[node]step{start: {}}
	for queue := []node{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, to := range t.Floor.Next[at] {
			if to == 0 || to == start || previous[to] == at {
				continue
			}
			if previous[to] == 0 && t.OnCycle(to) {
				for s := (step{at, to}); s.left != 0; s = steps[s.left] {
					previous[s.entered] = s.left
				}
				return to
			}
			// Entering a way frees every node before that one, nearest first.
			for onward := cmp.Or(previous[to], to); onward != 0; onward = previous[onward] {
				if _, seen := steps[onward]; seen {
					break
				}
				steps[onward], queue = step{at, to}, append(queue, onward)
			}
		}
	}
	return 0
}
