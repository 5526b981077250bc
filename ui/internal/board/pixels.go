package board

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

// A mark is what a pixel shows. Where one character must stand for two pixels
// without colour, the later mark wins.
type mark uint8

const (
	noMark mark = iota
	dotMark
	smallChessMark
	chessMark
	bareMark
	ghostMark
	pathMark
	leftOutMark
	wallMark
	padMark
	returnMark // a body one pixel wide that goes left or up, so that lanes do not merge
	bodyMark
	rivalMark // where no spots fit
	bonusMark
	appleMark
	largeAppleMark // which is known by its shape
	headMark
	eyeMark
	marks
)

type pixel struct {
	mark   mark
	colour tcell.Color

	blank  pixelSides  // at the rim of a round thing, the side that it leaves free
	behind tcell.Color // what shows there
}

func (l *look) pixel(m mark, colour int) pixel { return pixel{mark: m, colour: l.colour(colour)} }

// A point is the place of a pixel, or of a character.
type point struct{ x, y int }

func (p point) plus(x, y int) point { return point{p.x + x, p.y + y} }

func (p point) moved(d game.Direction, distance int) point {
	step := game.Cell{}.Next(d)
	return p.plus(distance*step.Col, distance*step.Row)
}

// A raster is the pixels of a view, row by row.
type raster struct {
	w, h   int
	pixels []pixel
}

func (r *raster) reset(w, h int) {
	r.w = w
	r.h = h
	r.pixels = slices.Grow(r.pixels[:0], w*h)[:w*h]
	clear(r.pixels)
}

func (r *raster) at(x, y int) pixel { return r.pixels[y*r.w+x] }

func (r *raster) holds(at point) bool { return at.x >= 0 && at.y >= 0 && at.x < r.w && at.y < r.h }

func (r *raster) set(at point, ink pixel) {
	if r.holds(at) {
		r.pixels[at.y*r.w+at.x] = ink
	}
}

func (r *raster) fill(corner point, w, h int, ink pixel) {
	for y := range h {
		for x := range w {
			r.set(corner.plus(x, y), ink)
		}
	}
}

func (p *painter) clearPixels() { p.pixels.reset(p.inside.W, 2*p.inside.H) }

// paintBottomWall fills the half row that an odd number of pixels leaves above the frame.
func (p *painter) paintBottomWall(width int) {
	if p.top+p.rows == p.scene.Rows && !p.scene.Wrap {
		below := p.shrunk(p.rows)*p.scale + p.margin(p.scale)
		p.pixels.fill(point{0, below}, width, 1, p.pixel(wallMark, p.palette.Wall))
		p.hasBottomWall = p.hasColouredBlocks() && below == p.pixels.h-1 && width == p.pixels.w
	}
}

// isOpen reports whether both pixels of a character in view are only floor.
func (p *painter) isOpen(at point) bool { return p.markAt(at) <= bareMark }

// markAt returns the later mark of the two pixels of a character in view.
func (p *painter) markAt(at point) mark {
	x := at.x - p.inside.X
	y := 2 * (at.y - p.inside.Y)
	return max(p.pixels.at(x, y).mark, p.pixels.at(x, y+1).mark)
}

// drawPixels puts the raster on the canvas, two pixels to a character.
func (p *painter) drawPixels() {
	for y := range p.inside.H {
		for x := range p.inside.W {
			glyph, style := p.pair(p.pixels.at(x, 2*y), p.pixels.at(x, 2*y+1))
			p.canvas.Glyph(p.inside.X+x, p.inside.Y+y, glyph, style)
		}
	}
}

func (p *painter) pair(upper, lower pixel) (rune, tcell.Style) {
	shown := max(upper.mark, lower.mark)
	// A blank takes the style of the lines or the eyes beside it, as each change of style is many bytes.
	switch {
	case upper.blank != 0 || lower.blank != 0:
		return rimPair(upper, lower)
	case upper == lower && shown == noMark:
		return ' ', p.cycleStyle().Background(upper.colour)
	case upper == lower && shown == headMark && p.hasColouredBlocks():
		return ' ', p.ink(p.palette.Eyes).Background(upper.colour)
	}
	isTexture := shown >= dotMark && shown <= chessMark
	if p.hasColouredBlocks() && !isTexture {
		return colouredPair(upper, lower)
	}
	return p.shapedPair(upper, lower)
}

func colouredPair(upper, lower pixel) (rune, tcell.Style) {
	over := tcell.StyleDefault.Foreground(upper.colour)
	under := tcell.StyleDefault.Foreground(lower.colour)
	switch {
	case upper.colour == lower.colour:
		return ' ', tcell.StyleDefault.Background(upper.colour)
	case lower.colour == tcell.ColorDefault:
		return '▀', over
	case upper.mark > lower.mark && upper.colour != tcell.ColorDefault:
		// Blocks fall short of the edge in some fonts. As the background, a thing would leave a stray line there.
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

func (p *painter) shapedPair(upper, lower pixel) (rune, tcell.Style) {
	shown := upper
	which := upperHalf
	switch {
	case lower.mark > upper.mark:
		shown = lower
		which = lowerHalf
	case lower.mark == upper.mark:
		which = bothHalves
	}
	switch {
	case shown.mark == headMark && p.IsTiny():
		return p.smallHeads[p.scene.Snakes[0].Heading], p.face(p.skin(0).Head)
	case shown.mark == eyeMark:
		return 'o', p.face(p.skin(0).Head)
	}
	return p.halves[shown.mark][which], tcell.StyleDefault.Foreground(shown.colour)
}
