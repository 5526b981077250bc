package round

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// notes are what is said beside a board, or below it if there is no room.
type notes struct {
	title     string
	style     tcell.Style // of the title
	sentences []string
	caption   string // all of that in one line
}

// drawSide puts the notes at the top of the board's right, and the legend at the bottom.
func (v *viewer) drawSide(c screen.Canvas, picture *scene.Scene, n notes) {
	const mostWidth = 26
	frame := v.pane.frame
	side := term.Rect{X: frame.X + frame.W + 1, Y: frame.Y, H: frame.H}
	side.W = min(c.Window.W-side.X-1, mostWidth)
	if side.H < 18 {
		side.Y, side.H = v.pane.area.Y, v.pane.area.H
	}
	legend := v.pane.view.Legend(c, picture)
	lines := term.Wrap(n.title, side.W)
	titled := len(lines)
	for _, sentence := range n.sentences {
		lines = append(lines, "")
		lines = append(lines, term.Wrap(sentence, side.W)...)
	}
	if len(lines) >= side.H {
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	}
	for i, line := range lines[:min(len(lines), side.H-1)] {
		style := c.Normal
		if i < titled {
			style = n.style
		}
		c.Text(side.Line(i+1), line, style)
	}
	if len(lines)+len(legend)+3 <= side.H {
		board.DrawLegendColumn(c, side.Rows(side.H-len(legend)-1, 1), legend)
	}
}

// drawCaption is drawSide for under the board. The legend goes above.
func (v *viewer) drawCaption(c screen.Canvas, picture *scene.Scene, n notes) {
	style := c.Dim
	if v.tape.IsAtEnd() {
		style = n.style
	}
	v.pane.drawCaption(c, n.caption, style)
	above := max(v.pane.frame.Y-v.pane.area.Y-1, 0)
	board.DrawLegendLine(c, v.pane.area.Line(above), v.pane.view.Legend(c, picture))
}
