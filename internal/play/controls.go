package play

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/levels"
)

// rewindTime is how far back a rewind goes, in seconds of the wall clock.
const rewindTime = 3

// Turn steers for the player, and sets a paused round going.
func (r *Round) Turn(d game.Direction, now time.Time) {
	if r.steerer == Player && !r.Over() && !r.Seeking() && r.keys.turn(r.Board(), d) && !r.Clock.Running() {
		r.Clock.Start(now)
	}
}

// Pause stops the clock, and drops the turns that were queued.
func (r *Round) Pause() {
	r.Clock.Stop()
	r.keys = keyPilot{}
}

// Interrupt pauses only a round that needs the player.
func (r *Round) Interrupt() {
	if r.steerer == Player {
		r.Pause()
	}
}

// TogglePause pauses, or goes on. A recording that has ended starts over.
func (r *Round) TogglePause(now time.Time) {
	if r.steerer == Recording {
		if r.seeking = nil; r.Over() {
			r.session.Seek(0)
		}
	}
	if r.Clock.Running() || r.Over() || r.Seeking() {
		r.Pause()
	} else {
		r.Clock.Start(now)
	}
}

// PassWheel hands the player's round to the planner, or any other to the player, paused.
func (r *Round) PassWheel(now time.Time) {
	b := r.Board()
	if r.steerer == Recording {
		if r.seeking = nil; b.Outcome() != game.Playing {
			r.session.Seek(b.Second() - 1)
		}
	}
	if r.Seeking() || b.Outcome() != game.Playing {
		return
	}
	r.acceptHelp()
	if r.steerer != Player {
		r.takeWheel()
		return
	}
	r.Seat, _ = pilots.Take(pilots.Planner, b, r.Game.Level) // the planner takes any board
	r.steerer = Autopilot
	r.Clock.Start(now)
}

func (r *Round) takeWheel() {
	r.steerer, r.Seat, r.gaveUp = Player, pilots.Seat{}, false
	r.Pause()
	r.pace()
}

// CanRewind reports whether Rewind would do anything.
func (r *Round) CanRewind() bool {
	isPlayers := r.steerer == Player || r.standing != Watching
	return r.steerer == Recording || isPlayers && !r.Clock.Running() && !r.Seeking() && !r.session.Forgotten() && r.Board().Second() > 0
}

// Rewind goes back a few seconds. For a player that is help.
func (r *Round) Rewind() {
	if !r.CanRewind() {
		return
	}
	if r.steerer != Recording {
		r.keepMoves()
		r.acceptHelp()
		r.takeWheel()
	}
	r.Seek(r.Board().Second() - rewindTime*min(r.Clock.Speed, levels.MaxSpeed))
	r.timer.rewind(r.seekTarget)
}

// Seek goes to a second of the recording, and pauses there. The first slice of work is usually all of it.
func (r *Round) Seek(second int) {
	r.Clock.Stop()
	r.seekTarget = min(max(second, 0), r.Seconds())
	r.seeking = func() bool {
		arrived := r.session.Approach(second, 100_000)
		if r.steerer == Player {
			r.pace()
		}
		return arrived
	}
	r.seeking.work()
}

// SeekApple goes to the second at which the next apple is eaten.
func (r *Round) SeekApple() {
	length := r.Board().Length()
	r.Clock.Stop()
	r.seeking = func() bool {
		return !r.session.ReplayWhile(10_000, func() bool { return r.Board().Length() == length })
	}
	r.seeking.work()
}

// Seeking reports whether the round is still on its way to where it will be.
func (r *Round) Seeking() bool { return r.seeking != nil }

// Replay returns the setup for watching the round again, if its moves were kept.
func (r *Round) Replay() (Setup, bool) {
	recording, err := r.recording()
	entry := r.Game.Entry
	entry.Recording, entry.Script, entry.Speed = &recording, nil, r.Clock.Speed
	return Setup{Entry: entry, Steerer: Recording}, err == nil
}

// CanReplay reports whether the round's moves have been kept.
func (r *Round) CanReplay() bool { return !r.session.Forgotten() }
