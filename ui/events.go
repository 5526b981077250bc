package ui

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

func (l *loop) handle(event tcell.Event) {
	if l.Top() == nil {
		return
	}
	l.dirty = true
	switch event := event.(type) {
	case *tcell.EventKey:
		l.handleKey(event)
	case *tcell.EventMouse:
		l.handleMouse(event)
	case *tcell.EventPaste:
		l.pasting = event.Start()
	case *tcell.EventResize:
		l.redrawAll()
		l.chooseGraphics()
	case *tcell.EventFocus:
		if event.Focused {
			l.canvas.ResendImages()
		} else {
			l.Interrupt()
		}
	case *term.Reshape:
		l.canvas.Forget()
		l.remeasure()
	case *term.Answer:
		l.terminal.Hear(event)
		l.chooseGraphics()
	case *term.Background:
		l.isLight = event.Light
		l.background = event.Colour
		l.Restyle()
	case *term.Stop:
		l.suspend(false)
	case *term.Continue:
		l.comeBack(l.terminal.Reclaim())
	case *term.Panic:
		panic(event.Value)
	case *term.Quit:
		l.Quit()
	}
}

func (l *loop) suspend(wholeJob bool) {
	if pauser, ok := l.Top().(screen.Pauser); ok {
		pauser.Pause()
	}
	program.Hold(true)
	defer program.Hold(false)
	l.comeBack(l.terminal.Suspend(wholeJob))
}

func (l *loop) comeBack(err error) {
	l.redrawAll()
	if err != nil {
		l.Complain(err)
		l.Quit()
		return
	}
	l.remeasure()
}

// remeasure is for when the font may have changed.
func (l *loop) remeasure() {
	l.terminal.Measure()
	l.chooseGraphics()
}

func (l *loop) redrawAll() {
	l.Interrupt()
	l.canvas.Forget()
	l.dirty = true
}

func (l *loop) handleKey(event *tcell.EventKey) {
	l.canvas.DropTargets() // the frame that they belong to may be out of date after this
	typist, isTyping := l.Top().(screen.Typist)
	switch {
	case event.Key() == tcell.KeyCtrlC:
		l.Quit()
	case l.pasting && (!isTyping || event.Key() != tcell.KeyRune): // a paste is text, never commands
	case event.Key() == tcell.KeyCtrlZ:
		l.suspend(true)
	case event.Key() == tcell.KeyCtrlL:
		l.terminal.Sync()
		l.canvas.Forget()
	case isTyping:
		l.Notice = ""
		typist.Typed(event)
	default:
		l.Notice = ""
		for _, name := range term.KeyNames(event) {
			l.press(l.actionOf(name))
		}
	}
}

// press lets only quitting through to a window that is too small to show anything.
func (l *loop) press(a key.Action) {
	if a == key.Quit || !l.tooSmall() {
		l.Press(a)
	}
}

// actionOf lets an arrow that has been unbound still move through menus.
func (l *loop) actionOf(name string) key.Action {
	bound := l.KeysInForce().Action(name)
	_, isArrow := key.Directions[key.Action(name)]
	if bound == "" && isArrow && !l.isSteering() {
		return key.Action(name)
	}
	return bound
}

func (l *loop) isSteering() bool {
	_, ok := l.Top().(screen.Steerer)
	return ok
}

func (l *loop) handleMouse(event *tcell.EventMouse) {
	held := l.buttons
	l.buttons = event.Buttons()
	x, y := event.Position()
	isNew := l.buttons&^held&(tcell.ButtonPrimary|tcell.ButtonSecondary) != 0
	if isNew {
		l.Notice = ""
	}
	pointer, follows := l.Top().(screen.Pointer)
	if follows && !l.tooSmall() && pointer.Point(x, y, l.buttons, isNew) {
		return
	}
	switch {
	case l.buttons == tcell.ButtonPrimary && held != tcell.ButtonPrimary:
		l.canvas.Click(x, y)
	case l.isSteering():
	case l.buttons == tcell.WheelUp:
		l.press(key.Up)
	case l.buttons == tcell.WheelDown:
		l.press(key.Down)
	}
}
