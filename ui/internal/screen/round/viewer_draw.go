package round

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/pilots"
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

// drawSolo draws one snake's board with its overlay and its legend, the notes, the status and the footer.
// It leaves some rows free for a panel under the board, and returns them.
func (v *Viewer) drawSolo(c screen.Canvas, pilot pilots.Name, s status, n notes, panelHeight int) (panel term.Rect) {
	p := v.panes[0]
	picture := p.scene()
	p.addOverlay(picture, v.overlay, pilot)
	if pilot == pilots.Planner && picture.Cycle == nil && v.overlay.hasCycle() && !v.Tape.IsAtEnd() {
		n.sentences = append(n.sentences, "Just now it has no cycle to show.")
	}
	l := p.layOutWithNotes(c, picture, 2+panelHeight)
	drawStatus(c, l.status, p.round, s)
	p.draw(v.host, c, picture, l.board)
	v.drawFooter(c, l.stage)
	if l.side.W > 0 {
		p.drawNotesBeside(c, picture, n)
	}
	switch {
	case v.Tape.IsHeldUp():
		p.drawCaption(c, "Waiting for the pilot", c.Strong)
	case v.news != "":
		p.drawCaption(c, v.news, c.Strong)
	case l.side.W == 0:
		p.drawNotesBelow(c, picture, n)
	case !v.Tape.IsAtEnd():
		drawNews(c, p)
	}
	return printoutArea(l, panelHeight, 2)
}

// layOutWithNotes has a side only where that costs the board no whole step of its scale.
func (p *pane) layOutWithNotes(c screen.Canvas, picture *scene.Scene, footer int) layout {
	const sideWidth = 17
	room := c.Window.Rows(1, footer)
	narrower, _ := room.Split(room.W - sideWidth)
	w, _ := p.view.Size(picture, room)
	givesWay := picture.Mosaic == nil && (p.view.IsImage() || !p.view.FitsIn(picture, room))
	hasSide := w <= narrower.W || givesWay && room.W >= 4*sideWidth
	if hasSide && room.H >= 12 {
		return p.layOut(c, picture, sideWidth, footer)
	}
	return p.layOut(c, picture, 0, footer)
}

// drawNotesBeside puts the notes at the top of the board's right, and the legend at the bottom.
func (p *pane) drawNotesBeside(c screen.Canvas, picture *scene.Scene, n notes) {
	const mostWidth = 26
	frame := p.frame
	side := term.Rect{X: frame.X + frame.W + 1, Y: frame.Y, H: frame.H}
	side.W = min(c.Window.W-side.X-1, mostWidth)
	if side.H < 18 {
		side.Y, side.H = p.area.Y, p.area.H
	}
	legend := p.view.Legend(c, picture)
	lines := term.Wrap(n.title, side.W)
	titled := len(lines)
	for _, sentence := range n.sentences {
		lines = append(lines, "")
		lines = append(lines, term.Wrap(sentence, side.W)...)
	}
	if len(lines) >= side.H {
		lines = readable.NonEmpty(lines...)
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

// drawNotesBelow is drawNotesBeside for under the board. The legend goes above.
func (p *pane) drawNotesBelow(c screen.Canvas, picture *scene.Scene, n notes) {
	style := c.Dim
	if p.round.IsAtEnd() {
		style = n.style
	}
	p.drawCaption(c, n.caption, style)
	above := max(p.frame.Y-p.area.Y-1, 0)
	board.DrawLegendLine(c, p.area.Line(above), p.view.Legend(c, picture))
}
