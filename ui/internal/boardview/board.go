// Package boardview draws boards, in every theme and at every scale.
package boardview

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// A scale is the side of a cell in pixels. A pixel is a column wide and half a row high, and so square.
const (
	smallest  = 1 // a pixel a cell, and scrolling if that is still too large
	glyphed   = 2 // two characters a cell
	blurrable = 6 // the least at which whole characters can still show lanes apart
	largest   = 12
)

// A View draws a board as large as it fits.
type View struct {
	Board *game.Board
	Scene
	FollowsRival bool // when it scrolls

	overlay overlay

	scale     int
	top, left int // how many rows and columns are scrolled off
	rows      int // how many are in view
	cols      int
	inside    term.Rect
	pixels    raster
	tails     [2]tailAt // as last drawn, and a move before that

	isRival    bool // the view is one that eachSnake has made
	rivalTails [2]tailAt
}

// A Canvas is a frame with the look in which to draw on it.
type Canvas struct {
	*term.Canvas
	*look
}

// An overlay marks the cells that a pilot will take.
type overlay struct {
	path  map[game.Cell]game.Direction           // the stretch ahead, with the way on from each cell
	cycle func(game.Cell) (game.Direction, bool) // all of it, if the pilot follows one
}

func (o overlay) at(c game.Cell) (game.Direction, bool) {
	if o.cycle != nil {
		return o.cycle(c)
	}
	d, marked := o.path[c]
	return d, marked
}

// ShowRoute marks the cells that the snake will enter next, and its cycle if that is not nil.
func (v *View) ShowRoute(ahead []game.Cell, cycle func(game.Cell) (game.Direction, bool)) {
	v.overlay = overlay{path: map[game.Cell]game.Direction{}, cycle: cycle}
	at := v.Board.Head()
	for _, next := range ahead {
		d := way(v.Board, at, next)
		v.overlay.path[at], v.overlay.path[next], at = d, d, next
	}
}

// extent returns the characters that the whole board takes at a scale.
func (v *View) extent(scale int) (w, h int) {
	rows, cols := v.Board.Size()
	return cols*scale + margin(scale), (rows*scale + margin(scale) + 1) / 2
}

func (v *View) scaleFor(inside term.Rect) int {
	for scale := largest; scale > smallest; scale-- {
		if w, h := v.extent(scale); w <= inside.W && h <= inside.H && (!v.Fast || scale < blurrable || scale%2 == 0) {
			return scale
		}
	}
	return smallest
}

// Size returns how much of an area the board takes, with its frame.
func (v *View) Size(area term.Rect) (w, h int) {
	v.scale = v.scaleFor(area.Inset(1, 1))
	w, h = v.extent(v.scale)
	return min(w+2, area.W), min(h+2, area.H)
}

// IsTiny reports whether a cell is a single pixel, as last measured, so that a mark looks like the snake.
func (v *View) IsTiny() bool { return v.scale == smallest }

// Draw centres the board in an area, and returns the place of its frame.
func (v *View) Draw(c Canvas, area term.Rect) term.Rect {
	frame := area.Centre(v.Size(area))
	v.DrawCells(c, frame.Inset(1, 1))
	v.drawFrame(c, frame)
	v.eachSnake(c, (*View).drawCrash)
	return frame
}

// DrawCells draws the board with no frame.
func (v *View) DrawCells(c Canvas, inside term.Rect) {
	rows, cols := v.Board.Size()
	v.inside, v.scale = inside, v.scaleFor(inside)
	v.rows, v.cols = min(rows, 2*inside.H), min(cols, inside.W)
	v.top = follow(v.top, v.followed().Row-1, v.rows, rows)
	v.left = follow(v.left, v.followed().Col-1, v.cols, cols)
	if v.scale == glyphed {
		v.drawSquares(c)
		return
	}
	v.pixels.reset(inside.W, 2*inside.H)
	if v.scale == smallest {
		v.paintDots(c)
	} else {
		v.paintShapes(c)
	}
	v.drawPixels(c)
	if rival := v.Board.Rival(); rival != nil && v.scale == smallest && (!c.solid || c.colourless) && v.shows(rival.Head()) {
		x, y := v.Position(rival.Head())
		c.Glyph(x, y, c.smallHeads[rival.Heading()], c.rival().head.Reverse(false))
	}
}

// follow returns the offset of a view that keeps the head clear of its edges.
// It jumps to centre the head, as creeping would repaint the board on every move.
func follow(offset, head, shown, total int) int {
	if margin := shown / 4; head < offset+margin || head >= offset+shown-margin {
		offset = head - shown/2
	}
	return min(max(offset, 0), total-shown)
}

// Position returns the character in the middle of a cell. One that is out of view is on the frame.
func (v *View) Position(at game.Cell) (x, y int) {
	row, col, in := at.Row-1-v.top, at.Col-1-v.left, v.inside
	middle := (v.scale - 1 + margin(v.scale)) / 2
	x, y = in.X+col*v.scale+middle, in.Y+(row*v.scale+middle)>>1
	if row >= v.rows {
		y = in.Y + in.H
	}
	return min(max(x, in.X-1), in.X+in.W), min(max(y, in.Y-1), in.Y+in.H)
}

func (v *View) shows(at game.Cell) bool {
	return at.Row > v.top && at.Row <= v.top+v.rows && at.Col > v.left && at.Col <= v.left+v.cols
}

func (v *View) drawCrash(c Canvas) {
	b := v.Board
	if !b.Outcome().Dead() || !v.shows(b.Head()) {
		return
	}
	fatal := b.Neighbor(b.Head(), b.Heading())
	x, y := v.Position(fatal)
	headX, headY := v.Position(b.Head())
	switch {
	case v.scale == smallest && x == headX && y == headY:
		c.Glyph(x, y, c.smallHeads[b.Heading()], c.Alarm)
	case v.scale == smallest, x < v.inside.X, x == v.inside.X+v.inside.W:
		c.Glyph(x, y, 'X', c.Alarm)
	default:
		c.Glyphs(x, y, c.fatalCell, c.Alarm)
	}
}

// way returns the direction from a cell to one beside it, which may be across a join.
func way(b *game.Board, from, to game.Cell) game.Direction {
	for d := range game.Direction(4) {
		if from.Next(d) == to {
			return d
		}
	}
	d := game.Right
	for b.Neighbor(from, d) != to && d < game.Up {
		d++
	}
	return d
}
