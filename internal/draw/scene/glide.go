package scene

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
)

// glide hides a cut of whole laps: the snake's pattern stays where it lies, and its new length comes out by degrees.
func (s *Scene) glide(p *timeline.Playhead) {
	snake := &s.Snakes[0]
	snake.Moves -= p.Skipped()
	if p.Unseen(1) == 0 {
		return
	}
	whole, content := snake.Body, s.Content
	seen := front{whole, whole.Length() - p.Unseen(0)}
	snake.Body = seen
	snake.FormerTail = snake.Tail()
	if p.Unseen(1) == p.Unseen(0) {
		snake.FormerTail = whole.Segment(seen.length)
	}
	s.Content = func(at game.Cell) game.Content {
		if segment, ok := whole.SegmentAt(at); ok && segment >= seen.length {
			return game.Floor
		}
		return content(at)
	}
}

// A front is the first segments of a body.
type front struct {
	Body
	length int
}

func (f front) Length() int { return f.length }

func (f front) SegmentAt(at game.Cell) (int, bool) {
	segment, ok := f.Body.SegmentAt(at)
	return segment, ok && segment < f.length
}
