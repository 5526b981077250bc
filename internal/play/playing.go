package play

import (
	"slices"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// rewindTime is how far back a rewind goes, in seconds of the wall clock.
const rewindTime = 3

// graceTime is how late a turn may come and still avoid a crash. It is in the
// clock alone, so a recording knows nothing of it.
const graceTime = 100 * time.Millisecond

// Playing is the controller of a round that is steered as it goes: by keys, and in a duel by a rival too.
type Playing struct {
	Round *Round
	Clock timeline.Clock

	seats     []seat
	isStalled bool // a pilot has had no move to offer
}

// A seat is who steers one snake.
type seat struct {
	keys    keyPilot
	thinker *thinker // nil for a person
}

// NewPlaying gives a round to a person, paused at the end of its tape.
func NewPlaying(r *Round) *Playing {
	p := &Playing{Round: r, seats: make([]seat, r.Seats())}
	r.Seek(r.Seconds())
	p.Clock.Speed = r.personalSpeed()
	return p
}

// Wake returns when to call Tick, or the zero time for never.
func (p *Playing) Wake() time.Time {
	if p.Round.IsSeeking() {
		return time.Now()
	}
	return p.Clock.Next()
}

// Tick makes the moves that are due.
func (p *Playing) Tick(now time.Time) {
	if p.Round.IsSeeking() {
		p.Round.Work()
		p.Clock.Speed = p.Round.personalSpeed()
		return
	}
	p.Clock.Tick(now, 1, func(int) bool {
		if p.holdsBack(now) {
			return false
		}
		if !p.haveMovesReady(timeline.WorkTime) {
			p.Clock.Reschedule(now.Add(timeline.FrameTime))
			return false
		}
		p.move()
		return true
	})
}

func (p *Playing) move() {
	var steering timeline.Pilots
	for i := range p.seats {
		steering[i] = p.seats[i].pilot()
	}
	goesOn := p.Round.Write(steering, 1)
	p.isStalled = !goesOn && !p.Round.IsOver()
	if p.Round.Mode.speedUp != nil {
		p.Clock.Speed = p.Round.personalSpeed()
	}
	p.Round.Keeper.noteOwnMove()
	if p.isStalled || p.Round.HasEnded() {
		p.Clock.Stop()
		return
	}
	p.haveMovesReady(0)
}

func (s *seat) pilot() game.Pilot {
	if s.thinker != nil {
		return s.thinker
	}
	return &s.keys
}

// haveMovesReady sets the pilots to work on their next moves, and waits for each no longer than a limit.
func (p *Playing) haveMovesReady(limit time.Duration) bool {
	ready := true
	for i, s := range p.seats {
		copyBoard := func() *game.Board { return p.Round.Clone().BoardOf(i) }
		if s.thinker != nil && !s.thinker.isReady(copyBoard, limit) {
			ready = false
		}
	}
	return ready
}

// holdsBack delays a person's move if it would crash: in zen for good, and otherwise for a moment.
func (p *Playing) holdsBack(now time.Time) (holds bool) {
	for i := range p.seats {
		keys, b := &p.seats[i].keys, p.Round.BoardOf(i)
		switch {
		case p.seats[i].thinker != nil || !b.IsFatal(keys.next(b)):
			continue
		case p.Round.Mode.waits:
			p.Clock.Stop()
		case keys.waiting || len(keys.queue) > 0:
			continue
		default:
			p.Clock.Reschedule(now.Add(min(graceTime, p.Clock.Period())))
		}
		*keys = keyPilot{waiting: true}
		holds = true
	}
	return holds
}

// Turn steers in a game for one, and sets a paused round going. A snake that is
// standing still is never sent to its death, unless it has no other way.
func (p *Playing) Turn(d game.Direction, now time.Time) {
	keys, b := &p.seats[0].keys, p.Round.Board()
	isStill := !p.Clock.Running() || keys.waiting
	isSuicide := isStill && len(keys.queue) == 0 && b.IsFatal(d) && !isBoxedIn(b)
	if p.Round.HasEnded() || p.Round.IsSeeking() || isSuicide || !keys.turn(b, d) {
		return
	}
	if keys.waiting {
		p.Clock.Reschedule(now)
	} else if isStill {
		p.Clock.Start(now)
	}
}

// IsWaiting reports whether the snake has stopped short of a crash.
func (p *Playing) IsWaiting() bool { return p.seats[0].keys.waiting }

// IsHeldUp reports whether the round is running, but for a slow pilot.
func (p *Playing) IsHeldUp() bool {
	isSlow := func(s seat) bool { return s.thinker != nil && s.thinker.isSlow() }
	return p.Clock.Running() && slices.ContainsFunc(p.seats, isSlow)
}

// Pause stops the clock, and drops the turns that were queued.
func (p *Playing) Pause() {
	p.Clock.Stop()
	for i := range p.seats {
		p.seats[i].keys = keyPilot{}
	}
}

// TogglePause pauses, or goes straight on.
func (p *Playing) TogglePause(now time.Time) {
	if p.Clock.Running() {
		p.Pause()
	} else {
		p.Turn(p.Round.Board().Heading(), now)
	}
}

// CanRewind reports whether Rewind would do anything.
func (p *Playing) CanRewind() bool {
	return !p.Clock.Running() && !p.Round.IsSeeking() && p.Round.IsWhole() && p.Round.Second() > 0
}

// Rewind goes back a few seconds, which is help.
func (p *Playing) Rewind() {
	if !p.CanRewind() {
		return
	}
	p.Round.Keeper.acceptHelp()
	p.Pause()
	p.Round.Seek(p.Round.Second() - rewindTime*min(p.Clock.Speed, levels.MaxSpeed))
	p.Clock.Speed = p.Round.personalSpeed()
}

// HandOver gives the round to the planner, which goes on at the person's speed.
func (p *Playing) HandOver(now time.Time) *Watching {
	p.Round.Keeper.acceptHelp()
	w := newWatching([]*Round{p.Round}, []pilots.Choice{{Name: pilots.Planner}}, p.Clock.Speed)
	w.Clock.Start(now)
	return w
}
