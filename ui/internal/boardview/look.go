package boardview

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/ui/internal/term"
)

// A Display is what a terminal can show, and what its user has asked for.
type Display struct {
	Theme   string
	Colours int
	Light   bool // the background
	ASCII   bool
}

// A look is a theme and a set of glyphs, as one terminal can show them.
type look struct {
	*glyphs
	colourless bool

	floor, wall, head, apple, path, faintPath, bonus tcell.Style
	eyes, leaf, shine, ash                           tcell.Color
	ground                                           [2]tcell.Color
	hasGround                                        bool
	headColour                                       tcell.Color
	body                                             []tcell.Color
	lanes                                            [4]tcell.Color

	rivalLook *look
}

// Dress gives a canvas the look for a display.
func Dress(c *term.Canvas, d Display) Canvas {
	t := findTheme(d.Theme, d.Light)
	p := t.rich
	if d.Colours < 256 {
		p = t.basic
	}
	l, second := newLook(p, d), p
	second.head, second.body, second.lanes = p.rivalHead, p.rival[:], [4]int{p.rival[0], p.rival[0], p.rival[1], p.rival[1]}
	l.rivalLook = newLook(second, d)
	c.Styles = l.widgets
	c.Strong, c.Accent, c.Dim, c.Faint, c.Border = c.Normal.Bold(true), l.ink(p.accent).Bold(true), l.ink(p.dim), l.floor, l.wall
	c.Good, c.Bad = l.bonus, l.apple.Bold(true)
	c.Selected, c.Alarm = c.Accent.Reverse(true), l.apple.Reverse(true).Bold(true)
	return Canvas{c, l}
}

// rival returns the canvas in the look of a duel's second snake.
func (c Canvas) rival() Canvas { return Canvas{c.Canvas, c.rivalLook} }

func (l *look) colour(number int) tcell.Color {
	if number == terminalText || l.colourless {
		return tcell.ColorDefault
	}
	return tcell.PaletteColor(number)
}

func (l *look) ink(number int) tcell.Style { return tcell.StyleDefault.Foreground(l.colour(number)) }

func newLook(p palette, d Display) *look {
	l := &look{glyphs: &blockGlyphs, colourless: d.Colours < 8}
	if d.ASCII {
		l.glyphs = &asciiGlyphs
	}
	colour, ink := l.colour, l.ink
	l.floor, l.wall, l.apple, l.path = ink(p.floor), ink(p.wall), ink(p.apple), ink(p.path)
	l.headColour, l.bonus, l.faintPath = colour(p.head), ink(p.bonus).Bold(true), ink(p.thread)
	l.eyes, l.leaf, l.shine, l.ash = colour(p.eyes), colour(p.leaf), colour(p.shine), colour(p.ash)
	if l.hasGround = d.Colours >= 256 && !d.ASCII; l.hasGround {
		l.ground = [2]tcell.Color{colour(p.ground[0]), colour(p.ground[1])}
	}
	if l.head = ink(p.eyes).Background(l.headColour); l.colourless {
		l.head = tcell.StyleDefault.Reverse(true)
	}
	for d, number := range p.lanes {
		l.lanes[d] = colour(number)
	}
	for _, number := range p.body {
		l.body = append(l.body, colour(number))
	}
	for i := len(p.body) - 2; i > 0; i-- {
		l.body = append(l.body, l.body[i])
	}
	return l
}

// bodyColour is fixed when a segment is laid, so a move repaints only the ends of the snake.
func (l *look) bodyColour(laidAt int) tcell.Color {
	const band = 3
	return l.body[max(laidAt, 0)/band%len(l.body)]
}
