package edit

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

const (
	toolboxWidth = 17
	slowCells    = 2500 // above which a survey takes long enough to show its progress
)

// Draw implements [screen.Screen].
func (e *Editor) Draw(c screen.Canvas) {
	side := 0
	if c.Window.W >= 60 {
		side = toolboxWidth
	}
	picture := e.scene()
	_, room := c.Window.Rows(1, 2).Split(side)
	w, h := e.view.Size(picture, room)
	stage := c.Stage(w+side, h+3)
	toolbox, area := stage.Rows(1, 2).Split(side)
	e.view.Draw(c, picture, area)
	e.drawTitle(c, stage.Line(0).Inset(1, 0))
	e.drawToolbox(c, toolbox.Inset(1, 0))
	e.drawVerdict(c, stage.Line(-2))
	e.host.DrawHints(c, stage.Line(-1), e.Keys())
}

func (e *Editor) scene() *scene.Scene {
	level := e.sheet.Entry.Level
	picture := &scene.Scene{
		Rows: level.Rows, Cols: level.Cols, Wrap: level.Rules.Wrap,
		Content: e.content,
		Things:  scene.ThingsOf(e.sheet.Particulars()),
		Snakes:  []scene.Snake{scene.Start(level.Start, level.Heading)},
		Cursors: e.sheet.Mirror.Images(e.sheet.Drawing, e.sheet.Cursor()),
	}
	if level.RivalStart != (game.Cell{}) {
		picture.Snakes = append(picture.Snakes, scene.Start(level.RivalStart, level.RivalHeading))
	}
	if e.verdictFits() && e.verdict.Course != nil && !e.hidesCycle {
		picture.Cycle = e.verdict.Course.Direction
	}
	return picture
}

// verdictFits holds if the last survey was of a board of this size.
func (e *Editor) verdictFits() bool {
	if e.verdict.Board == nil {
		return false
	}
	rows, cols := e.verdict.Board.Size()
	return rows == e.sheet.Entry.Level.Rows && cols == e.sheet.Entry.Level.Cols
}

// content is what was drawn in a cell, or for floor what the last survey made of it.
func (e *Editor) content(at game.Cell) game.Content {
	drawn := e.sheet.At(at)
	switch {
	case drawn != game.Floor || !e.verdictFits():
		return drawn
	case e.verdict.Board.At(at) == game.Sealed:
		return game.Sealed
	case scene.ContentOf(e.verdict.Board, at) == game.Bare:
		return game.Bare
	}
	return game.Floor
}

func (e *Editor) drawTitle(c screen.Canvas, line term.Rect) {
	rows, cols := e.sheet.Size()
	where := fmt.Sprintf("%v of %dx%d", e.sheet.Cursor(), rows, cols)
	left, right := line.Split(line.W - len(where))
	c.Text(right, where, c.Dim)
	left = c.Text(left, term.Fit(cmp.Or(e.sheet.Entry.Level.Name, "Untitled"), left.W-len(" unsaved ")), c.Accent)
	if e.sheet.IsUnsaved() {
		c.Text(left, " unsaved", c.Dim)
	}
}

func (e *Editor) drawToolbox(c screen.Canvas, r term.Rect) {
	type button struct {
		action key.Action
		label  string
	}
	var buttons []button
	for i, tool := range editor.Tools {
		buttons = append(buttons, button{toolAction(i), tool.Name})
	}
	buttons = append(buttons, []button{
		{actMirror, "mirror " + e.sheet.Mirror.String()},
		{actUndo, "undo"}, {actRedo, "redo"}, {},
		{actPlay, "play"}, {actWatch, "autopilot"}, {actSettings, "settings"}, {actCode, "code"}, {actNew, "new, maze"},
	}...)
	bindings := e.host.Whole(e.Keys()).Bindings
	r = r.Centre(r.W, len(buttons))
	for i, b := range buttons[:r.H] {
		keyStyle, style := c.Accent, c.Normal
		if i == int(e.sheet.Tool()) {
			keyStyle, style = c.Selected, c.Selected
		}
		rest := c.Text(r.Line(i), bindings.Label(b.action)+" ", keyStyle)
		c.Text(rest, term.Pad(b.label, rest.W), style)
		c.OnClick(r.Line(i), func() { e.host.Press(b.action) })
	}
}

func (e *Editor) drawVerdict(c screen.Canvas, line term.Rect) {
	switch {
	case e.news != "":
		c.Centred(line, e.news, c.Strong)
	case e.judging != nil && e.sheet.Entry.Level.Puzzle: // the last par may be wrong by now
		c.Centred(line, "finding the par", c.Dim)
	case e.judging != nil && e.sheet.Entry.Level.Rows*e.sheet.Entry.Level.Cols > slowCells:
		c.Centred(line, fmt.Sprintf("finding the longest cycle: %d%%", e.judging.Percent()), c.Dim)
	case e.verdict.Winnable:
		c.Centred(line, e.verdict.Line, c.Accent)
	default:
		c.Centred(line, e.verdict.Line, c.Bad)
	}
}
