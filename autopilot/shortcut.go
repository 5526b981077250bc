package autopilot

import (
	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

// tailRoom is how many places of the cycle a skip stays short of the tail, as room to grow in.
const tailRoom = 4

// A Shortcut is a pilot that follows a cycle, but skips ahead along it while the
// snake is under half its length. A run of apples can use up the room between
// head and tail before the skipped cells are free again, so it can lose.
// It takes the neighbour furthest along the cycle, but never past the apple or within tailRoom of the tail.
type Shortcut struct {
	cycle    *Cycle     // steers onto the cycle, and to apples off it
	apple    floor.Node // the next one along the cycle, or 0
	expected position
}

// NewShortcut returns a pilot that cuts a cycle pilot's way short. It takes that pilot over.
func NewShortcut(cycle *Cycle) *Shortcut { return &Shortcut{cycle: cycle} }

// Guaranteed reports false: the pilot is never sure to win.
func (s *Shortcut) Guaranteed() bool { return false }

// Steer implements [game.Pilot].
func (s *Shortcut) Steer(b *game.Board) (game.Direction, bool) {
	if !s.expected.is(b) {
		if !s.canTakeOver(b) {
			return s.cycle.Steer(b)
		}
		s.expected = positionOf(b)
		s.apple = 0
	}
	t := s.cycle.course.track
	head := t.Floor.Node(b.Head())
	if s.apple == 0 || s.apple == head {
		s.apple = s.nextApple(b, head)
	}
	// A detour is sure only once the body has closed its gaps.
	if s.apple == 0 && t.Holds(t.Floor.Body(b)) {
		s.expected = position{}
		return s.cycle.Steer(b)
	}
	next := s.next(b, head)
	s.expected.move(b, t.Floor.Cell(next))
	d, _ := t.Floor.Way(head, next)
	return steerToward(b, d), true
}

// canTakeOver reports whether the body is in the cycle's order, with no detour under way.
func (s *Shortcut) canTakeOver(b *game.Board) bool {
	t := s.cycle.course.track
	return s.cycle.plan == nil && t.Floor.Matches(b) && t.InOrder(t.Floor.Body(b))
}

func (s *Shortcut) nextApple(b *game.Board, head floor.Node) (nearest floor.Node) {
	t := s.cycle.course.track
	for apple := range b.Apples() {
		at := t.Floor.Node(apple)
		if t.Has(at) && (nearest == 0 || t.Ahead(head, at) < t.Ahead(head, nearest)) {
			nearest = at
		}
	}
	return nearest
}

// next returns the neighbour that is furthest along the cycle, of those that may be entered.
func (s *Shortcut) next(b *game.Board, head floor.Node) floor.Node {
	t := s.cycle.course.track
	best := t.After(head)
	if s.apple == 0 {
		return best
	}
	// Stopping short of the apple's place keeps the head off the corner that a twin stands in for.
	toApple := t.Ahead(head, s.apple)
	longest := s.longestSkip(b, head)
	for _, to := range t.Floor.Next[head] {
		if to == s.apple && toApple <= longest {
			return to
		}
		if !t.OnCycle(to) {
			continue
		}
		skip := t.Ahead(head, to)
		if skip < toApple && skip <= longest && skip > t.Ahead(head, best) {
			best = to
		}
	}
	return best
}

// longestSkip returns how many places along the cycle the next move may go.
func (s *Shortcut) longestSkip(b *game.Board, head floor.Node) int {
	t := s.cycle.course.track
	if 2*b.Length() >= len(t.Cycle) {
		return 1
	}
	tail := t.Floor.Node(b.Segment(b.Length() - 1))
	return max(1, t.Ahead(head, tail)-1-tailRoom)
}
