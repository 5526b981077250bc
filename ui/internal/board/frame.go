package board

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// A border draws what is round the board.
type border struct{ *painter }

// isWalled reports whether the board ends on a side of the view, and does not wrap.
func (p border) isWalled(side game.Direction) bool {
	isEdge := [...]bool{
		game.Right: p.left+p.cols == p.scene.Cols,
		game.Down:  p.top+p.rows == p.scene.Rows,
		game.Left:  p.left == 0,
		game.Up:    p.top == 0,
	}
	return isEdge[side] && !p.scene.Wrap
}

// hasPixelFrame reports whether the frame's walls are among the board's pixels.
func (p border) hasPixelFrame() bool { return p.hasColouredBlocks() && !p.WholeCells }

// paintFrame paints those walls.
func (p border) paintFrame() {
	w := p.shrunk(p.cols)*p.scale + p.margin(p.scale)
	h := p.shrunk(p.rows)*p.scale + p.margin(p.scale)
	wall := p.pixel(wallMark, p.palette.Wall)
	if !p.hasPixelFrame() {
		if p.isWalled(game.Down) && h < 2*p.inside.H { // or half a row would pass for floor
			p.pixels.fill(point{0, h}, w, 1, wall)
		}
		return
	}
	for side, r := range [...]term.Rect{
		game.Right: {X: w, Y: -1, W: 1, H: h + 2},
		game.Down:  {X: -1, Y: h, W: w + 2, H: 1},
		game.Left:  {X: -1, Y: -1, W: 1, H: h + 2},
		game.Up:    {X: -1, Y: -1, W: w + 2, H: 1},
	} {
		if p.isWalled(game.Direction(side)) {
			p.pixels.fill(point{r.X, r.Y}, r.W, r.H, wall)
		}
	}
}

// drawFrame draws the sides that are characters.
func (p border) drawFrame(r term.Rect) {
	p.drawEdge(r.Line(0), p.frameFor(game.Up).top)
	p.drawEdge(r.Line(-1), p.frameFor(game.Down).bottom)
	p.drawSide(r.X, p.frameFor(game.Left).side)
	p.drawSide(r.X+r.W-1, p.frameFor(game.Right).side)
}

// drawBearings says on the frame what is out of view.
func (p border) drawBearings(r term.Rect) {
	showsAll := p.rows == p.scene.Rows && p.cols == p.scene.Cols
	if showsAll || p.WholeCells {
		return
	}
	p.drawRange(r)
	p.pointToApples()
	if len(p.scene.Snakes) > 1 {
		for seat, snake := range p.scene.Snakes {
			p.pointTo(snake.Head(), p.face(p.colour(p.skin(seat).Head)))
		}
	}
}

// frameFor returns the glyphs for one side of the frame, which is a wall only where there is one.
func (p border) frameFor(side game.Direction) frameGlyphs {
	switch {
	case !p.isWalled(side):
		return p.openFrame
	case p.hasPixelFrame():
		return frameGlyphs{"   ", "   ", ' '}
	case p.colourless:
		return p.thinFrame // a solid one would pass for the snake
	}
	return p.frame
}

// drawEdge draws the top or the bottom, with its corners.
func (p border) drawEdge(line term.Rect, edge string) {
	glyphs := []rune(edge)
	style := p.ink(p.palette.Wall)
	for i := range line.W {
		p.canvas.Glyph(line.X+i, line.Y, glyphs[1], style)
	}
	p.canvas.Glyph(line.X, line.Y, glyphs[0], style)
	p.canvas.Glyph(line.X+line.W-1, line.Y, glyphs[2], style)
}

func (p border) drawSide(x int, glyph rune) {
	style := p.ink(p.palette.Wall)
	if glyph == '█' { // a reversed blank has no seams in any font
		glyph = ' '
		style = style.Reverse(true)
	}
	for i := range p.inside.H {
		p.canvas.Glyph(x, p.inside.Y+i, glyph, style)
	}
}

// drawRange says which part of the board is in view.
func (p border) drawRange(frame term.Rect) {
	text := fmt.Sprintf(" rows %d-%d, columns %d-%d of %dx%d ",
		p.top+1, p.top+p.rows, p.left+1, p.left+p.cols, p.scene.Rows, p.scene.Cols)
	if len(text) < frame.W*2/3 {
		p.canvas.Centred(frame.Inset(1, 0).Line(0), text, p.canvas.Dim)
	}
}

func (p border) pointToApples() {
	if p.scene.Apples == nil {
		return
	}
	const mostPointers = 50
	pointers := 0
	for apple := range p.scene.Apples {
		if p.shows(apple) {
			continue
		}
		p.pointTo(apple, p.canvas.Alarm)
		pointers++
		if pointers == mostPointers {
			return
		}
	}
}

// pointTo marks on the frame the way to a cell, if that is out of sight.
func (p border) pointTo(at game.Cell, style tcell.Style) {
	if p.shows(at) {
		return
	}
	x, y := p.Position(at)
	d := game.Right
	switch {
	case y < p.inside.Y:
		d = game.Up
	case y == p.inside.Y+p.inside.H:
		d = game.Down
	case x < p.inside.X:
		d = game.Left
	}
	p.canvas.Glyph(x, y, p.smallHeads[d], style)
}
