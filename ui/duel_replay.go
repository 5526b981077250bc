package ui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/session"
)

// A duelReplay shows a recorded round, with a timeline.
type duelReplay struct {
	app   *app
	round *duel.Round
	clock play.Clock
	view  duelView
}

func newDuelReplay(a *app, s play.Setup) (*duelReplay, error) {
	round, err := duel.Open(*s.Entry.Recording)
	return &duelReplay{app: a, round: round, clock: play.Clock{Speed: cmp.Or(s.Speed, s.Entry.Speed, 10)}}, err
}

func (d *duelReplay) begin()          { d.clock.Start(time.Now()) }
func (d *duelReplay) pause()          { d.clock.Stop() }
func (d *duelReplay) wake() time.Time { return d.view.wake(d.clock.Next()) }
func (d *duelReplay) seconds() int    { return d.round.Recording().Seconds }
func (d *duelReplay) hasEnded() bool  { return d.round.Over() || d.round.Second() >= d.seconds() }

func (d *duelReplay) tick(now time.Time) {
	if d.round.Seek(d.round.Second() + min(d.clock.Due(now), 100_000)); d.hasEnded() {
		d.clock.Stop()
	}
}

func (d *duelReplay) seek(second int) {
	d.clock.Stop()
	d.round.Seek(second)
}

func (d *duelReplay) press(a action) {
	r := d.round
	if second, ok := seekTarget(a, r.Second(), d.seconds()); ok {
		d.seek(second)
		return
	}
	switch lengths := func() int { return r.Board(0).Length() + r.Board(1).Length() }; a {
	case actBack:
		d.app.pop()
	case actApple:
		for before := lengths(); lengths() == before && r.Replay(); {
			d.clock.Stop()
		}
	case actGoTo:
		d.clock.Stop()
		d.app.askForSecond(d.seconds(), d.seek)
	case actPause, actChoose, actRestart:
		if d.hasEnded() || a == actRestart {
			d.seek(0)
		}
		d.clock.Toggle(time.Now())
	default:
		adjustSpeed(&d.clock, a)
	}
}

func (d *duelReplay) draw(c canvas) {
	r, names := d.round, duel.SeatNames
	stage, area := d.view.draw(c, r, &d.clock, d.app.Settings.Motion, 2)
	d.view.drawSides(c, stage.Line(0).Inset(1, 0), fmt.Sprintf("second %s, %v", plain.Number(r.Second()), &d.clock), func(seat int) string {
		return fmt.Sprintf("%s: %d", names[seat], r.Board(seat).Length())
	})
	drawTimeline(c, stage.Line(-2).Inset(1, 0), &d.clock, r.Second(), d.seconds())
	d.app.drawHints(c, stage.Line(-1), replayHints(&d.clock, hint{actBack, "leave"})...)
	if r.Over() {
		d.view.drawEnding(c, area, roundEnding(c, r, names, "the round"))
	} else if d.hasEnded() {
		d.view.drawCaption(c, area, session.Unfinished)
	}
}
