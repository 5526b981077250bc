package edit

import (
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
)

// The editor's own actions.
const (
	actUse      key.Action = "use"
	actHold     key.Action = "hold"
	actErase    key.Action = "erase"
	actMirror   key.Action = "mirror"
	actWiden    key.Action = "widen"
	actUndo     key.Action = "undo"
	actRedo     key.Action = "redo"
	actPlay     key.Action = "play"
	actWatch    key.Action = "watch"
	actSettings key.Action = "settings"
	actSave     key.Action = "save"
	actCode     key.Action = "code"
	actNew      key.Action = "new"
)

func toolAction(tool int) key.Action { return key.Action(editor.Tools[tool].Name + " tool") }

var bindings = slices.Concat(key.Bindings{
	key.Bind(key.Up, "up w k", "move the cursor"),
	key.Bind(key.Down, "down s j", ""),
	key.Bind(key.Left, "left a h", ""),
	key.Bind(key.Right, "right d l", ""),
	key.Bind(actUse, "space", "use the tool, like a click; twice for a line"),
	key.Bind(actHold, "enter", "hold the tool down, like a drag, or let go"),
	key.Bind(actErase, "x backspace", "erase with the tool, like a right click"),
}, toolBindings(), key.Bindings{
	key.Bind(actMirror, "m", "repeat strokes across, down, both or turned"),
	key.Bind(actWiden, "g", "widen: every cell grows to 2x2"),
	key.Bind(actUndo, "u", "undo"),
	key.Bind(actRedo, "r", "redo"),
	key.Bind(key.Overlay, "o", "hide or show the longest cycle"),
	key.Bind(actPlay, "p", "play the level"),
	key.Bind(actWatch, "tab", "watch the autopilot play it"),
	key.Bind(actSettings, "e", "edit its name, size, goal, speed and rules"),
	key.Bind(actSave, "f ctrl-s", "save it to a file"),
	key.Bind(actCode, "c", "show and copy it as a code for a friend"),
	key.Bind(actNew, "n", "a maze, a new drawing, or an unsaved one"),
	key.Bind(key.Back, "esc", "cancel the stroke, or go back"),
	key.Bind(key.Help, "?", "this help"),
	key.Bind(key.Quit, "q", "quit; unsaved work is kept"),
})

func toolBindings() (all key.Bindings) {
	for i, tool := range editor.Tools {
		all = append(all, key.Bind(toolAction(i), strconv.Itoa(i+1), tool.About))
	}
	return all
}

// Bindings implements [screen.Binder].
func (e *Editor) Bindings() key.Bindings { return bindings }

// Press implements [screen.Screen].
func (e *Editor) Press(a key.Action) {
	defer e.follow()
	s := e.sheet
	e.news = ""
	if d, ok := key.Directions[a]; ok {
		s.MoveTo(s.Cursor().Next(d))
	}
	for i := range editor.Tools {
		if a == toolAction(i) {
			s.Take(editor.Tool(i))
		}
	}
	switch a {
	case actUse, actHold, actErase:
		e.use(a)
	case actMirror:
		s.Mirror = s.Mirror.Next()
	case actWiden:
		e.host.Refuse(s.Widen())
	case actUndo:
		e.sayUnless(s.Undo(), "There is nothing to undo.")
	case actRedo:
		e.sayUnless(s.Redo(), "There is nothing to redo.")
	case key.Overlay:
		e.hidesCycle = !e.hidesCycle
	case actPlay:
		e.try(play.Play)
	case actWatch:
		e.try(play.Watch)
	case actSettings:
		e.host.Push(newLevelSettings(e))
	case actSave:
		e.askWhereToSave()
	case actCode:
		e.host.Refuse(e.showCode())
	case actNew:
		e.host.Refuse(e.offerBeginnings())
	case key.Back:
		if !s.IsPressed() {
			e.host.Pop()
		}
		s.Cancel()
	}
}

func (e *Editor) sayUnless(done bool, news string) {
	if !done {
		e.news = news
	}
}

func (e *Editor) use(a key.Action) {
	if e.sheet.IsPressed() {
		e.sheet.Release()
		return
	}
	e.sheet.Press(a == actErase)
	if a != actHold && !e.sheet.Tool().Spans() {
		e.sheet.Release()
	}
}

// Point implements [screen.Pointer].
func (e *Editor) Point(x, y int, buttons tcell.ButtonMask, isNew bool) bool {
	s := e.sheet
	at, inView := e.view.CellAt(x, y)
	switch {
	case buttons == tcell.WheelUp && !s.IsPressed():
		s.MoveTo(s.Cursor().Next(game.Up))
	case buttons == tcell.WheelDown && !s.IsPressed():
		s.MoveTo(s.Cursor().Next(game.Down))
	case isNew && inView:
		s.Release()
		s.MoveTo(at)
		s.Press(buttons != tcell.ButtonPrimary)
		e.dragging = true
		e.news = ""
	case !e.dragging:
		return false
	case buttons == tcell.ButtonNone:
		s.MoveTo(at)
		s.Release()
		e.dragging = false
	default:
		s.MoveTo(at)
	}
	e.follow()
	return true
}
