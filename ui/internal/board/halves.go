package board

import (
	"cmp"

	"github.com/gdamore/tcell/v2"
)

// drawRaster puts pixels on the canvas, two to a character. The frame is left alone but for walls and a crash.
func (c Canvas) drawRaster(r *raster) {
	frame := r.inside.Inset(-1, -1)
	for y := frame.Y; y < frame.Y+frame.H; y++ {
		for x := frame.X; x < frame.X+frame.W; x++ {
			upper, lower := r.under(point{x, y})
			if r.inside.Holds(x, y) || upper.showsOnFrame() || lower.showsOnFrame() {
				glyph, style := c.look.pair(upper, lower)
				c.Glyph(x, y, glyph, style)
			}
		}
	}
}

func (p pixel) showsOnFrame() bool { return p.mark == wallMark || p.mark == crashMark }

// pair returns the character for two pixels.
func (l *look) pair(upper, lower pixel) (rune, tcell.Style) {
	shown := max(upper.mark, lower.mark)
	// A blank takes the style of the lines or the eyes beside it, as each change of style is many bytes.
	switch {
	case upper.glyph != 0:
		return upper.glyph, upper.style
	case lower.glyph != 0:
		return lower.glyph, lower.style
	case upper.blank != 0 || lower.blank != 0:
		return l.rimPair(upper, lower)
	case upper == lower && shown == noMark:
		return ' ', l.cycleStyle().Background(upper.colour)
	case upper == lower && shown == headMark && l.solid:
		return ' ', l.face(upper.colour)
	case l.hasColouredBlocks() && !shown.isTexture():
		return colouredPair(upper.withoutTexture(), lower.withoutTexture())
	}
	return l.shapedPair(upper, lower)
}

// isTexture reports whether a mark is a glyph on the floor, and no block of colour.
func (m mark) isTexture() bool { return m >= dotMark && m <= shadeMark }

func (p pixel) withoutTexture() pixel {
	if p.mark.isTexture() {
		return pixel{colour: p.behind}
	}
	return p
}

// colouredPair leaves all that it can to the background, as some fonts' blocks fall short of the edge.
func colouredPair(upper, lower pixel) (rune, tcell.Style) {
	over := tcell.StyleDefault.Foreground(upper.colour)
	under := tcell.StyleDefault.Foreground(lower.colour)
	switch {
	case upper == lower && (upper.mark == bodyMark || upper.mark == rivalMark):
		return '█', over.Background(upper.colour) // so that a snake is whole as text, too
	case upper.colour == lower.colour:
		return ' ', tcell.StyleDefault.Background(upper.colour)
	case lower.colour == tcell.ColorDefault:
		return '▀', over
	case upper.mark > lower.mark && upper.colour != tcell.ColorDefault:
		// As the background, a thing would show in that gap as a stray line.
		return '▀', over.Background(lower.colour)
	}
	return '▄', under.Background(upper.colour)
}

// Which of a character's pixels have a mark.
const (
	upperHalf = 1 + iota
	lowerHalf
	bothHalves
)

// shapedPair tells marks apart by their glyphs, as the two pixels cannot each have a colour.
func (l *look) shapedPair(upper, lower pixel) (rune, tcell.Style) {
	shown, other := upper, lower
	which := upperHalf
	if lower.mark > upper.mark {
		shown, other = lower, upper
		which = lowerHalf
	}
	if l.halvesOf(upper) == l.halvesOf(lower) {
		which = bothHalves
	}
	style := tcell.StyleDefault.Foreground(shown.colour)
	glyph := l.halvesOf(shown)[which]
	if other.mark == noMark {
		return glyph, style.Background(cmp.Or(shown.behind, other.colour))
	}
	return glyph, style.Background(shown.behind)
}

func (l *look) halvesOf(p pixel) [4]rune {
	if p.dots != "" {
		return [4]rune([]rune(" " + p.dots))
	}
	return l.halves[p.mark]
}
