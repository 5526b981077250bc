package ui

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/program"
	"github.com/snake/snake/ui/internal/term"
)

// The smallest window in which anything is shown or played.
const minWidth, minHeight = 24, 8

// A moving screen changes with time.
type moving interface {
	// wake returns when to call tick, or the zero time for never.
	wake() time.Time
	tick(now time.Time)
}

// An interruptible screen must not go on while the player cannot attend to it.
type interruptible interface{ interrupt() }

// A pausable screen comes back paused from Ctrl-Z, whoever is steering.
type pausable interface{ pause() }

// A typist takes keys as they are, rather than as actions.
type typist interface{ typed(event *tcell.EventKey) }

// A painter follows the mouse as it drags. It reports whether the event was for it.
type painter interface {
	point(x, y int, buttons tcell.ButtonMask, isNew bool) bool
}

// A loop is the app on a terminal.
type loop struct {
	*app
	pasting bool
	buttons tcell.ButtonMask // those that are held
	dirty   bool
	drawnAt time.Time
}

// run is the program's one loop. With nothing moving, it waits with no timer.
// The screens save as they close, so that comes before restoring the terminal.
func (a *app) run(t *term.Terminal) {
	defer t.Close()
	a.terminal, a.canvas.Screen = t, t.Screen
	a.dress()
	l := &loop{app: a, dirty: true}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for len(a.stack) > 0 {
		select {
		case event := <-t.Events:
			l.handle(event)
		case <-timer.C:
		}
		// Keys that are already here come before the move that they were meant for.
		for range len(t.Events) {
			l.handle(<-t.Events)
		}
		if wake := l.advance(); wake.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(wake))
		}
	}
}

// advance ticks and draws if it is time to, and returns when it next will be.
func (l *loop) advance() (wake time.Time) {
	if len(l.stack) == 0 {
		return wake
	}
	if m, ok := l.top().(moving); ok {
		if due, now := m.wake(), time.Now(); !due.IsZero() && !now.Before(due) {
			m.tick(now)
			l.dirty = true
		}
	}
	if len(l.stack) == 0 {
		return wake
	}
	if now := time.Now(); l.dirty && now.Sub(l.drawnAt) >= play.FrameTime {
		// A frame that the line cannot carry is dropped, and tried again in its next turn.
		if l.drawnAt = now; !l.terminal.Congested() {
			l.draw()
			l.dirty = false
		}
	}
	if m, ok := l.top().(moving); ok {
		wake = m.wake()
	}
	// Moves that come faster than frames are made in batches, a frame's worth at a time.
	nextFrame := l.drawnAt.Add(play.FrameTime)
	if l.dirty && wake.IsZero() || wake.After(time.Now()) && (l.dirty || wake.Before(nextFrame)) {
		return nextFrame
	}
	return wake
}

func (l *loop) handle(event tcell.Event) {
	if len(l.stack) == 0 {
		return
	}
	l.dirty = true
	switch event := event.(type) {
	case *tcell.EventKey:
		l.key(event)
	case *tcell.EventMouse:
		l.mouse(event)
	case *tcell.EventPaste:
		l.pasting = event.Start()
	case *tcell.EventResize:
		l.redrawAll()
	case *tcell.EventFocus:
		if !event.Focused {
			l.interrupt()
		}
	case *term.Background:
		l.light = event.Light
		l.dress()
	case *term.Stop:
		l.suspend(false)
	case *term.Continue:
		l.comeBack(l.terminal.Reclaim())
	case *term.Panic:
		panic(event.Value)
	case *term.Quit:
		l.quit()
	}
}

func (l *loop) suspend(wholeJob bool) {
	if p, ok := l.top().(pausable); ok {
		p.pause()
	}
	program.Hold(true)
	defer program.Hold(false)
	l.comeBack(l.terminal.Suspend(wholeJob))
}

func (l *loop) comeBack(err error) {
	if l.redrawAll(); err != nil {
		l.report(err)
		l.quit()
	}
}

func (l *loop) redrawAll() {
	l.interrupt()
	l.canvas.Forget()
	l.dirty = true
}

func (a *app) interrupt() {
	if len(a.stack) == 0 {
		return
	}
	if i, ok := a.top().(interruptible); ok {
		i.interrupt()
	}
}

func (l *loop) key(event *tcell.EventKey) {
	l.canvas.DropTargets() // the frame that they belong to may be out of date after this
	t, typing := l.top().(typist)
	switch {
	case event.Key() == tcell.KeyCtrlC:
		l.quit()
	case l.pasting && (!typing || event.Key() != tcell.KeyRune): // a paste is text, never commands
	case event.Key() == tcell.KeyCtrlZ:
		l.suspend(true)
	case event.Key() == tcell.KeyCtrlL:
		l.terminal.Sync()
	case typing:
		l.notice = ""
		t.typed(event)
	default:
		l.notice = ""
		for _, key := range term.KeyNames(event) {
			if len(l.stack) > 0 {
				l.press(l.actionOf(key))
			}
		}
	}
}

// actionOf lets an arrow that has been unbound still move through menus.
func (l *loop) actionOf(key string) action {
	bound := l.keysInForce().action(key)
	_, isArrow := directions[action(key)]
	if bound == "" && isArrow && !l.isInGame() {
		return action(key)
	}
	return bound
}

func (l *loop) mouse(event *tcell.EventMouse) {
	held := l.buttons
	l.buttons = event.Buttons()
	x, y := event.Position()
	isNew := l.buttons&^held&(tcell.ButtonPrimary|tcell.ButtonSecondary) != 0
	if isNew {
		l.notice = ""
	}
	switch p, paints := l.top().(painter); {
	case paints && !l.tooSmall() && p.point(x, y, l.buttons, isNew):
	case l.buttons == tcell.ButtonPrimary && held != tcell.ButtonPrimary:
		l.canvas.Click(x, y)
	case l.isInGame(): // a wheel that is nudged must not turn the snake
	case l.buttons == tcell.WheelUp:
		l.press(actUp)
	case l.buttons == tcell.WheelDown:
		l.press(actDown)
	}
}

func (l *loop) draw() {
	c := l.canvas
	c.Begin()
	defer c.Flush()
	if l.tooSmall() {
		c.Centred(c.Window.Centre(c.Window.W, 1), "Too small", c.Strong)
		return
	}
	bottom := len(l.stack) - 1
	for ; bottom > 0; bottom-- {
		if _, ok := l.stack[bottom].(popup); !ok {
			break
		}
	}
	for _, s := range l.stack[bottom:] {
		c.DropTargets()
		s.draw(c)
	}
	c.Notice(l.notice)
}
