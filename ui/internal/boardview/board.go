// Package boardview draws boards, in every theme and at every scale.
package boardview

import (
	"fmt"
	"strings"

	"github.com/snake/snake/ui/internal/term"

	"github.com/snake/snake/game"
)

// A View draws a board as large as it fits: in square cells two columns
// wide, else in half blocks, else in half blocks that scroll with the head.
type View struct {
	Board   *game.Board
	overlay overlay

	small     bool
	top, left int // how many rows and columns are scrolled off
	rows      int // how many are in view
	cols      int
	inside    term.Rect
}

// An overlay marks the cells that a pilot will take.
type overlay struct {
	path  map[game.Cell]game.Direction           // the stretch ahead, with the way on from each cell
	cycle func(game.Cell) (game.Direction, bool) // all of it, if the pilot follows one
}

// A Canvas is a frame with the look in which to draw on it.
type Canvas struct {
	*term.Canvas
	*look
}

// ShowRoute marks the cells that a pilot will enter next, and its cycle if that is not nil.
func (v *View) ShowRoute(ahead []game.Cell, cycle func(game.Cell) (game.Direction, bool)) {
	v.overlay = overlay{path: map[game.Cell]game.Direction{}, cycle: cycle}
	at := v.Board.Head()
	for _, next := range ahead {
		v.overlay.path[at], at = v.way(at, next), next
	}
}

// Size returns how much of an area the board takes, with its frame.
func (v *View) Size(area term.Rect) (w, h int) {
	rows, cols := v.Board.Size()
	if 2*cols+2 <= area.W && rows+2 <= area.H {
		return 2*cols + 2, rows + 2
	}
	return min(cols+2, area.W), min((rows+1)/2+2, area.H)
}

// Draw centres the board in an area, and returns the place of its frame.
func (v *View) Draw(c Canvas, area term.Rect) term.Rect {
	frame := area.Centre(v.Size(area))
	v.DrawCells(c, frame.Inset(1, 1))
	v.drawFrame(c, frame)
	v.drawCrash(c)
	return frame
}

// DrawCells draws the board with no frame.
func (v *View) DrawCells(c Canvas, inside term.Rect) {
	rows, cols := v.Board.Size()
	v.inside, v.small = inside, inside.W < 2*cols || inside.H < rows
	if !v.small {
		v.top, v.left, v.rows, v.cols = 0, 0, rows, cols
		v.drawSquares(c)
		return
	}
	v.rows, v.cols = min(rows, 2*inside.H), min(cols, inside.W)
	v.top = follow(v.top, v.Board.Head().Row-1, v.rows, rows)
	v.left = follow(v.left, v.Board.Head().Col-1, v.cols, cols)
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

// Position returns where a cell is on screen. One just off the board is on the frame.
func (v *View) Position(at game.Cell) (x, y int) {
	row, col := at.Row-1-v.top, at.Col-1-v.left
	switch {
	case !v.small:
		return v.inside.X + 2*col, v.inside.Y + row
	case row >= v.rows:
		return v.inside.X + col, v.inside.Y + v.inside.H
	}
	return v.inside.X + col, v.inside.Y + row>>1
}

func (v *View) drawFrame(c Canvas, r term.Rect) {
	if r.W < 3 || r.H < 3 {
		return
	}
	frame := c.frame
	if v.Board.Rules().Wrap {
		frame = c.openFrame
	} else if c.colourless {
		frame = c.thinFrame // a solid one would pass for the snake
	}
	edge := func(glyphs string) string {
		g := strings.Split(glyphs, "")
		return g[0] + strings.Repeat(g[1], r.W-2) + g[2]
	}
	c.Glyphs(r.X, r.Y, edge(frame.top), c.wall)
	c.Glyphs(r.X, r.Y+r.H-1, edge(frame.bottom), c.wall)
	for y := r.Y + 1; y < r.Y+r.H-1; y++ {
		c.Glyphs(r.X, y, frame.left, c.wall)
		c.Glyphs(r.X+r.W-1, y, frame.right, c.wall)
	}
	v.drawScrollBars(c, r)
}

func (v *View) drawScrollBars(c Canvas, frame term.Rect) {
	rows, cols := v.Board.Size()
	if v.rows == rows && v.cols == cols {
		return
	}
	in := v.inside
	for y := v.top * in.H / rows; v.rows < rows && y*rows < (v.top+v.rows)*in.H; y++ {
		c.Glyphs(in.X+in.W, in.Y+y, c.thumb, c.path)
	}
	for x := v.left * in.W / cols; v.cols < cols && x*cols < (v.left+v.cols)*in.W; x++ {
		c.Glyphs(in.X+x, in.Y+in.H, c.thumbAcross, c.path)
	}
	where := fmt.Sprintf(" rows %d-%d, columns %d-%d of %dx%d ", v.top+1, v.top+v.rows, v.left+1, v.left+v.cols, rows, cols)
	c.Centred(frame.Inset(1, 0).Line(0), where, c.Dim)
}

func (v *View) drawCrash(c Canvas) {
	b := v.Board
	if !b.Outcome().Dead() {
		return
	}
	fatal := b.Neighbor(b.Head(), b.Heading())
	x, y := v.Position(fatal)
	headX, headY := v.Position(b.Head())
	in := v.inside
	switch {
	case x < in.X-2 || x > in.X+in.W || y < in.Y-1 || y > in.Y+in.H: // across a join, and out of view
	case !v.small:
		c.Glyphs(x, y, c.fatalCell, c.Alarm)
	case x == headX && y == headY:
		c.Glyphs(x, y, string(c.smallHeads[b.Heading()]), c.Alarm)
	default:
		c.Glyphs(x, y, "X", c.Alarm)
	}
}
