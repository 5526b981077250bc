package play

import (
	"time"

	"github.com/snake/snake/game"
)

// A thinker runs a slow pilot beside the loop, on a copy of the board, so that keys never wait for it.
type thinker struct {
	pilot  game.Pilot
	coming chan func() thought // nil unless it is at work
	made   *thought
}

type thought struct {
	way game.Direction
	ok  bool
}

// isReady sets the pilot to work on the next move if need be, and waits for that no longer than a limit.
func (t *thinker) isReady(snapshot func() *game.Board, limit time.Duration) bool {
	if t.made == nil && t.coming == nil {
		b, coming := snapshot(), make(chan func() thought, 1)
		t.coming = coming
		go func() {
			defer func() {
				if value := recover(); value != nil {
					coming <- func() thought { panic(value) } // where the terminal can be restored
				}
			}()
			way, ok := t.pilot.Steer(b)
			coming <- func() thought { return thought{way, ok} }
		}()
	}
	if t.made == nil && (limit > 0 || len(t.coming) > 0) {
		select {
		case result := <-t.coming:
			t.made, t.coming = new(result()), nil
		case <-time.After(max(limit, time.Millisecond)):
		}
	}
	return t.made != nil
}

// Steer gives the move that isReady has promised.
func (t *thinker) Steer(*game.Board) (game.Direction, bool) {
	made := t.made
	t.made = nil
	return made.way, made.ok
}
