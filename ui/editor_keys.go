package ui

import (
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/editor"
	"github.com/snake/snake/internal/play"
)

const (
	actUse      action = "use"
	actHold     action = "hold"
	actErase    action = "erase"
	actMirror   action = "mirror"
	actUndo     action = "undo"
	actRedo     action = "redo"
	actPlay     action = "play"
	actWatch    action = "watch"
	actSettings action = "settings"
	actSave     action = "save"
	actCode     action = "code"
	actNew      action = "new"
)

func toolAction(tool int) action { return action(editor.Tools[tool].Name + " tool") }

var editorKeys = slices.Concat(bindings{
	{actUp, []string{"up", "w", "k"}, "move the cursor"},
	{actDown, []string{"down", "s", "j"}, ""},
	{actLeft, []string{"left", "a", "h"}, ""},
	{actRight, []string{"right", "d", "l"}, ""},
	{actUse, []string{"space"}, "use the tool, like a click; twice for a line"},
	{actHold, []string{"enter"}, "hold the tool down, like a drag, or let go"},
	{actErase, []string{"x", "backspace"}, "erase with the tool, like a right click"},
}, toolKeys(), bindings{
	{actMirror, []string{"m"}, "repeat strokes across, down, both or turned"},
	{actUndo, []string{"u"}, "undo"},
	{actRedo, []string{"r"}, "redo"},
	{actOverlay, []string{"o"}, "hide or show the longest cycle"},
	{actPlay, []string{"p"}, "play the level"},
	{actWatch, []string{"tab"}, "watch the autopilot play it"},
	{actSettings, []string{"e"}, "edit its name, size, goal, speed and rules"},
	{actSave, []string{"f", "ctrl-s"}, "save it to a file"},
	{actCode, []string{"c"}, "show and copy it as a code for a friend"},
	{actNew, []string{"n"}, "a maze, a new drawing, or an unsaved one"},
	{actBack, []string{"esc"}, "cancel the stroke, or go back"},
	{actHelp, []string{"?"}, "this help"},
	{actQuit, []string{"q"}, "quit; unsaved work is kept"},
})

func toolKeys() (keys bindings) {
	for i, tool := range editor.Tools {
		keys = append(keys, binding{toolAction(i), []string{strconv.Itoa(i + 1)}, tool.About})
	}
	return keys
}

func (e *editorScreen) keys() bindings { return editorKeys }

func (e *editorScreen) press(a action) {
	defer e.follow()
	s := e.sheet
	e.news = ""
	if d, ok := directions[a]; ok {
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
	case actUndo:
		e.sayUnless(s.Undo(), "There is nothing to undo.")
	case actRedo:
		e.sayUnless(s.Redo(), "There is nothing to redo.")
	case actOverlay:
		e.hidesCycle = !e.hidesCycle
	case actPlay:
		e.try(play.Player)
	case actWatch:
		e.try(play.Autopilot)
	case actSettings:
		e.app.push(&levelSettings{editor: e})
	case actSave:
		e.askWhereToSave()
	case actCode:
		e.app.refuse(e.showCode())
	case actNew:
		e.app.push(newChooser(e.app, "Start from", e.beginnings()))
	case actBack:
		if !s.IsPressed() {
			e.app.pop()
		}
		s.Cancel()
	}
}

func (e *editorScreen) sayUnless(done bool, news string) {
	if !done {
		e.news = news
	}
}

func (e *editorScreen) use(a action) {
	if e.sheet.IsPressed() {
		e.sheet.Release()
	} else if e.sheet.Press(a == actErase); a != actHold && !e.sheet.Tool().Spans() {
		e.sheet.Release()
	}
}

func (e *editorScreen) point(x, y int, buttons tcell.ButtonMask, isNew bool) bool {
	s := e.sheet
	at, inView := e.plan.CellAt(x, y)
	switch {
	case buttons == tcell.WheelUp && !s.IsPressed():
		s.MoveTo(s.Cursor().Next(game.Up))
	case buttons == tcell.WheelDown && !s.IsPressed():
		s.MoveTo(s.Cursor().Next(game.Down))
	case isNew && inView:
		s.Release()
		s.MoveTo(at)
		s.Press(buttons != tcell.ButtonPrimary)
		e.dragging, e.news = true, ""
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
