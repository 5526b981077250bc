package board

import (
	"image/color"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/ui/internal/style"
	"github.com/snake/snake/ui/internal/term"
)

// A Display is what a terminal can show, and what its user has asked for.
type Display struct {
	Theme   string
	Snake   color.NRGBA // or zero for the theme's
	Colours int
	Light   bool // the background
	ASCII   bool

	Background color.NRGBA // the terminal's, or zero if it has not said
	PaintsPage bool        // in the theme's own colours
}

// A Canvas is a frame with the look in which to draw on it.
type Canvas struct {
	*term.Canvas
	look *look
}

// A look is a theme and a set of glyphs, as one terminal can show them.
type look struct {
	*glyphs
	style.Inks
	features  features
	hasGround bool // the floor can be tiled in two shades

	// These are for images.
	imagePalette looks.Palette
	page         color.NRGBA
	painters     map[int]*paint.Painter // by the size of a cell

	lastMosaic *look // kept for its painters
}

// NewCanvas gives a canvas the look for a display.
func NewCanvas(c *term.Canvas, d Display) Canvas {
	palette := looks.PaletteOf(d.Theme, d.Colours, d.Light).Dyed(d.Snake, min(d.Colours, 256))
	l := &look{
		glyphs:    &blockGlyphs,
		Inks:      style.Inks{Palette: palette, IsColourless: d.Colours < 8, IsOnLight: d.Light},
		features:  basicFeatures,
		hasGround: d.Colours >= 256 && !d.ASCII,

		imagePalette: looks.PaletteOf(d.Theme, 256, d.Light).Dyed(d.Snake, looks.AllColours),
		page:         d.Background,
		painters:     map[int]*paint.Painter{},
	}
	c.Page = tcell.StyleDefault
	if d.PaintsPage && !l.IsColourless {
		c.Page = l.Ink(l.Palette.Text).Background(l.Colour(l.Palette.Page))
		l.page = looks.RGB(l.Palette.Page)
		l.IsOnLight = l.page.G > 128
	}
	if l.page.A == 0 {
		l.page, _, _ = paint.Surround(l.imagePalette)
	}
	if l.hasGround {
		l.features = richFeatures
	}
	if d.ASCII {
		l.glyphs = &asciiGlyphs
	}
	c.Styles = l.Styles(d.ASCII)
	return Canvas{c, l}
}

// Side returns the style for text about a seat.
func (c Canvas) Side(seat int) tcell.Style { return c.look.StrongInk(c.look.skin(seat).Body[0]) }

// Racer returns the style for text about a lane of a race, counting from the last.
func (c Canvas) Racer(fromLast int) tcell.Style {
	return c.look.StrongInk(c.look.Palette.Racers()[fromLast])
}

// Band returns the style of the first snake's segment that was laid at a move.
func (c Canvas) Band(laidAt int) tcell.Style { return c.look.Ink(c.look.skin(0).Band(laidAt)) }

// Swatch returns a piece of a seat's snake.
func (c Canvas) Swatch(seat int) string {
	return c.look.body(seat).swatch
}

// isRival reports whether a seat's snake is the second, which has colours of its own, and stripes.
func isRival(seat int) bool { return seat > 0 }

func (l *look) body(seat int) *bodyGlyphs {
	if isRival(seat) {
		return &l.rival
	}
	return &l.first
}

// hasColouredBlocks reports whether the two halves of a character can each have a colour.
func (l *look) hasColouredBlocks() bool { return l.solid && !l.IsColourless }

func (l *look) skin(seat int) *looks.Skin {
	if isRival(seat) {
		return &l.Palette.Snakes[1]
	}
	return &l.Palette.Snakes[0]
}

// face returns the style of eyes on a head of some colour.
func (l *look) face(head tcell.Color) tcell.Style {
	if l.IsColourless {
		return tcell.StyleDefault.Reverse(true)
	}
	return l.Ink(l.Palette.Eyes).Background(head)
}
