package board

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

func (p *painter) drawFrame(r term.Rect) {
	if r.W < 3 || r.H < 3 {
		return
	}
	p.drawEdge(r.Line(0), p.frameFor(p.top == 0).top)
	if !p.hasBottomWall {
		p.drawEdge(r.Line(-1), p.frameFor(p.top+p.rows == p.scene.Rows).bottom)
	}
	p.drawSide(r.X, p.frameFor(p.left == 0).side)
	p.drawSide(r.X+r.W-1, p.frameFor(p.left+p.cols == p.scene.Cols).side)
	p.drawBearings(r)
}

// drawBearings says on the frame what is out of view.
func (p *painter) drawBearings(r term.Rect) {
	showsAll := p.rows == p.scene.Rows && p.cols == p.scene.Cols
	if showsAll || p.WholeCells {
		return
	}
	p.drawRange(r)
	p.pointToApples()
	if len(p.scene.Snakes) > 1 {
		for seat, snake := range p.scene.Snakes {
			p.pointTo(snake.Head(), p.face(p.skin(seat).Head))
		}
	}
}

// frameFor returns the glyphs for one side of the frame, which is a wall only where there is one.
func (p *painter) frameFor(isBoardsEdge bool) frameGlyphs {
	switch {
	case !isBoardsEdge || p.scene.Wrap:
		return p.openFrame
	case p.colourless:
		return p.thinFrame // a solid one would pass for the snake
	}
	return p.frame
}

// drawEdge draws the top or the bottom, with its corners.
func (p *painter) drawEdge(line term.Rect, edge string) {
	glyphs := []rune(edge)
	style := p.ink(p.palette.Wall)
	for i := range line.W {
		p.canvas.Glyph(line.X+i, line.Y, glyphs[1], style)
	}
	p.canvas.Glyph(line.X, line.Y, glyphs[0], style)
	p.canvas.Glyph(line.X+line.W-1, line.Y, glyphs[2], style)
}

func (p *painter) drawSide(x int, glyph rune) {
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
func (p *painter) drawRange(frame term.Rect) {
	text := fmt.Sprintf(" rows %d-%d, columns %d-%d of %dx%d ",
		p.top+1, p.top+p.rows, p.left+1, p.left+p.cols, p.scene.Rows, p.scene.Cols)
	if len(text) < frame.W*2/3 {
		p.canvas.Centred(frame.Inset(1, 0).Line(0), text, p.canvas.Dim)
	}
}

func (p *painter) pointToApples() {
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
func (p *painter) pointTo(at game.Cell, style tcell.Style) {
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
