package ui

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/editor"
	"github.com/snake/snake/ui/internal/term"
)

const (
	toolboxWidth = 17
	slowCells    = 2500 // above which a survey takes long enough to show its progress
)

func (e *editorScreen) draw(c canvas) {
	s, side := e.sheet, 0
	if c.Window.W >= 60 {
		side = toolboxWidth
	}
	e.plan.Level, e.plan.Cursors, e.plan.Content, e.plan.Cycle = s.Entry.Level, s.Mirror.Images(s.Drawing, s.Cursor()), e.content, nil
	if e.verdictFits() && !e.hidesCycle {
		e.plan.Cycle = e.verdict.Course.Direction
	}
	_, room := c.Window.Rows(1, 2).Split(side)
	w, h := e.plan.Size(room)
	stage := c.Stage(w+side, h+3)
	toolbox, area := stage.Rows(1, 2).Split(side)
	e.plan.Draw(c, area)
	e.drawTitle(c, stage.Line(0).Inset(1, 0))
	e.drawToolbox(c, toolbox.Inset(1, 0))
	e.drawVerdict(c, stage.Line(-2))
	use := hint{actUse, s.Tool().String()}
	if s.IsPressed() {
		editorKeys.drawHints(e.app, c, stage.Line(-1), hint{actUse, "finish"}, hint{actBack, "cancel"})
		return
	}
	editorKeys.drawHints(e.app, c, stage.Line(-1), use, hint{actSave, "save"}, hint{actHold, "hold"}, hint{actErase, "erase"}, hint{actBack, "back"})
}

// verdictFits holds if the last survey was of a board of this size.
func (e *editorScreen) verdictFits() bool {
	if e.verdict.Board == nil {
		return false
	}
	rows, cols := e.verdict.Board.Size()
	return rows == e.sheet.Entry.Level.Rows && cols == e.sheet.Entry.Level.Cols
}

// content is what was drawn in a cell, or for floor what the last survey made of it.
func (e *editorScreen) content(at game.Cell) game.Content {
	switch drawn := e.sheet.At(at); {
	case drawn != game.Floor || !e.verdictFits():
		return drawn
	case e.verdict.Board.At(at) == game.Sealed:
		return game.Sealed
	case e.verdict.Board.IsBare(at):
		return game.Bare
	}
	return game.Floor
}

func (e *editorScreen) drawTitle(c canvas, line term.Rect) {
	rows, cols := e.sheet.Size()
	where := fmt.Sprintf("%v of %dx%d", e.sheet.Cursor(), rows, cols)
	left, right := line.Split(line.W - len(where))
	c.Text(right, where, c.Dim)
	left = c.Text(left, term.Fit(cmp.Or(e.sheet.Entry.Level.Name, "Untitled"), left.W-len(" unsaved ")), c.Accent)
	if e.sheet.IsUnsaved() {
		c.Text(left, " unsaved", c.Dim)
	}
}

func (e *editorScreen) drawToolbox(c canvas, r term.Rect) {
	var rows []hint
	for i, tool := range editor.Tools {
		rows = append(rows, hint{toolAction(i), tool.Name})
	}
	rows = append(rows, hint{actMirror, "mirror " + e.sheet.Mirror.String()}, hint{}, hint{actUndo, "undo"}, hint{actRedo, "redo"}, hint{},
		hint{actPlay, "play"}, hint{actWatch, "autopilot"}, hint{actSettings, "settings"}, hint{actCode, "code"}, hint{actNew, "new, maze"})
	r = r.Centre(r.W, len(rows))
	for i, row := range rows[:r.H] {
		keyStyle, style := c.Accent, c.Normal
		if i == int(e.sheet.Tool()) {
			keyStyle, style = c.Selected, c.Selected
		}
		rest := c.Text(r.Line(i), editorKeys.label(row.action)+" ", keyStyle)
		c.Text(rest, term.Pad(row.does, rest.W), style)
		c.OnClick(r.Line(i), func() { e.press(row.action) })
	}
}

func (e *editorScreen) drawVerdict(c canvas, line term.Rect) {
	switch {
	case e.news != "":
		c.Centred(line, e.news, c.Strong)
	case e.judging != nil && e.sheet.Entry.Level.Rows*e.sheet.Entry.Level.Cols > slowCells:
		c.Centred(line, fmt.Sprintf("finding the longest cycle: %d%%", e.judging.Percent()), c.Dim)
	case e.verdict.Winnable:
		c.Centred(line, e.verdict.Line, c.Accent)
	default:
		c.Centred(line, e.verdict.Line, c.Bad)
	}
}
