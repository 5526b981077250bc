package play

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/levels"
)

// rewindTime is how far back a rewind goes, in seconds of the wall clock.
const rewindTime = 3

// graceTime is how late a turn may come and still avoid a crash. It is in the
// clock alone, so a recording knows nothing of it.
const graceTime = 100 * time.Millisecond

// Turn steers for the player, and sets a paused round going. A snake that is
// standing still is never sent to its death, unless it has no other way.
func (r *Round) Turn(d game.Direction, now time.Time) {
	b, isStill := r.Board(), !r.Clock.Running() || r.keys.waiting
	if r.steerer != Player || r.Over() || r.Seeking() || isStill && len(r.keys.queue) == 0 && b.IsFatal(d) && !isBoxedIn(b) || !r.keys.turn(b, d) {
		return
	}
	if r.keys.waiting {
		r.Clock.next = now
	} else if isStill {
		r.Clock.Start(now)
	}
}

// holdsBack delays the player's next move if it would crash: in zen for good, and otherwise for a moment.
func (r *Round) holdsBack(now time.Time) bool {
	b := r.Board()
	switch {
	case !b.IsFatal(r.keys.next(b)):
		return false
	case r.mode.waits:
		r.Clock.Stop()
	case r.keys.waiting || len(r.keys.queue) > 0:
		return false
	default:
		r.Clock.next = now.Add(min(graceTime, r.Clock.period()))
	}
	r.keys = keyPilot{waiting: true}
	return true
}

// Waiting reports whether the snake has stopped short of a crash.
func (r *Round) Waiting() bool { return r.keys.waiting }

// Pause stops the clock, and drops the turns that were queued.
func (r *Round) Pause() {
	r.Clock.Stop()
	r.keys = keyPilot{}
}

// Step pauses a pilot, and has it make one move, as soon as it has one.
func (r *Round) Step() {
	r.Pause()
	r.stepping = func() bool {
		second := r.Board().Second()
		r.Move(1)
		return r.Board().Second() > second || r.Over()
	}
	r.stepping.work()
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
			r.Seek(0)
		}
	}
	switch {
	case r.Clock.Running() || r.Over() || r.Seeking():
		r.Pause()
	case r.steerer == Player:
		r.Turn(r.Board().Heading(), now)
	default:
		r.Clock.Start(now)
	}
}

// PassWheel hands the player's round to the planner, or any other to the player, paused.
func (r *Round) PassWheel(now time.Time) {
	b := r.Board()
	if r.steerer == Recording {
		if r.seeking = nil; b.Outcome() != game.Playing {
			for r.Seek(b.Second() - 1); r.Seeking(); {
				r.seeking.work()
			}
		}
	}
	if r.Seeking() || r.hasEnded() {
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
	r.dismiss()
	r.steerer, r.Seat, r.gaveUp, r.stepping = Player, pilots.Seat{}, false, nil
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
		arrived := r.approach(r.seekTarget)
		if r.steerer == Player {
			r.pace()
		}
		return arrived
	}
	r.seeking.work()
}

// approach moves some way toward a second, and reports whether it is there.
func (r *Round) approach(second int) bool {
	if r.tally == nil {
		return r.session.Approach(second, 100_000)
	}
	if r.Board().Second() > second {
		r.session.Seek(0)
		r.startTally()
	}
	return !r.replayWhile(func() bool { return r.Board().Second() < second })
}

// replayWhile reports whether it stopped only to give the keys a turn.
func (r *Round) replayWhile(condition func() bool) bool {
	defer r.tally.watch(r.Board())
	return r.session.ReplayWhile(1000, func() bool { r.tally.watch(r.Board()); return condition() })
}

// SeekApple goes to the second at which the next apple is eaten.
func (r *Round) SeekApple() {
	length := r.Board().Length()
	r.Clock.Stop()
	r.seeking = func() bool {
		return !r.replayWhile(func() bool { return r.Board().Length() == length })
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
	entry.Warnings = nil // they have been shown
	return Setup{Entry: entry, Steerer: Recording, IsTrial: r.Game.IsTrial}, err == nil
}

// CanReplay reports whether the round's moves have been kept.
func (r *Round) CanReplay() bool { return !r.session.Forgotten() }
