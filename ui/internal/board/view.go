// Package board draws a [scene.Scene] in characters, in every theme and at every scale,
// or as an image on a terminal that shows those.
package board

import (
	"image"
	"iter"
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// A scale is the side of a cell in pixels. A pixel is a column wide and half a row high, and so square.
const (
	dotScale     = 1 // a pixel a cell, and scrolling if that is still too large
	glyphScale   = 2 // two characters a cell
	blurScale    = 6 // the least at which whole characters can still show lanes apart
	largestScale = 9

	largestWholeScale = 6 // for a view with WholeCells
	largestASCIIScale = 8
)

// A View shows a scene as large as it fits. It remembers only where it last drew, and how far it has scrolled.
type View struct {
	Follows int // the seat whose head stays in sight

	// Fast keeps the large scales even. Then a Blurred snake, which moves too
	// fast for curves to be seen, can be whole characters.
	Fast, Blurred bool

	// WholeCells is for the editor. Cells are whole characters, so that the
	// mouse can tell them apart, and the view scrolls with the first cursor.
	WholeCells bool

	// Whole shrinks a board that is too large to several cells a pixel, in place of scrolling it.
	Whole bool

	isASCII    bool // as last drawn
	found      findings
	stride     float64 // the side of a pixel in cells, if the board is shrunk
	scale      int
	inside     term.Rect // what the frame encloses
	top, left  int       // how many rows and columns are scrolled off
	rows, cols int       // how many are in view
	pixels     raster    // kept only to save allocating it for each frame

	character image.Point // in real pixels, as last drawn; zero if there are no images
	cellSize  int         // in real pixels, or 0 if the board is in glyphs
}

// Size returns how much of an area the board takes, with its frame.
func (v *View) Size(s *scene.Scene, area term.Rect) (w, h int) {
	inside := area.Inset(1, 1)
	v.measure(s, inside)
	w, h = v.extent(s, v.scale)
	if v.IsImage() {
		w, h = v.imageExtent(s)
	}
	if v.isShrunk() {
		w = v.shrunk(s.Cols)
		h = divideUp(v.shrunk(s.Rows), 2)
	}
	if v.WholeCells {
		w = min(w, inside.W/v.scale*v.scale)
	}
	return min(w+2, area.W), min(h+2, area.H)
}

// FitsIn reports whether all of the board can be shown in an area.
func (v *View) FitsIn(s *scene.Scene, area term.Rect) bool {
	inside := area.Inset(1, 1)
	size := v.cellSizeFor(s, inside)
	if size > 0 {
		room := v.roomForCells(inside)
		return s.Cols*size <= room.X && s.Rows*size <= room.Y
	}
	return v.fits(s, v.smallestScale(), inside)
}

// IsTiny reports whether a cell is a single pixel, as last measured, so that a mark looks like the snake.
func (v *View) IsTiny() bool { return v.scale == dotScale }

// Slides reports whether the view, as last measured, can show a part of a move.
func (v *View) Slides() bool {
	if v.IsImage() {
		return v.cellSize >= leastRoundCell
	}
	return v.scale > glyphScale && v.hasShapes()
}

// hasShapes reports whether the board is pixel art, as last measured.
func (v *View) hasShapes() bool { return v.scale > dotScale && !v.hasSquares() }

// hasSquares reports whether large cells are whole characters. ASCII has no halves to make curves of.
func (v *View) hasSquares() bool { return v.WholeCells || v.isASCII }

// Position returns the character in the middle of a cell. One that is out of view is on the frame.
func (v *View) Position(at game.Cell) (x, y int) {
	if v.IsImage() {
		return v.imagePosition(at)
	}
	in := v.inside
	middle := v.middleCharacter(at)
	return min(max(middle.x, in.X-1), in.X+in.W), min(max(middle.y, in.Y-1), in.Y+in.H)
}

// Surroundings returns the characters that a thing in a cell may touch, and perhaps a few more.
func (v *View) Surroundings(at game.Cell) term.Rect {
	x, y := v.Position(at)
	return term.Rect{X: x, Y: y, W: 1, H: 1}.Inset(-divideUp(v.scale, 2), -divideUp(v.scale, 4))
}

// CellAt returns the cell under a character, which may be off the board, and whether that is in view.
// It is for glyphs. In a tiny view a character holds two cells, and this is the upper.
func (v *View) CellAt(x, y int) (at game.Cell, inView bool) {
	scale := max(v.scale, dotScale) // a click may come before the first frame
	at.Row = v.top + 1 + v.unshrunk(divideDown(2*(y-v.inside.Y), scale))
	at.Col = v.left + 1 + v.unshrunk(divideDown(x-v.inside.X, scale))
	return at, v.shows(at)
}

func divideDown(a, b int) int { return int(math.Floor(float64(a) / float64(b))) }

func divideUp(a, b int) int { return (a + b - 1) / b }

func (v *View) measure(s *scene.Scene, inside term.Rect) {
	v.cellSize = v.cellSizeFor(s, inside)
	if v.IsImage() {
		v.scale = divideUp(v.cellSize, v.character.X) // by which it may be tiny
		v.stride = 1
		return
	}
	v.scale = v.scaleFor(s, inside)
	v.stride = v.strideFor(s, inside)
}

func (v *View) smallestScale() int {
	if v.WholeCells {
		return glyphScale
	}
	return dotScale
}

func (v *View) scaleFor(s *scene.Scene, inside term.Rect) int {
	for scale := largestScale; scale > v.smallestScale(); scale-- {
		if v.allows(scale) && v.fits(s, scale, inside) {
			return scale
		}
	}
	return v.smallestScale()
}

func (v *View) allows(scale int) bool {
	isEven := scale%2 == 0
	if v.WholeCells {
		return isEven && scale <= largestWholeScale
	}
	if v.isASCII {
		return isEven && scale <= largestASCIIScale
	}
	return isEven || !v.Fast || scale < blurScale
}

func (v *View) fits(s *scene.Scene, scale int, inside term.Rect) bool {
	w, h := v.extent(s, scale)
	return w <= inside.W && h <= inside.H
}

// extent returns the characters that the whole board takes at a scale.
func (v *View) extent(s *scene.Scene, scale int) (w, h int) {
	if scale == dotScale {
		return s.Cols, divideUp(s.Rows, 2)
	}
	// An odd row of pixels at the bottom is only a gap, and shares the frame's characters.
	margin := v.margin(scale)
	return s.Cols*scale + margin, (s.Rows*scale + margin) / 2
}

// girths are the snake's at each scale. The wider ones are odd, for a tail's tip and a tongue in the middle.
var girths = [largestScale + 1]int{2: 1, 3: 2, 4: 3, 5: 3, 6: 5, 7: 5, 8: 7, 9: 7}

func (v *View) girth() int { return girths[v.scale] }

// margin returns the pixel that a board needs more if its cells share their gaps, to have one on every side.
func (v *View) margin(scale int) int {
	if scale == dotScale || v.hasSquares() {
		return 0
	}
	return girths[scale] + 2 - scale
}

// side returns the width of a cell with its share of the margin.
func (v *View) side() int { return v.scale + v.margin(v.scale) }

// corner returns the top left pixel of a cell.
func (v *View) corner(at game.Cell) point {
	if v.isShrunk() {
		return point{int(math.Floor(float64(at.Col-1) / v.stride)), int(math.Floor(float64(at.Row-1) / v.stride))}
	}
	return point{(at.Col - 1 - v.left) * v.scale, (at.Row - 1 - v.top) * v.scale}
}

func (v *View) shows(at game.Cell) bool {
	return at.Row > v.top && at.Row <= v.top+v.rows && at.Col > v.left && at.Col <= v.left+v.cols
}

// cells yields those in view, row by row. Of a shrunk board it yields one for each pixel.
func (v *View) cells() iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for row := range v.shrunk(v.rows) {
			for col := range v.shrunk(v.cols) {
				if !yield(game.Cell{Row: v.top + v.sample(row, v.rows), Col: v.left + v.sample(col, v.cols)}) {
					return
				}
			}
		}
	}
}
