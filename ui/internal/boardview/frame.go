package boardview

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// edges says which sides of a frame are at the edge of the board.
type edges struct{ top, bottom, left, right bool }

// drawWalls draws a frame that is a wall only on those sides where there is one.
func drawWalls(c Canvas, r term.Rect, at edges, wrap bool) {
	side := func(atEdge bool) *frameGlyphs {
		switch {
		case !atEdge || wrap:
			return &c.openFrame
		case c.colourless:
			return &c.thinFrame // a solid one would pass for the snake
		}
		return &c.frame
	}
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	for y, glyphs := range map[int][]rune{r.Y: []rune(side(at.top).top), bottom: []rune(side(at.bottom).bottom)} {
		c.Glyph(r.X, y, glyphs[0], c.wall)
		c.Glyph(right, y, glyphs[2], c.wall)
		for x := r.X + 1; x < right; x++ {
			c.Glyph(x, y, glyphs[1], c.wall)
		}
	}
	for x, glyph := range map[int]string{r.X: side(at.left).left, right: side(at.right).right} {
		style := c.wall
		if glyph == "█" {
			glyph, style = " ", style.Reverse(true) // which has no seams in any font
		}
		for y := r.Y + 1; y < bottom; y++ {
			c.Glyphs(x, y, glyph, style)
		}
	}
}

func (v *View) drawFrame(c Canvas, r term.Rect) {
	if r.W < 3 || r.H < 3 {
		return
	}
	rows, cols := v.Board.Size()
	drawWalls(c, r, edges{top: v.top == 0, bottom: v.top+v.rows == rows, left: v.left == 0, right: v.left+v.cols == cols}, v.Board.Rules().Wrap)
	if v.rows == rows && v.cols == cols {
		return
	}
	where := fmt.Sprintf(" rows %d-%d, columns %d-%d of %dx%d ", v.top+1, v.top+v.rows, v.left+1, v.left+v.cols, rows, cols)
	if len(where) < r.W*2/3 {
		c.Centred(r.Inset(1, 0).Line(0), where, c.Dim)
	}
	if v.pointToApples(c); v.Board.Rival() != nil {
		v.eachSnake(c, func(s *View, c Canvas) { s.pointTo(c, s.Board.Head(), c.head) })
	}
}

// pointToApples marks on the frame the way to those that are out of sight.
func (v *View) pointToApples(c Canvas) {
	const mostMarks = 50
	marks := 0
	for apple := range v.Board.Apples() {
		if v.pointTo(c, apple, c.Alarm) {
			marks++
		}
		if marks == mostMarks {
			return
		}
	}
}

// pointTo marks the way to a cell, and reports whether that was needed.
func (v *View) pointTo(c Canvas, at game.Cell, style tcell.Style) bool {
	if v.shows(at) {
		return false
	}
	x, y := v.Position(at)
	d := game.Right
	switch {
	case y < v.inside.Y:
		d = game.Up
	case y == v.inside.Y+v.inside.H:
		d = game.Down
	case x < v.inside.X:
		d = game.Left
	}
	c.Glyph(x, y, c.smallHeads[d], style)
	return true
}

// PointToHead labels the head, at the scale at which it is easy to miss.
func (v *View) PointToHead(c Canvas) {
	if v.scale > smallest {
		return
	}
	x, y := v.Position(v.Board.Head())
	label, beside := string(c.smallHeads[game.Up])+" you", y+1
	if y+1 >= v.inside.Y+v.inside.H {
		label, beside = string(c.smallHeads[game.Down])+" you", y-1
	}
	c.Glyphs(x, beside, label, c.Strong)
}
