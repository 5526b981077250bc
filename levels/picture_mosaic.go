package levels

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/soniakeys/quant/mean"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/raster"
)

// Mosaic returns the level in which the snake paints an image, even one that looks like a maze. The name is as for [Read].
func (o Options) Mosaic(name string, img image.Image) (Entry, error) {
	s := source{name: name}
	shape, isDrawn := raster.FindShape(img, o.Invert)
	switch {
	case !isDrawn && shape.IsPhotograph:
		return Entry{}, s.errorf(0, "a photograph has no ground for --invert to make floor")
	case !isDrawn:
		return Entry{}, s.errorf(0, "the picture is blank; it needs a shape or a maze that stands out from its ground")
	case o.Rows == 0 && o.Cols == 0:
		o.Cols, o.Rows = shape.Size()
	case min(o.Rows, o.Cols) < 2 || max(o.Rows, o.Cols) > game.MaxSide:
		return Entry{}, s.errorf(0, "the board is %dx%d; each side must be from 2 to %d", o.Rows, o.Cols, game.MaxSide)
	}
	floor, colours := shape.Lay(o.Cols, o.Rows)
	if floor.Count() == 0 {
		return Entry{}, s.errorf(0, "the picture has only specks; it needs a shape or a maze that stands out from its ground")
	}
	level := levelOf(floor, true)
	level.Mosaic = mosaicOf(colours, shape.Page)
	return s.pictureEntry(level, fmt.Sprintf("a mosaic of %dx%d cells; --size changes that", o.Rows, o.Cols))
}

// mosaicOf has a cell for each pixel, in the nearest of the few colours that suit the opaque ones best.
func mosaicOf(cells *image.RGBA, page color.RGBA) *game.Mosaic {
	opaque := image.NewRGBA(image.Rectangle{})
	for pixel := range slices.Chunk(cells.Pix, 4) {
		if pixel[3] != 0 {
			opaque.Pix = append(opaque.Pix, pixel...)
		}
	}
	opaque.Stride, opaque.Rect = len(opaque.Pix), image.Rect(0, 0, len(opaque.Pix)/4, 1)
	palette := mean.Quantizer(len(game.MosaicMarks)).Paletted(opaque).Palette
	m := &game.Mosaic{Page: color.NRGBA(page)}
	for _, c := range palette {
		m.Colours = append(m.Colours, color.NRGBAModel.Convert(c).(color.NRGBA))
	}
	for y := range cells.Rect.Dy() {
		row := make([]byte, cells.Rect.Dx())
		for x := range row {
			row[x] = game.NoColour
			if c := cells.RGBAAt(x, y); c.A != 0 {
				row[x] = game.MosaicMarks[palette.Index(c)]
			}
		}
		m.Rows = append(m.Rows, string(row))
	}
	return m
}
