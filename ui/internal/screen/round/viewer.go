package round

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A Viewer is the screen of tapes that nobody at the keyboard steers, with keys and a bar to go along them.
type Viewer struct {
	Tape *play.Replaying

	host       *screen.Host
	controller screen.Ticker // the tape, or the watching that it is a part of
	subject    subject
	panes      []*pane // by round
	bar        bar
	overlay    overlayChoice
	news       string // shown until the next key
}

// A subject is what differs between a replay, a pilot's game and a race.
type subject interface {
	// await does what is slow, beside the loop.
	await() error
	begin()
	// settle follows whatever may have moved the tape.
	settle()
	leave()
	draw(c screen.Canvas)
	keys() screen.Keys
}

func newViewer(h *screen.Host, tape *play.Replaying, controller screen.Ticker) *Viewer {
	v := &Viewer{Tape: tape, host: h, controller: controller, bar: bar{tape: tape}}
	for _, r := range tape.Rounds {
		v.panes = append(v.panes, new(newPane(r, &tape.Clock)))
	}
	return v
}

func (v *Viewer) await() error { return v.subject.await() }

func (v *Viewer) begin(now time.Time) {
	v.subject.begin()
	v.Tape.Clock.Start(now)
}

// Draw implements [screen.Screen].
func (v *Viewer) Draw(c screen.Canvas) {
	v.panes[0].isCut = v.Tape.Clock.Running() && v.Tape.Cuts() != ""
	v.subject.draw(c)
}

// Keys implements [screen.Screen].
func (v *Viewer) Keys() screen.Keys { return v.subject.keys() }

// Leave implements [screen.Leaver].
func (v *Viewer) Leave() { v.subject.leave() }

// Interrupt implements [screen.Interrupter]. With nobody steering, a look away costs nothing.
func (v *Viewer) Interrupt(cause screen.Interruption) {
	if cause == screen.Suspended {
		v.Tape.Pause()
	}
}

// Point implements [screen.Pointer].
func (v *Viewer) Point(x, y int, buttons tcell.ButtonMask, isNew bool) bool {
	return v.bar.point(x, y, buttons, isNew)
}

// Wake implements [screen.Ticker].
func (v *Viewer) Wake() time.Time {
	wake := v.controller.Wake()
	for _, p := range v.panes {
		wake = p.motion.wake(wake)
	}
	return wake
}

// Tick implements [screen.Ticker].
func (v *Viewer) Tick(now time.Time) {
	v.controller.Tick(now)
	v.follow(now)
}

func (v *Viewer) follow(now time.Time) {
	v.subject.settle()
	for _, p := range v.panes {
		p.follow(now)
	}
}

// drawFooter draws the bar and the hints on the last two lines of a stage.
func (v *Viewer) drawFooter(c screen.Canvas, stage term.Rect) {
	v.bar.draw(c, stage.Line(-2).Inset(1, 0))
	v.host.DrawHints(c, stage.Line(-1), v.Keys())
}
