package board

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

func TestAMosaicIsSeenWholeAndInColour(t *testing.T) {
	red, blue := color.NRGBA{200, 0, 0, 255}, color.NRGBA{0, 0, 200, 255}
	for _, cols := range []int{12, 60, 100, 186} {
		row := strings.Repeat("a", cols/2) + strings.Repeat("b", cols/2)
		mosaic := &game.Mosaic{Page: color.NRGBA{255, 255, 255, 255}, Colours: []color.NRGBA{red, blue}, Rows: slices.Repeat([]string{row}, 6)}
		level := game.Level{Rows: 6, Cols: cols, Start: cell(1, cols), Length: cols, Mosaic: mosaic, Things: game.Lay(game.Apple, cell(6, 2))}
		picture := play(t, level, "D"+strings.Repeat("L", cols/2+1)+"DRRRRR")
		c, screen := newScreen(t, rich, 80, 24)
		view := View{Whole: true}
		frame := view.Draw(c, &picture, c.Window)
		shown := text(c, frame)
		c.Flush()
		cells, _, _ := screen.GetContents()
		for _, want := range []tcell.Color{tcell.FromImageColor(blue), tcell.NewRGBColor(247, 217, 217)} {
			has := func(cell tcell.SimCell) bool {
				front, back, _ := cell.Style.Decompose()
				return front == want || back == want
			}
			if !slices.ContainsFunc(cells, has) {
				t.Errorf("%d columns have no %v", cols, want)
			}
		}
		if view.IsTiny() && (!strings.Contains(shown, "▶") || !strings.Contains(shown, "●")) {
			t.Errorf("%d columns lack a head or an apple:\n%s", cols, shown)
		}
		if view.cols != cols || cols > 78 && frame.W != 80 {
			t.Errorf("%d of %d columns are in %v", view.cols, cols, frame)
		}
	}
}
