package board

import (
	"image"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

func imageCanvas(t *testing.T, w, h int) Canvas {
	c, _ := newScreen(t, rich, w, h)
	c.UseGraphics(term.Graphics{Protocol: term.Kitty, Character: image.Pt(8, 17)}, func(term.Protocol, string) {})
	c.Begin()
	return c
}

func TestAnImageKeepsToItsAreaAndShowsTheHead(t *testing.T) {
	for _, side := range []int{3, 18, 50, 100, 400} {
		level := game.Level{Rows: side, Cols: side + 5, Start: cell(side-1, side)}
		picture := play(t, level, "R")
		for height := range 24 {
			c := imageCanvas(t, 80, 24)
			area := term.Rect{W: 3 * height, H: height}
			view := View{Whole: height%2 == 1}
			frame := view.Draw(c, &picture, area)
			c.Flush()
			if !view.IsImage() {
				continue
			}
			if frame.X+frame.W > area.W || frame.Y+frame.H > area.H {
				t.Errorf("side %d: the frame %v is outside %v", side, frame, area)
			}
			if !view.inside.Holds(view.Position(picture.Snakes[0].Head())) {
				t.Errorf("side %d, in %v: the head is out of view", side, area)
			}
			if view.FitsIn(&picture, area) != (view.rows == picture.Rows && view.cols == picture.Cols) {
				t.Errorf("side %d, in %v: FitsIn does not say what was drawn", side, area)
			}
		}
	}
}

func TestTheUsualBoardGlidesButTheEditorKeepsGlyphs(t *testing.T) {
	picture := play(t, game.Level{Rows: 18, Cols: 30}, "R")
	c := imageCanvas(t, 80, 24)
	editor := View{WholeCells: true}
	editor.Draw(c, &picture, c.Window)
	if editor.IsImage() || c.MustRedo() {
		t.Error("the editor has an image")
	}
	var view View
	view.Draw(c, &picture, c.Window.Rows(1, 1))
	if !view.IsImage() || !view.Slides() || !c.MustRedo() {
		t.Errorf("image: %v, slides: %v, laid out again: %v", view.IsImage(), view.Slides(), c.MustRedo())
	}
}
