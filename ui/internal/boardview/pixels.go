package boardview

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
	bareMark
	ghostMark
	pathMark
	wallMark
	bodyMark
	rivalMark // where no beads fit, or no colour helps
	bonusMark
	appleMark
	headMark
	eyeMark
	marks
)

type pixel struct {
	mark   mark
	colour tcell.Color
}

// A raster is the pixels of a view, row by row.
type raster struct {
	w, h   int
	pixels []pixel
}

func (r *raster) reset(w, h int) {
	r.w, r.h, r.pixels = w, h, slices.Grow(r.pixels[:0], w*h)[:w*h]
	clear(r.pixels)
}

func (r *raster) set(x, y int, p pixel) {
	if x >= 0 && y >= 0 && x < r.w && y < r.h {
		r.pixels[y*r.w+x] = p
	}
}

func (r *raster) fill(x, y, w, h int, p pixel) {
	for i := range w * h {
		r.set(x+i%w, y+i/w, p)
	}
}

func ink(m mark, style tcell.Style) pixel {
	colour, _, _ := style.Decompose()
	return pixel{m, colour}
}

// paintDots gives each cell in view one pixel.
func (v *View) paintDots(c Canvas) {
	for row := range v.rows {
		for col := range v.cols {
			v.pixels.set(col, row, v.dot(c, game.Cell{Row: v.top + row + 1, Col: v.left + col + 1}))
		}
	}
	if rows, _ := v.Board.Size(); v.top+v.rows == rows && !v.Board.Rules().Wrap {
		v.pixels.fill(0, v.rows, v.cols, 1, ink(wallMark, c.wall)) // the half row above the frame
	}
}

func (v *View) dot(c Canvas, at game.Cell) pixel {
	b := v.Board
	_, onPath := v.overlay.path[at]
	switch i, isOwn := b.SegmentAt(at); {
	case b.At(at) == game.Body && !isOwn && at == b.Rival().Head():
		return pixel{rivalMark, c.rivalLook.headColour}
	case b.At(at) == game.Body && !isOwn:
		return pixel{rivalMark, c.rivalLook.body[0]}
	case b.At(at) == game.Body && i == 0:
		return pixel{headMark, v.segmentColour(c, 0, c.headColour)}
	case b.At(at) == game.Body:
		return pixel{bodyMark, v.segmentColour(c, i, c.lanes[way(b, at, b.Segment(i-1))])}
	case b.At(at) == game.Apple:
		return ink(appleMark, c.apple)
	case b.At(at) == game.Wall:
		return ink(wallMark, c.wall)
	case at == v.Bonus:
		return ink(bonusMark, c.bonus)
	case onPath:
		return ink(pathMark, c.path)
	case v.isGhost(at):
		return pixel{ghostMark, c.ash}
	case b.At(at) == game.Bare:
		return ink(bareMark, c.floor)
	case b.At(at) == game.Sealed:
		return pixel{}
	case !c.hasGround && at.Row%4 == 2 && at.Col%4 == 2:
		return ink(dotMark, c.floor)
	}
	// Large tiles show that the view has scrolled.
	return pixel{noMark, c.ground[((at.Row-1)/4+(at.Col-1)/4)%2]}
}

func (v *View) drawPixels(c Canvas) {
	r := &v.pixels
	for y := 0; y < r.h; y += 2 {
		for x := range r.w {
			upper, lower := r.pixels[y*r.w+x], r.pixels[(y+1)*r.w+x]
			glyph, style := v.shapedPair(c, upper, lower)
			if c.solid && !c.colourless && max(upper.mark, lower.mark) != dotMark {
				glyph, style = colouredPair(upper, lower)
			}
			c.Glyph(v.inside.X+x, v.inside.Y+y/2, glyph, style)
		}
	}
}

func colouredPair(upper, lower pixel) (rune, tcell.Style) {
	over, under := tcell.StyleDefault.Foreground(upper.colour), tcell.StyleDefault.Foreground(lower.colour)
	switch {
	case upper == lower && upper.mark == rivalMark:
		return '▌', over
	case upper.mark == rivalMark && lower.mark == noMark:
		return '▘', over.Background(lower.colour)
	case lower.mark == rivalMark && upper.mark == noMark:
		return '▖', under.Background(upper.colour)
	case upper.colour == lower.colour:
		return ' ', tcell.StyleDefault.Background(upper.colour)
	case lower.colour == tcell.ColorDefault:
		return '▀', over
	}
	// Some fonts leave a line free above the upper half block, which the background would show through.
	return '▄', under.Background(upper.colour)
}

func (v *View) shapedPair(c Canvas, upper, lower pixel) (rune, tcell.Style) {
	shown, which := upper, 1
	switch {
	case lower.mark > upper.mark:
		shown, which = lower, 2
	case lower.mark == upper.mark:
		which = 3
	}
	switch {
	case shown.mark == headMark && v.scale == smallest:
		return c.smallHeads[v.Board.Heading()], c.head
	case shown.mark == eyeMark:
		return 'o', c.head
	}
	return c.halves[shown.mark][which], tcell.StyleDefault.Foreground(shown.colour)
}
