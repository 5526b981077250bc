package ui

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// The smallest window in which anything is shown or played.
const minWidth, minHeight = 24, 8

// A loop hands events and ticks to the screens, and has them drawn.
type loop struct {
	host     *screen.Host
	display  *display
	terminal *term.Terminal
	pasting  bool
	pasted   []rune           // so far
	buttons  tcell.ButtonMask // those that are held
	dirty    bool
	drawnAt  time.Time
}

// run is the program's one loop. With nothing moving, it waits with no timer.
// The screens save as they close, so that comes before restoring the terminal.
func run(h *screen.Host, d *display, t *term.Terminal) {
	defer t.Close()
	d.terminal, d.canvas.Screen = t, t.Screen
	d.Restyle()
	l := &loop{host: h, display: d, terminal: t, dirty: true}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for h.Top() != nil {
		select {
		case event := <-t.Events:
			l.handle(event)
		case <-timer.C:
		}
		// Keys that are already here come before the move that they were meant for.
		for range len(t.Events) {
			l.handle(<-t.Events)
		}
		l.tick()
		l.drawIfDue()
		timer.Stop()
		if wake := l.nextWake(); !wake.IsZero() {
			timer.Reset(time.Until(wake))
		}
	}
}

func (l *loop) tick() {
	ticker, ok := l.host.Top().(screen.Ticker)
	if !ok {
		return
	}
	due, now := ticker.Wake(), time.Now()
	if !due.IsZero() && !now.Before(due) {
		ticker.Tick(now)
		l.dirty = true
	}
}

func (l *loop) drawIfDue() {
	now := time.Now()
	if l.host.Top() == nil || !l.dirty || now.Sub(l.drawnAt) < timeline.FrameTime {
		return
	}
	l.drawnAt = now
	// A frame that the line cannot carry is dropped, and tried again in its next turn.
	if !l.terminal.Congested() {
		l.draw()
		l.dirty = false
	}
}

// nextWake returns when there will be something to tick or to draw, or the zero time.
func (l *loop) nextWake() (wake time.Time) {
	if ticker, ok := l.host.Top().(screen.Ticker); ok {
		wake = ticker.Wake()
	}
	// Moves that come faster than frames are made in batches, a frame's worth at a time.
	nextFrame := l.drawnAt.Add(timeline.FrameTime)
	if l.dirty && wake.IsZero() || wake.After(time.Now()) && (l.dirty || wake.Before(nextFrame)) {
		return nextFrame
	}
	return wake
}

func (l *loop) tooSmall() bool {
	w, h := l.terminal.Size()
	return w < minWidth || h < minHeight
}

func (l *loop) draw() {
	l.compose()
	if l.display.canvas.MustRedo() {
		l.compose()
	}
	l.display.canvas.Flush()
}

func (l *loop) compose() {
	c := l.display.canvas
	c.Begin()
	if l.tooSmall() {
		c.Centred(c.Window.Centre(c.Window.W, 1), "Too small", c.Strong)
		return
	}
	for _, s := range l.host.Visible() {
		c.DropTargets()
		s.Draw(c)
	}
	c.Notice(l.host.Notice, l.host.IsAlarm)
}
