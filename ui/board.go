package ui

import (
	"fmt"
	"strings"

	"github.com/snake/snake/game"
)

// A boardView draws a board as large as it fits: in square cells two columns
// wide, else in half blocks, else in half blocks that scroll with the head.
type boardView struct {
	board   *game.Board
	overlay overlay

	small     bool
	top, left int // how many rows and columns are scrolled off
	rows      int // how many are in view
	cols      int
	inside    rect
}

// An overlay marks the cells that a pilot will take.
type overlay struct {
	path  map[game.Cell]game.Direction           // the stretch ahead, with the way on from each cell
	cycle func(game.Cell) (game.Direction, bool) // all of it, if the pilot follows one
}

// size returns how much of an area the board takes, with its frame.
func (v *boardView) size(area rect) (w, h int) {
	rows, cols := v.board.Size()
	if 2*cols+2 <= area.w && rows+2 <= area.h {
		return 2*cols + 2, rows + 2
	}
	return min(cols+2, area.w), min((rows+1)/2+2, area.h)
}

// draw centres the board in an area, and returns the place of its frame.
func (v *boardView) draw(c *canvas, area rect) rect {
	frame := area.centre(v.size(area))
	v.drawCells(c, frame.inset(1, 1))
	v.drawFrame(c, frame)
	v.drawCrash(c)
	return frame
}

func (v *boardView) drawCells(c *canvas, inside rect) {
	rows, cols := v.board.Size()
	v.inside, v.small = inside, inside.w < 2*cols || inside.h < rows
	if !v.small {
		v.top, v.left, v.rows, v.cols = 0, 0, rows, cols
		v.drawSquares(c)
		return
	}
	v.rows, v.cols = min(rows, 2*inside.h), min(cols, inside.w)
	v.top = follow(v.top, v.board.Head().Row-1, v.rows, rows)
	v.left = follow(v.left, v.board.Head().Col-1, v.cols, cols)
	v.drawHalves(c)
}

// follow returns the offset of a view that keeps the head clear of its edges.
// It jumps to centre the head, as creeping would repaint the board on every move.
func follow(offset, head, shown, total int) int {
	if margin := shown / 5; head < offset+margin || head >= offset+shown-margin {
		offset = head - shown/2
	}
	return min(max(offset, 0), total-shown)
}

// position returns where a cell is on screen. One just off the board is on the frame.
func (v *boardView) position(at game.Cell) (x, y int) {
	row, col := at.Row-1-v.top, at.Col-1-v.left
	switch {
	case !v.small:
		return v.inside.x + 2*col, v.inside.y + row
	case row >= v.rows:
		return v.inside.x + col, v.inside.y + v.inside.h
	}
	return v.inside.x + col, v.inside.y + row>>1
}

func (v *boardView) drawFrame(c *canvas, r rect) {
	if r.w < 3 || r.h < 3 {
		return
	}
	frame := c.frame
	if v.board.Rules().Wrap {
		frame = c.openFrame
	} else if c.colourless {
		frame = c.thinFrame // a solid one would pass for the snake
	}
	edge := func(glyphs string) string {
		g := strings.Split(glyphs, "")
		return g[0] + strings.Repeat(g[1], r.w-2) + g[2]
	}
	c.put(r.x, r.y, edge(frame.top), c.wall)
	c.put(r.x, r.y+r.h-1, edge(frame.bottom), c.wall)
	for y := r.y + 1; y < r.y+r.h-1; y++ {
		c.put(r.x, y, frame.left, c.wall)
		c.put(r.x+r.w-1, y, frame.right, c.wall)
	}
	v.drawScrollBars(c, r)
}

func (v *boardView) drawScrollBars(c *canvas, frame rect) {
	rows, cols := v.board.Size()
	if v.rows == rows && v.cols == cols {
		return
	}
	in := v.inside
	for y := v.top * in.h / rows; v.rows < rows && y*rows < (v.top+v.rows)*in.h; y++ {
		c.put(in.x+in.w, in.y+y, c.thumb, c.path)
	}
	for x := v.left * in.w / cols; v.cols < cols && x*cols < (v.left+v.cols)*in.w; x++ {
		c.put(in.x+x, in.y+in.h, c.thumbAcross, c.path)
	}
	where := fmt.Sprintf(" rows %d-%d, columns %d-%d of %dx%d ", v.top+1, v.top+v.rows, v.left+1, v.left+v.cols, rows, cols)
	c.centred(frame.inset(1, 0).line(0), where, c.dim)
}

func (v *boardView) drawCrash(c *canvas) {
	b := v.board
	if !b.Outcome().Dead() {
		return
	}
	fatal := b.Neighbor(b.Head(), b.Heading())
	x, y := v.position(fatal)
	headX, headY := v.position(b.Head())
	in := v.inside
	switch {
	case x < in.x-2 || x > in.x+in.w || y < in.y-1 || y > in.y+in.h: // across a join, and out of view
	case !v.small:
		c.put(x, y, c.fatalCell, c.alarm)
	case x == headX && y == headY:
		c.put(x, y, string(c.smallHeads[b.Heading()]), c.alarm)
	default:
		c.put(x, y, "X", c.alarm)
	}
}
