package looks

import (
	"image/color"

	"github.com/snake/snake/game"
)

// How much of a cell's colour shows on a mosaic's page.
const (
	traceShare = 0.21 // of the snake, where the picture has no colour
	floorShare = 0.15
)

// For returns the palette in which to draw a mosaic, which may be nil. Walls are then its page.
// A theme that is dark where that is light, or the other way round, gives way to one that is not.
func (p Palette) For(m *game.Mosaic) Palette {
	if m == nil {
		return p
	}
	if isLight(m.Page) != isLight(RGB(p.Page)) {
		p = PaletteOf(AutoTheme, 256, isLight(m.Page))
	}
	page := Exact(m.Page)
	p.Mosaic, p.Page, p.Wall, p.Ground = m, page, page, [2]int{page, page}
	return p
}

func isLight(c color.NRGBA) bool { return color.GrayModel.Convert(c).(color.Gray).Y > 128 }

// A Paint is the colours of one cell of a mosaic: with the first snake on it, and without.
type Paint struct{ Snake, Floor color.NRGBA }

// PaintAt returns those of a cell of the palette's mosaic. The floor is a pale sketch of the picture.
func (p *Palette) PaintAt(at game.Cell) Paint {
	if colour, ok := p.Mosaic.At(at); ok {
		return p.paintOf(colour)
	}
	return p.trace()
}

// Paints returns all that [Palette.PaintAt] can.
func (p *Palette) Paints() []Paint {
	paints := []Paint{p.trace()}
	for _, colour := range p.Mosaic.Colours {
		paints = append(paints, p.paintOf(colour))
	}
	return paints
}

func (p *Palette) paintOf(colour color.NRGBA) Paint {
	// White on a white page would cut the snake in two.
	const leastFromPage = 60
	if distance(colour, p.Mosaic.Page) < leastFromPage {
		return p.trace()
	}
	return Paint{colour, Mix(p.Mosaic.Page, colour, floorShare)}
}

// trace is the paint of a corridor.
func (p *Palette) trace() Paint {
	page, grey := p.Mosaic.Page, RGB(p.Dim)
	return Paint{Mix(page, grey, traceShare), Mix(page, grey, traceShare/3)}
}
