package play

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/internal/watch/pilots"
)

// A Driver has a pilot write a round's tape, beside the loop. The pilot is somewhere
// ahead of the playhead, so nothing else may ask it anything.
type Driver struct {
	Printouts *bots.Printouts // nil unless the pilot is a program

	round   *Round
	choice  pilots.Choice
	seating *background.Task[seating]
	driving *background.Task[error]

	postMortem *background.Task[*endings.PostMortem] // nil until one is asked for after a loss

	sureFrom atomic.Int64 // the second from which the pilot is sure to win
}

type seating struct {
	seat pilots.Seat
	err  error
}

func newDriver(r *Round, choice pilots.Choice) *Driver {
	d := &Driver{round: r, choice: choice}
	d.sureFrom.Store(math.MaxInt64)
	writer := r.NewWriter()
	level := r.Plan.Level
	seed := r.Seed()
	choice, d.Printouts = choice.WithPrintouts()
	d.seating = background.Start(func(func(float64) bool) seating {
		seat, err := choice.Seat(context.Background(), writer.Board(), level, seed)
		if err == nil && seat.Pilot.Guaranteed() {
			d.sureFrom.Store(0)
		}
		return seating{seat, err}
	})
	d.driving = background.Start(func(func(float64) bool) error {
		defer writer.Close()
		return d.drive(writer)
	})
	return d
}

func (d *Driver) drive(writer *timeline.Writer) error {
	if err := d.awaitSeat(); err != nil {
		return err
	}
	seat := d.seating.Result().seat
	var pilot game.Pilot = seat.Pilot
	if !seat.Pilot.Guaranteed() {
		pilot = promiseWatcher{seat.Pilot, &d.sureFrom}
	}
	batch := 1
	if seat.Quick {
		batch = 4096
	}
	writer.Run(pilot, batch)
	return seat.End()
}

// A promiseWatcher notes when a pilot becomes sure to win.
type promiseWatcher struct {
	pilots.Pilot
	sureFrom *atomic.Int64
}

func (w promiseWatcher) Steer(b *game.Board) (game.Direction, bool) {
	d, ok := w.Pilot.Steer(b)
	if w.Guaranteed() {
		w.sureFrom.CompareAndSwap(math.MaxInt64, int64(b.Second()))
	}
	return d, ok
}

func (d *Driver) awaitSeat() error { return d.seating.Result().err }

// Asked returns the name of the pilot that was asked for, which may be the default.
func (d *Driver) Asked() pilots.Name { return d.choice.Name }

// Seat returns who steers. Until the pilot is ready, it has only the name that was asked for.
func (d *Driver) Seat() pilots.Seat {
	if seated, isReady := d.seating.Wait(0); isReady {
		return seated.seat
	}
	return pilots.Seat{Kind: pilots.Kind{Name: d.choice.Name}}
}

// Title returns what the pilot is called in a race.
func (d *Driver) Title() string { return d.choice.Title(d.Seat().Name) }

// IsGuaranteed reports whether the pilot was sure to win at the playhead.
func (d *Driver) IsGuaranteed() bool { return d.sureFrom.Load() <= int64(d.round.Second()) }

// HasGivenUp reports whether the playhead is where the pilot had no move to offer.
func (d *Driver) HasGivenUp() bool { return d.round.IsAtEnd() && !d.round.IsOver() }

// Fault returns why the pilot has failed, once the playhead is where it did.
func (d *Driver) Fault() error {
	if !d.HasGivenUp() {
		return nil
	}
	return d.driving.Result() // it closes the tape as it returns
}

// settle passes on a fault, and a pilot's panic.
func (d *Driver) settle() {
	_, _ = d.driving.Wait(0) // a panic comes out of this
	if d.choice.IsProgram() {
		d.round.Keeper.notePilotFault(d.Fault())
	}
}

// dismiss stops the pilot. Only a program is waited for, as it must not outlive us.
func (d *Driver) dismiss() {
	d.round.StopWriter()
	if d.postMortem != nil {
		d.postMortem.Cancel()
	}
	if d.choice.IsProgram() {
		_ = d.seating.Result().seat.End() // a fault that the viewer has not reached is of no interest
	}
}
