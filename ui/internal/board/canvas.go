package board

import (
	"image/color"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/ui/internal/term"
)

// A Display is what a terminal can show, and what its user has asked for.
type Display struct {
	Theme   string
	Colours int
	Light   bool // the background
	ASCII   bool

	Background color.NRGBA // the terminal's, or zero if it has not said
	PaintsPage bool        // in the theme's own colours
}

// A Canvas is a frame with the look in which to draw on it.
type Canvas struct {
	*term.Canvas
	*look
}

// A look is a theme and a set of glyphs, as one terminal can show them.
type look struct {
	*glyphs
	palette    looks.Palette
	features   features
	colourless bool
	onLight    bool
	hasGround  bool // the floor can be tiled in two shades

	// These are for images.
	imagePalette looks.Palette
	page         color.NRGBA
	painters     map[int]*paint.Painter // by the size of a cell
}

// NewCanvas gives a canvas the look for a display.
func NewCanvas(c *term.Canvas, d Display) Canvas {
	l := &look{
		glyphs:     &blockGlyphs,
		palette:    looks.PaletteOf(d.Theme, d.Colours, d.Light),
		features:   basicFeatures,
		colourless: d.Colours < 8,
		onLight:    d.Light,
		hasGround:  d.Colours >= 256 && !d.ASCII,

		imagePalette: looks.PaletteOf(d.Theme, 256, d.Light),
		page:         d.Background,
		painters:     map[int]*paint.Painter{},
	}
	c.Page = tcell.StyleDefault
	if d.PaintsPage && !l.colourless {
		c.Page = l.ink(l.palette.Text).Background(l.colour(l.palette.Page))
		l.page = looks.RGB(l.palette.Page)
		l.onLight = l.page.G > 128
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
	c.Styles = l.textStyles()
	return Canvas{c, l}
}

// Side returns the style for text about a seat.
func (c Canvas) Side(seat int) tcell.Style { return c.strongInk(c.skin(seat).Body[0]) }

// Band returns the style of the first snake's segment that was laid at a move.
func (c Canvas) Band(laidAt int) tcell.Style { return c.ink(c.skin(0).Band(laidAt)) }

// Swatch returns a piece of a seat's snake.
func (c Canvas) Swatch(seat int) string {
	return c.body(seat).swatch
}

// isRival reports whether a seat's snake is the second, which has colours of its own, and stripes.
func isRival(seat int) bool { return seat > 0 }

func (l *look) body(seat int) *bodyGlyphs {
	if isRival(seat) {
		return &l.rival
	}
	return &l.first
}

func (l *look) textStyles() term.Styles {
	styles := l.widgets
	styles.Strong = styles.Normal.Bold(true)
	styles.Accent = l.strongInk(l.palette.Accent)
	styles.Dim = l.ink(l.palette.Dim)
	styles.Faint = l.ink(l.palette.Floor)
	styles.Border = l.ink(l.palette.Wall)
	styles.Good = l.strongInk(l.palette.Bonus)
	styles.Bad = l.strongInk(l.palette.Apple)
	styles.Selected = styles.Accent.Reverse(true)
	styles.Alarm = styles.Bad.Reverse(true)
	return styles
}

// colour returns the terminal's colour for a number in the palette.
func (l *look) colour(number int) tcell.Color {
	if number == looks.TextColour || l.colourless {
		return tcell.ColorDefault
	}
	return tcell.PaletteColor(number)
}

func (l *look) ink(number int) tcell.Style { return tcell.StyleDefault.Foreground(l.colour(number)) }

// strongInk is bold, unless that would make it too pale: terminals brighten the first eight colours.
func (l *look) strongInk(number int) tcell.Style {
	return l.ink(number).Bold(!l.onLight || l.colourless || number >= 8)
}

// hasColouredBlocks reports whether the two halves of a character can each have a colour.
func (l *look) hasColouredBlocks() bool { return l.solid && !l.colourless }

func (l *look) skin(seat int) *looks.Skin {
	if isRival(seat) {
		return &l.palette.Snakes[1]
	}
	return &l.palette.Snakes[0]
}

// face returns the style of eyes on a head of some colour.
func (l *look) face(head tcell.Color) tcell.Style {
	if l.colourless {
		return tcell.StyleDefault.Reverse(true)
	}
	return l.ink(l.palette.Eyes).Background(head)
}
