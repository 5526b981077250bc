package board

import (
	"image"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// On a terminal that shows images, a board is one. The sizes here are in its real pixels.
const (
	leastRoundCell = 4     // below it the painter has only squares, which do not glide
	mostImageCells = 25000 // that can be painted well within a frame's time
	widestCell     = 7     // in characters
)

// adopt takes over what a canvas can show. Screens measure a view before they draw it,
// so if that is news the frame has to be laid out again.
func (v *View) adopt(c Canvas) {
	v.isASCII = !c.look.solid
	if !v.WholeCells && v.character != c.Character() {
		v.character = c.Character()
		c.Redo()
	}
}

// IsImage reports whether the view, as last measured, is drawn in the terminal's real pixels.
func (v *View) IsImage() bool { return v.cellSize > 0 }

// room returns the pixels of some characters.
func (v *View) room(r term.Rect) image.Point { return image.Pt(r.W*v.character.X, r.H*v.character.Y) }

func (v *View) borderWidth() int { return max(v.character.X*2/5, 1) }

// roomForCells keeps the border off the top and bottom of the frame, where captions would cut it.
func (v *View) roomForCells(inside term.Rect) image.Point {
	return v.room(inside).Sub(image.Pt(0, 2*v.borderWidth()))
}

// cellSizeFor returns the side of a cell of the image, or 0 if the board is for glyphs.
func (v *View) cellSizeFor(s *scene.Scene, inside term.Rect) int {
	room := v.roomForCells(inside)
	if room.X <= 0 || room.Y <= 0 {
		return 0
	}
	size := min(room.X/s.Cols, room.Y/s.Rows, widestCell*v.character.X)
	isQuick := s.Rows*s.Cols <= mostImageCells
	scrolling := v.character.X * 3 / 2
	switch {
	case isQuick && size >= max(v.character.X*2/3, leastRoundCell):
		return size
	case isQuick && v.Whole:
		return size
	case v.Whole || min(room.X, room.Y) < scrolling:
		return 0
	case v.fits(s, dotScale, inside): // all of it in glyphs is better than a part
		return 0
	}
	return scrolling
}

// cellsIn returns how many rows and columns of the image some characters hold.
func (v *View) cellsIn(s *scene.Scene, inside term.Rect) (rows, cols int) {
	room := v.roomForCells(inside)
	return min(s.Rows, room.Y/v.cellSize), min(s.Cols, room.X/v.cellSize)
}

// imageExtent returns the characters that the whole board takes.
func (v *View) imageExtent(s *scene.Scene) (w, h int) {
	height := s.Rows*v.cellSize + 2*v.borderWidth()
	return divideUp(s.Cols*v.cellSize, v.character.X), divideUp(height, v.character.Y)
}

// imageBounds returns the pixels of the cells in view, counted from the corner of the frame.
func (v *View) imageBounds() image.Rectangle {
	size := image.Pt(v.cols, v.rows).Mul(v.cellSize)
	corner := v.room(v.inside).Sub(size).Div(2).Add(v.character)
	return image.Rectangle{corner, corner.Add(size)}
}

func (v *View) imageCorner(at game.Cell) image.Point {
	return image.Pt(at.Col-1-v.left, at.Row-1-v.top).Mul(v.cellSize).Add(v.imageBounds().Min)
}

// lineOf returns the line of the window that has a row of the image.
func (v *View) lineOf(y int) int { return v.inside.Y - 1 + y/v.character.Y }

// imagePosition is [View.Position] for an image.
func (v *View) imagePosition(at game.Cell) (x, y int) {
	in := v.inside
	corner := v.imageCorner(at)
	x = in.X - 1 + (corner.X+v.cellSize/2)/v.character.X
	y = v.lineOf(corner.Y + v.cellSize/2)
	return onFrameIfOut(x, at.Col-v.left, v.cols, in.X, in.W), onFrameIfOut(y, at.Row-v.top, v.rows, in.Y, in.H)
}

// onFrameIfOut returns a place along one axis, unless it is that of a cell before the first in view or after the last.
func onFrameIfOut(place, cell, shown, start, length int) int {
	switch {
	case cell < 1:
		return start - 1
	case cell > shown:
		return start + length
	}
	return place
}

func (p *painter) drawImage(frame term.Rect) {
	p.view.found = p.find()
	p.canvas.Image(frame, p.look.painterOf(p.view.cellSize).PaintFrame(p.scene, paint.Frame{
		First: game.Cell{Row: p.view.top + 1, Col: p.view.left + 1},
		Board: p.view.imageBounds(),
		Page:  p.view.room(frame),
		Width: p.view.borderWidth(),
	}))
	border{p}.drawBearings(frame)
}

// painterOf keeps the painters of the last few sizes, as each has the cells that it has painted.
func (l *look) painterOf(cellSize int) *paint.Painter {
	const mostKept = 4
	if l.painters[cellSize] != nil {
		return l.painters[cellSize]
	}
	if len(l.painters) == mostKept {
		clear(l.painters)
	}
	l.painters[cellSize] = paint.NewPainterOn(l.page, l.imagePalette, cellSize)
	return l.painters[cellSize]
}
