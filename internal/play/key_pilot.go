package play

import "github.com/snake/snake/game"

// A keyPilot is the pilot that the keyboard steers. It holds up to two turns, so
// that a quick U-turn is neither lost nor fatal.
type keyPilot struct {
	queue   []game.Direction
	waiting bool // the next move is being held back, as it would crash
}

// turn queues a direction, checked against the one before it. It reports
// whether the snake will go that way, which it does not for a reverse.
func (k *keyPilot) turn(b *game.Board, d game.Direction) bool {
	last := k.last(b)
	switch {
	case d == last:
		return true // a held key never enters the queue, and so adds no lag
	case d == last.Opposite() && b.Length() > 1, len(k.queue) == 2:
		return false
	}
	k.queue = append(k.queue, d)
	return true
}

// last returns the direction in which the snake will go once the queue is empty.
func (k *keyPilot) last(b *game.Board) game.Direction {
	if len(k.queue) == 0 {
		return b.Heading()
	}
	return k.queue[len(k.queue)-1]
}

// next returns the direction of the next move.
func (k *keyPilot) next(b *game.Board) game.Direction {
	if len(k.queue) == 0 {
		return b.Heading()
	}
	return k.queue[0]
}

func (k *keyPilot) Steer(b *game.Board) (game.Direction, bool) {
	d := k.next(b)
	k.queue = k.queue[min(len(k.queue), 1):]
	k.waiting = false
	return d, true
}

func isBoxedIn(b *game.Board) bool {
	return b.IsFatal(game.Right) && b.IsFatal(game.Down) && b.IsFatal(game.Left) && b.IsFatal(game.Up)
}
