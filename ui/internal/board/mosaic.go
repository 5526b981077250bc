package board

import (
	"image/color"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
)

// forMosaic returns the look in which to draw one, which may be nil. With few colours, glyphs keep the theme's.
func (l *look) forMosaic(m *game.Mosaic) *look {
	if m == nil {
		return l
	}
	if l.lastMosaic == nil || l.lastMosaic.imagePalette.Mosaic != m {
		other := *l
		other.imagePalette, other.painters, other.lastMosaic = l.imagePalette.For(m), map[int]*paint.Painter{}, nil
		if l.hasGround {
			other.Palette = other.imagePalette
		}
		l.lastMosaic = &other
	}
	return l.lastMosaic
}

func (l *look) isMosaic() bool { return l.Palette.Mosaic != nil }

// tiles is the style of a mosaic whose cells are a pixel or less. Each pixel is the mean of its cells.
type tiles struct{ *painter }

func (p tiles) draw() {
	p.view.pixels.reset(p.view.inside)
	for y := range p.view.shrunk(p.view.rows) {
		for x := range p.view.shrunk(p.view.cols) {
			colour := looks.Mix(p.along(x, float64(y)+0.25), p.along(x, float64(y)+0.75), 0.5)
			p.view.pixels.set(point{x, y}, pixel{colour: p.look.Colour(looks.Exact(colour))})
		}
	}
	dots(p).plotThings()
	border(p).paintFrame()
	p.canvas.drawRaster(&p.view.pixels)
	p.drawApples()
	dots(p).drawHeads()
}

// along returns the mean colour on a line across a column of pixels.
func (p tiles) along(x int, y float64) color.NRGBA {
	return looks.Mix(p.colourAt(float64(x)+0.25, y), p.colourAt(float64(x)+0.75, y), 0.5)
}

func (p tiles) colourAt(x, y float64) color.NRGBA {
	at := game.Cell{
		Row: min(p.view.top+1+int(y*p.view.stride), p.scene.Rows),
		Col: min(p.view.left+1+int(x*p.view.stride), p.scene.Cols),
	}
	seat, segment, isSnake := p.scene.SnakeAt(at)
	switch content := p.scene.Content(at); {
	case isSnake:
		return looks.RGB(p.withEffect(seat, segment, p.bandColour(seat, segment)))
	case content == game.Wall, content == game.Sealed:
		return p.scene.Mosaic.Page
	}
	return p.look.Palette.PaintAt(at).Floor
}

// drawApples gives each a whole character, as a pixel of any colour could be part of the picture.
func (p tiles) drawApples() {
	for at := range p.scene.SomeApples(mostPlotted) {
		p.stamp(at, "●", p.look.Ink(p.look.Palette.Apple).Background(p.look.Colour(p.look.Palette.Page)))
	}
}
