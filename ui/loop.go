package ui

import (
	"os"
	"time"

	"github.com/gdamore/tcell/v2"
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

// A loop is the app on a terminal.
type loop struct {
	*app
	terminal *terminal
	pasting  bool
	dirty    bool
	drawnAt  time.Time
}

// run is the program's one loop. With nothing moving, it waits with no timer.
func (a *app) run(t *terminal, signals <-chan os.Signal) {
	defer t.release(t.Fini)
	a.canvas.Screen = t.Screen
	a.dress()
	l := &loop{app: a, terminal: t, dirty: true}
	timer := time.NewTimer(0)
	defer timer.Stop()
	for len(a.stack) > 0 {
		select {
		case event := <-t.events:
			l.handle(event)
		case s := <-signals:
			l.redrawAll()
			if !isContinue(s) {
				a.quit()
			}
		case <-timer.C:
		}
		// Keys that are already here come before the move that they were meant for.
		for range len(t.events) {
			select {
			case event := <-t.events:
				l.handle(event)
			default: // suspending has dropped them
			}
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
	if now := time.Now(); l.dirty && now.Sub(l.drawnAt) >= frameTime {
		l.draw()
		l.dirty, l.drawnAt = false, now
	}
	if m, ok := l.top().(moving); ok {
		wake = m.wake()
	}
	// Moves that come faster than frames are made in batches, a frame's worth at a time.
	nextFrame := l.drawnAt.Add(frameTime)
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
	case *tcell.EventPaste:
		l.pasting = event.Start()
	case *tcell.EventResize:
		l.redrawAll()
	case *tcell.EventFocus:
		if !event.Focused {
			l.interrupt()
		}
	case *panicEvent:
		panic(event.value)
	case *tcell.EventError, nil: // the terminal has gone
		l.quit()
	}
}

func (l *loop) redrawAll() {
	l.interrupt()
	l.canvas.forget()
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
	t, typing := l.top().(typist)
	switch {
	case event.Key() == tcell.KeyCtrlC:
		l.quit()
	case l.pasting && (!typing || event.Key() != tcell.KeyRune): // a paste is text, never commands
	case event.Key() == tcell.KeyCtrlZ:
		if p, ok := l.top().(pausable); ok {
			p.pause()
		}
		l.redrawAll()
		if err := l.terminal.suspend(); err != nil {
			l.report(err)
			l.quit()
		}
	case event.Key() == tcell.KeyCtrlL:
		l.terminal.Sync()
	case typing:
		l.notice = ""
		t.typed(event)
	default:
		l.notice = ""
		for _, key := range pressed(event) {
			l.press(l.bindings.action(key))
		}
	}
}

func (l *loop) press(a action) {
	if len(l.stack) == 0 {
		return
	}
	_, inHelp := l.top().(*help)
	switch {
	case a == actQuit:
		l.quit()
	case l.tooSmall():
	case a == actHelp && !inHelp:
		l.push(newHelp(l.app))
	default:
		l.top().press(a)
	}
}

func (l *loop) tooSmall() bool {
	w, h := l.terminal.Size()
	return w < minWidth || h < minHeight
}

func (l *loop) draw() {
	c := &l.canvas
	c.begin()
	defer c.flush()
	if l.tooSmall() {
		c.centred(c.window.centre(c.window.w, 1), "Too small", c.strong)
		return
	}
	bottom := len(l.stack) - 1
	for ; bottom > 0; bottom-- {
		if _, ok := l.stack[bottom].(popup); !ok {
			break
		}
	}
	for _, s := range l.stack[bottom:] {
		s.draw(c)
	}
	drawNotice(c, l.notice)
}
