package track

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

// Join returns moves that start with a path, go on to the nearest part of the
// cycle, and follow it until the whole body lies on it. They are safe wherever
// apples fall. It returns nil if it sees no such moves.
func (t *Track) Join(b *game.Board, path []floor.Node) []floor.Node {
	const mostTries = 6
	trail := append(t.Floor.Body(b), path...)
	head := trail[len(trail)-1]
	from := map[node]node{0: 0}
	for _, at := range trail[max(len(trail)-b.Length()-1, 0):] {
		from[at] = 0
	}
	for queue, tries := []node{head}, 0; len(queue) > 0 && tries < mostTries; queue = queue[1:] {
		at := queue[0]
		if t.OnCycle(at) {
			var way []node
			for back := at; back != head; back = from[back] {
				way = append(way, back)
			}
			slices.Reverse(way)
			if moves := t.Prove(b, slices.Concat(path, way)); moves != nil {
				return moves
			}
			tries++
		}
		for _, to := range t.Floor.Next[at] {
			if _, seen := from[to]; !seen {
				from[to], queue = at, append(queue, to)
			}
		}
	}
	return nil
}

// Prove extends a path that ends on the cycle until the whole body lies on the
// cycle, or returns nil if that could crash. It assumes the worst: that once
// the snake has eaten, it grows on every cell where an apple can fall.
func (t *Track) Prove(b *game.Board, path []floor.Node) []floor.Node {
	trail := t.Floor.Body(b)
	entered := make(map[node]int, len(trail)+len(path)) // by place in the trail
	for i, at := range trail {
		entered[at] = i
	}
	first, length, hasEaten := len(trail), len(trail), false
	along := 0 // how many of the newest cells follow the cycle
	for i := 0; i < len(path) || along < length; i++ {
		head := trail[len(trail)-1]
		var next node
		switch {
		case i < len(path):
			next = path[i]
		case !t.OnCycle(head):
			return nil
		default:
			next = t.After(head)
		}
		room := length
		if b.Rules().TailChase && length > 2 {
			room--
		}
		if last, ok := entered[next]; ok && len(trail)-last <= room {
			return nil
		}
		cell := t.Floor.Cell(next)
		if hasEaten = hasEaten || b.At(cell) == game.Apple; hasEaten && !b.IsBare(cell) {
			length = min(length+1, b.Goal()-1)
		}
		switch {
		case !t.OnCycle(next):
			along = 0
		case t.Before(next) == head:
			along++
		default:
			along = 1
		}
		entered[next], trail = len(trail), append(trail, next)
	}
	return trail[first:]
}
