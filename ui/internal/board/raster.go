package board

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// A mark is what a pixel shows. Where one character must stand for two pixels
// without colour, the later mark wins.
type mark uint8

const (
	noMark mark = iota
	dotMark
	ringMark // of a bare cell, where that is more than a pixel
	smallChessMark
	shadeMark
	bareMark
	holeMark // a pupil or an open mouth
	ghostMark
	pathMark
	leftOutMark
	wallMark
	fixtureMark
	returnMark // a body one pixel wide that goes left or up, so that lanes do not merge
	bodyMark
	rivalMark
	markerMark
	foodMark
	shapeMark // a thing that is known by its outline
	headMark
	crashMark
	marks
)

type pixel struct {
	mark   mark
	colour tcell.Color
	dots   string // of a thing, in place of its mark's halves

	glyph rune // if it has one, that takes the whole character
	style tcell.Style

	blank  pixelSides  // at the rim of a round thing, the side that it leaves free
	behind tcell.Color // what shows there
}

func (l *look) pixel(m mark, colour int) pixel { return pixel{mark: m, colour: l.Colour(colour)} }

// drawnAs returns a pixel that is a whole character in its colour.
func (p pixel) drawnAs(glyph rune, background tcell.Color) pixel {
	p.glyph = glyph
	p.style = tcell.StyleDefault.Foreground(p.colour).Background(background)
	return p
}

// A point is the place of a pixel, or of a character.
type point struct{ x, y int }

func (p point) plus(x, y int) point { return point{p.x + x, p.y + y} }

func (p point) moved(d game.Direction, distance int) point {
	step := game.Cell{}.Next(d)
	return p.plus(distance*step.Col, distance*step.Row)
}

// A raster is the pixels of some characters, two to each, and those of a frame round them.
// Pixel (0,0) is the first inside the frame.
type raster struct {
	inside term.Rect
	pixels []pixel
}

func (r *raster) reset(inside term.Rect) {
	r.inside = inside
	count := (inside.W + 2) * 2 * (inside.H + 2)
	r.pixels = slices.Grow(r.pixels[:0], count)[:count]
	clear(r.pixels)
}

func (r *raster) holds(at point) bool {
	return at.x >= -1 && at.x <= r.inside.W && at.y >= -2 && at.y < 2*r.inside.H+2
}

func (r *raster) index(at point) int { return (at.y+2)*(r.inside.W+2) + at.x + 1 }

func (r *raster) at(at point) pixel {
	if !r.holds(at) {
		return pixel{}
	}
	return r.pixels[r.index(at)]
}

// under returns the two pixels of a character of the window.
func (r *raster) under(character point) (upper, lower pixel) {
	at := point{character.x - r.inside.X, 2 * (character.y - r.inside.Y)}
	return r.at(at), r.at(at.plus(0, 1))
}

// markUnder returns the later mark of those two.
func (r *raster) markUnder(character point) mark {
	upper, lower := r.under(character)
	return max(upper.mark, lower.mark)
}

// isOpen reports whether both are only floor.
func (r *raster) isOpen(character point) bool { return r.markUnder(character) <= bareMark }

// isFloor reports whether a pixel is only floor. The board's last row may share the frame's characters.
func (r *raster) isFloor(at point) bool {
	isOnBoard := at.x >= 0 && at.x < r.inside.W && at.y >= 0 && at.y <= 2*r.inside.H
	return isOnBoard && r.at(at).mark <= bareMark
}

func (r *raster) set(at point, ink pixel) {
	if r.holds(at) {
		r.pixels[r.index(at)] = ink
	}
}

// setOnFloor paints a pixel only if all of its character is floor.
func (r *raster) setOnFloor(at point, ink pixel) {
	if r.isFloor(at) && r.isFloor(point{at.x, at.y ^ 1}) {
		r.set(at, ink)
	}
}

func (r *raster) fill(corner point, w, h int, ink pixel) {
	for y := range h {
		for x := range w {
			r.set(corner.plus(x, y), ink)
		}
	}
}
