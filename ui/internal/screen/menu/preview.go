package menu

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A preview shows the level that is selected in a list.
type preview struct {
	view  board.View
	scene *scene.Scene // nil until it is drawn
	row   int
}

// splitForPreview returns a place for a list, and one for a preview if there is room.
func splitForPreview(area term.Rect) (list, beside term.Rect) {
	if area.W < 60 {
		return area, term.Rect{}
	}
	list, beside = area.Split(26)
	return list, beside.Inset(1, 0)
}

func (p *preview) draw(c screen.Canvas, area term.Rect, row int, level game.Level) {
	if p.scene == nil || p.row != row {
		start, err := scene.OfLevel(level)
		if err != nil {
			return
		}
		*p = preview{scene: &start, row: row}
	}
	p.view.Draw(c, p.scene, area)
}

// drawWithText has a title above the level, and below it what it is about and the terms for its stars.
func (p *preview) drawWithText(c screen.Canvas, area term.Rect, row int, entry levels.Entry, title, terms string) {
	if area.W == 0 {
		return
	}
	c.Centred(area.Line(0), title, c.Accent)
	p.draw(c, area.Rows(1, 4), row, entry.Level)
	c.Lines(area.Rows(area.H-4, 2), term.WrapEvenly(entry.About, area.W), c.Normal)
	c.Lines(area.Rows(area.H-2, 0), term.WrapEvenly(terms, area.W), c.Dim)
}
