package ui

import "github.com/snake/snake/game"

// A wheel is the pilot that the keyboard steers. It holds up to two turns, so
// that a quick U-turn is neither lost nor fatal.
type wheel struct {
	queue []game.Direction
}

// turn queues a direction, checked against the one before it. It reports
// whether the snake will go that way, which it does not for a reverse.
func (w *wheel) turn(b *game.Board, d game.Direction) bool {
	last := b.Heading()
	if len(w.queue) > 0 {
		last = w.queue[len(w.queue)-1]
	}
	switch {
	case d == last:
		return true // a held key never enters the queue, and so adds no lag
	case d == last.Opposite() && b.Length() > 1, len(w.queue) == 2:
		return false
	}
	w.queue = append(w.queue, d)
	return true
}

func (w *wheel) Steer(b *game.Board) (game.Direction, bool) {
	if len(w.queue) == 0 {
		return b.Heading(), true
	}
	d := w.queue[0]
	w.queue = w.queue[1:]
	return d, true
}
