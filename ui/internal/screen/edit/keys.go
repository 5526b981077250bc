package edit

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// The editor's own actions that are also buttons of its toolbox.
const (
	actMirror   key.Action = "mirror"
	actUndo     key.Action = "undo"
	actRedo     key.Action = "redo"
	actPlay     key.Action = "play"
	actWatch    key.Action = "watch"
	actSettings key.Action = "settings"
	actCode     key.Action = "code"
	actNew      key.Action = "new"
)

// toolKeys are in the order of the tools, with some to spare.
const toolKeys = "1234567890bvtyz"

func toolAction(tool int) key.Action { return key.Action(editor.Tools[tool].Name + " tool") }

// Keys implements [screen.Screen].
func (e *Editor) Keys() screen.Keys {
	return screen.Keys{
		Rows:     slices.Concat(e.strokeRows(), e.toolRows(), e.commandRows()),
		QuitHelp: "quit; unsaved work is kept",
		Before:   func() { e.news = "" },
		After:    e.follow,
	}
}

func (e *Editor) strokeRows() []screen.Row {
	s := e.sheet
	move := func(a key.Action, keys string, d game.Direction) screen.Row {
		return screen.Row{Action: a, Fixed: keys, Help: "move the cursor", Do: func() { s.MoveTo(s.Cursor().Next(d)) }}
	}
	isIdle, use := !s.IsPressed(), "finish"
	if isIdle {
		use = s.Tool().String()
	}
	return []screen.Row{
		move(key.Up, "up w k", game.Up), move(key.Down, "down s j", game.Down),
		move(key.Left, "left a h", game.Left), move(key.Right, "right d l", game.Right),
		{
			Action: "use", Fixed: "space", Hint: use,
			Help: "use the tool, like a click; twice for a line", Do: func() { e.click(false) },
		},
		{
			Action: "save", Fixed: "f ctrl-s", Hint: screen.HintIf(isIdle, "save"),
			Help: "save it to a file", Do: e.askWhereToSave,
		},
		{
			Action: "hold", Fixed: "enter", Hint: screen.HintIf(isIdle, "hold"),
			Help: "hold the tool down, like a drag, or let go", Do: e.hold,
		},
		{
			Action: "erase", Fixed: "x backspace", Hint: screen.HintIf(isIdle, "erase"),
			Help: "erase, like a right click", Do: func() { e.click(true) },
		},
	}
}

func (e *Editor) toolRows() (rows []screen.Row) {
	for i, tool := range editor.Tools {
		take := func() { e.sheet.Take(editor.Tool(i)) }
		rows = append(rows, screen.Row{Action: toolAction(i), Fixed: toolKeys[i : i+1], Help: tool.About, Do: take})
	}
	return rows
}

func (e *Editor) commandRows() []screen.Row {
	h, s := e.host, e.sheet
	back := screen.Row{Action: key.Back, Fixed: "esc", Hint: "back", Help: "cancel the stroke, or go back", Do: h.Pop}
	if s.IsPressed() {
		back.Hint, back.Do = "cancel", s.Cancel
	}
	return []screen.Row{
		{
			Action: actMirror, Fixed: "m", Help: "repeat strokes across, down, both or turned",
			Do: func() { s.Mirror = s.Mirror.Next() },
		},
		{Action: "widen", Fixed: "g", Help: "widen: every cell grows to 2x2", Do: func() { h.Refuse(s.Widen()) }},
		{Action: actUndo, Fixed: "u", Help: "undo", Do: func() { e.sayUnless(s.Undo(), "There is nothing to undo.") }},
		{Action: actRedo, Fixed: "r", Help: "redo", Do: func() { e.sayUnless(s.Redo(), "There is nothing to redo.") }},
		{
			Action: key.Overlay, Fixed: "o", Help: "hide or show the longest cycle",
			Do: func() { e.hidesCycle = !e.hidesCycle },
		},
		{Action: actPlay, Fixed: "p", Help: "play the level", Do: func() { e.try(play.Play) }},
		{Action: actWatch, Fixed: "tab", Help: "watch the autopilot play it", Do: func() { e.try(play.Watch) }},
		{
			Action: actSettings, Fixed: "e", Help: "edit its name, size, goal, speed and rules",
			Do: func() { h.Push(newLevelSettings(e)) },
		},
		{
			Action: actCode, Fixed: "c", Help: "show and copy it as a code for a friend",
			Do: func() { h.Refuse(e.showCode()) },
		},
		{
			Action: actNew, Fixed: "n", Help: "a maze, a new drawing, or an unsaved one",
			Do: func() { h.Refuse(e.offerBeginnings()) },
		},
		back,
	}
}

func (e *Editor) sayUnless(done bool, news string) {
	if !done {
		e.news = news
	}
}

// click leaves a tool that spans cells held down, for a second click to finish.
func (e *Editor) click(erases bool) {
	wasPressed := e.sheet.IsPressed()
	if !wasPressed {
		e.sheet.Press(erases)
	}
	if wasPressed || !e.sheet.Tool().Spans() {
		e.sheet.Release()
	}
}

func (e *Editor) hold() {
	if e.sheet.IsPressed() {
		e.sheet.Release()
	} else {
		e.sheet.Press(false)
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
