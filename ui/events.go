package ui

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

func (l *loop) handle(event tcell.Event) {
	if l.host.Top() == nil {
		return
	}
	l.dirty = true
	switch event := event.(type) {
	case *tcell.EventKey:
		l.handleKey(event)
	case *tcell.EventMouse:
		l.handleMouse(event)
	case *tcell.EventPaste:
		l.handlePaste(event)
	case *tcell.EventResize:
		l.redrawAll()
		l.display.chooseGraphics()
	case *tcell.EventFocus:
		if event.Focused {
			l.display.canvas.ResendImages()
		} else {
			l.host.Interrupt(screen.Distracted)
		}
	case *term.Reshape:
		l.display.canvas.Forget()
		l.remeasure()
	case *term.Answer:
		l.terminal.Hear(event)
		l.display.chooseGraphics()
	case *term.Background:
		l.display.isLight = event.Light
		l.display.background = event.Colour
		l.display.Restyle()
	case *term.Stop:
		l.suspend(false)
	case *term.Continue:
		l.comeBack(l.terminal.Reclaim())
	case *term.Panic:
		panic(event.Value)
	case *term.Quit:
		l.host.Quit()
	}
}

func (l *loop) suspend(wholeJob bool) {
	l.host.Interrupt(screen.Suspended)
	program.Hold(true)
	defer program.Hold(false)
	l.comeBack(l.terminal.Suspend(wholeJob))
}

func (l *loop) comeBack(err error) {
	l.redrawAll()
	if err != nil {
		l.host.Complain(err)
		l.host.Quit()
		return
	}
	l.remeasure()
}

// remeasure is for when the font may have changed.
func (l *loop) remeasure() {
	l.terminal.Measure()
	l.display.chooseGraphics()
}

func (l *loop) redrawAll() {
	l.host.Interrupt(screen.Distracted)
	l.display.canvas.Forget()
	l.dirty = true
}

func (l *loop) handlePaste(event *tcell.EventPaste) {
	l.pasting = event.Start()
	if take := l.host.Keys().Pasted; take != nil && len(l.pasted) > 0 {
		take(string(l.pasted))
	}
	l.pasted = nil
}

func (l *loop) handleKey(event *tcell.EventKey) {
	l.display.canvas.DropTargets() // the frame that they belong to may be out of date after this
	typed := l.host.Keys().Typed
	switch {
	case event.Key() == tcell.KeyCtrlC:
		l.host.Quit()
	case l.pasting && (typed == nil || event.Key() != tcell.KeyRune): // a paste is text, never commands
		if typed == nil && event.Key() == tcell.KeyRune {
			l.pasted = append(l.pasted, event.Rune())
		}
	case event.Key() == tcell.KeyCtrlZ:
		l.suspend(true)
	case event.Key() == tcell.KeyCtrlL:
		l.terminal.Sync()
		l.display.canvas.Forget()
	case typed != nil:
		l.host.Notice = ""
		typed(event)
	default:
		l.host.Notice = ""
		for _, name := range term.KeyNames(event) {
			l.press(l.actionOf(name))
		}
	}
}

// press lets only quitting through to a window that is too small to show anything.
func (l *loop) press(a key.Action) {
	if a == key.Quit || !l.tooSmall() {
		l.host.Press(a)
	}
}

// actionOf lets an arrow that has been unbound still move through menus.
func (l *loop) actionOf(name string) key.Action {
	keys := l.host.Keys()
	bound := keys.Bindings.Action(name)
	if bound == "" && key.FirstWays.Has(key.Action(name)) && !keys.Steers {
		return key.Action(name)
	}
	return bound
}

func (l *loop) handleMouse(event *tcell.EventMouse) {
	held := l.buttons
	l.buttons = event.Buttons()
	x, y := event.Position()
	isNew := l.buttons&^held&(tcell.ButtonPrimary|tcell.ButtonSecondary) != 0
	if isNew {
		l.host.Notice = ""
	}
	pointer, follows := l.host.Top().(screen.Pointer)
	if follows && !l.tooSmall() && pointer.Point(x, y, l.buttons, isNew) {
		return
	}
	switch {
	case l.buttons == tcell.ButtonPrimary && held != tcell.ButtonPrimary:
		l.display.canvas.Click(x, y)
	case l.host.Keys().Steers:
	case l.buttons == tcell.WheelUp:
		l.press(key.Up)
	case l.buttons == tcell.WheelDown:
		l.press(key.Down)
	}
}
