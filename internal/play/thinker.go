package play

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/watch/pilots"
)

// A thinker runs a slow pilot beside the loop, on a copy of the board, so that keys never wait for it.
type thinker struct {
	seat     pilots.Seat
	thinking *background.Task[thought] // nil until it is asked for the next move
	askedAt  time.Time
}

type thought struct {
	way game.Direction
	ok  bool
}

// isReady sets the pilot to work on the next move if need be, and waits for that no longer than a limit.
func (t *thinker) isReady(snapshot func() *game.Board, limit time.Duration) bool {
	if t.thinking == nil {
		b := snapshot()
		t.askedAt = time.Now()
		t.thinking = background.Start(func(func(float64) bool) thought {
			way, ok := t.seat.Pilot.Steer(b)
			return thought{way, ok}
		})
	}
	_, done := t.thinking.Wait(limit)
	return done
}

// Steer gives the move that isReady has promised.
func (t *thinker) Steer(*game.Board) (game.Direction, bool) {
	made, _ := t.thinking.Wait(0)
	t.thinking = nil
	return made.way, made.ok
}

// noticeableWait is how long a pilot may think before the screen says so.
const noticeableWait = time.Second / 2

// isSlow reports whether the pilot has been at a move for long enough to be noticed.
func (t *thinker) isSlow() bool {
	if t.thinking == nil || time.Since(t.askedAt) < noticeableWait {
		return false
	}
	_, done := t.thinking.Wait(0)
	return !done
}
