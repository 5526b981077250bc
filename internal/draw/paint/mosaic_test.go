package paint_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/draw/scene"
)

func TestAMosaicIsPaintedInItsOwnColours(t *testing.T) {
	m := &game.Mosaic{Page: color.NRGBA{250, 240, 230, 255}, Rows: slices.Repeat([]string{strings.Repeat("a", 8) + "9_9" + strings.Repeat("a", 9)}, 9)}
	for i := range game.MosaicMarks { // as many as there can be
		m.Colours = append(m.Colours, color.NRGBA{uint8(220 - 6*i), 30, uint8(6 * i), 255})
	}
	g, err := game.New(game.Level{
		Rows: 9, Cols: 20, Start: game.Cell{Row: 1, Col: 16}, Length: 16, Mosaic: m,
		Walls: []game.Cell{{Row: 9, Col: 1}}, Things: game.Lay(game.Apple, game.Cell{Row: 6, Col: 16}),
	}, 0)
	if err != nil {
		t.Fatal(err)
	}
	palette := looks.PaletteOf("garden", 256, false).For(m)
	for _, size := range []int{3, 10} {
		img := paint.NewPainter(palette, size).Paint(new(scene.Of(&g.Board)))
		at := func(row, col int) color.Color { return img.At(col*size-size/2-1, row*size-size/2-1) }
		for what, pair := range map[string][2]color.Color{
			"the first colour": {at(1, 7), m.Colours[0]},
			"the last colour":  {at(1, 9), m.Colours[35]},
			"a corridor":       {at(1, 10), color.NRGBA{220, 212, 204, 255}},
			"floor":            {at(5, 2), color.NRGBA{246, 209, 196, 255}},
			"a wall":           {at(9, 1), m.Page},
		} {
			if pair[0] != pair[1] {
				t.Errorf("at %d pixels, %s is %v, and not %v", size, what, pair[0], pair[1])
			}
		}
		// Below the head and the apple there is only their ring.
		for row, colour := range map[int]int{1: palette.Snakes[0].Head, 6: palette.Apple} {
			below := img.Pix[img.PixOffset(0, row*size):img.PixOffset(0, (row+1)*size)]
			if !slices.Contains(below, uint8(img.Palette.Index(looks.RGB(colour)))) {
				t.Errorf("at %d pixels, there is no ring in row %d", size, row)
			}
		}
	}
}
