// Package headless plays games with no screen: one [Run], or many for a bench, a race or a series of duels.
package headless

import (
	"context"

	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
)

// A Run is one game. It is a [Replay], a [Flight] or a [TapedFlight], and must be ended.
type Run interface {
	// Playhead returns where the game has got to.
	Playhead() *timeline.Playhead
	// End stops any program, and returns what went wrong with it.
	End() error
	// Result sums up a run that has been played, which may take seconds.
	Result(ctx context.Context) Result

	// advance makes at most so many moves, and reports whether more are to come.
	advance(moves int) bool
}

// A Replay follows a tape that is written already.
type Replay struct{ playhead *timeline.Playhead }

// NewReplay returns one that goes on from a playhead.
func NewReplay(playhead *timeline.Playhead) Replay { return Replay{playhead} }

// Playhead implements [Run].
func (r Replay) Playhead() *timeline.Playhead { return r.playhead }

// End implements [Run].
func (Replay) End() error { return nil }

func (r Replay) advance(moves int) bool {
	r.playhead.Advance(moves)
	return !r.playhead.IsAtEnd()
}

// A Flight is a pilot's game that leaves nothing on the tape, and so is fast and takes no memory.
type Flight struct {
	Seat pilots.Seat
	// IsGuaranteed is as it was at the start: a pilot that finds a cycle only along the way promised nothing.
	IsGuaranteed bool

	playhead *timeline.Playhead
	level    survey.Level
}

// NewFlight seats a pilot at a playhead, where the tape must end. Any moves before that are replayed as part of the run.
func NewFlight(ctx context.Context, p *timeline.Playhead, level survey.Level, choice pilots.Choice) (Flight, error) {
	seat, err := choice.Seat(ctx, p.Board(), level, p.Seed())
	if err != nil {
		return Flight{}, err
	}
	p.SeekNow(0)
	return Flight{Seat: seat, IsGuaranteed: seat.Pilot.Guaranteed(), playhead: p, level: level}, nil
}

// Playhead implements [Run].
func (f Flight) Playhead() *timeline.Playhead { return f.playhead }

// End implements [Run].
func (f Flight) End() error { return f.Seat.End() }

func (f Flight) advance(moves int) bool {
	return f.catchUp(moves) || f.playhead.Run(timeline.Pilots{f.Seat.Pilot}, moves)
}

// catchUp makes moves that were written before the pilot took its seat, and reports whether there were any.
func (f Flight) catchUp(moves int) bool {
	isBehind := f.playhead.Second() < f.playhead.Seconds()
	f.playhead.Advance(moves)
	return isBehind
}

// A TapedFlight keeps its moves, for a recording, a film or the post-mortem of a loss.
type TapedFlight struct{ Flight }

func (f TapedFlight) advance(moves int) bool {
	return f.catchUp(moves) || f.playhead.Write(timeline.Pilots{f.Seat.Pilot}, moves)
}

// Play takes a run to its end, for its result. That has no points, so they are not counted.
func Play(r Run) {
	r.Playhead().DropTally()
	for more := true; more; {
		more = r.advance(1 << 20)
	}
}

// PlayTo takes a run to a second or to its end, for a picture. It asks goesOn after every few thousand moves.
func PlayTo(r Run, second int, goesOn func() bool) {
	const batch = 4096
	p := r.Playhead()
	for more := true; more && p.Second() < second; {
		more = r.advance(min(batch, second-p.Second())) && goesOn()
	}
}
