package board

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// A border draws what is round the board.
type border struct{ *painter }

// isWalled reports whether the board ends on a side of the view, and does not wrap.
func (p border) isWalled(side game.Direction) bool {
	isEdge := [...]bool{
		game.Right: p.view.left+p.view.cols == p.scene.Cols,
		game.Down:  p.view.top+p.view.rows == p.scene.Rows,
		game.Left:  p.view.left == 0,
		game.Up:    p.view.top == 0,
	}
	return isEdge[side] && !p.scene.Wrap
}

// hasPixelFrame reports whether the frame's walls are among the board's pixels.
func (p border) hasPixelFrame() bool { return p.look.hasColouredBlocks() && !p.view.WholeCells }

// paintFrame paints those walls.
func (p border) paintFrame() {
	w := p.view.shrunk(p.view.cols)*p.view.scale + p.view.margin(p.view.scale)
	h := p.view.shrunk(p.view.rows)*p.view.scale + p.view.margin(p.view.scale)
	wall := p.look.pixel(wallMark, p.look.Palette.Wall)
	if !p.hasPixelFrame() {
		if p.isWalled(game.Down) && h < 2*p.view.inside.H { // or half a row would pass for floor
			p.view.pixels.fill(point{0, h}, w, 1, wall)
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
			p.view.pixels.fill(point{r.X, r.Y}, r.W, r.H, wall)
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
	showsAll := p.view.rows == p.scene.Rows && p.view.cols == p.scene.Cols
	if showsAll || p.view.WholeCells {
		return
	}
	taken := p.pointToApples()
	if len(p.scene.Snakes) > 1 {
		for seat, snake := range p.scene.Snakes {
			taken = append(taken, p.pointTo(snake.Head(), p.look.face(p.look.Colour(p.look.skin(seat).Head))))
		}
	}
	p.drawRange(r, taken)
}

// frameFor returns the glyphs for one side of the frame, which is a wall only where there is one.
func (p border) frameFor(side game.Direction) frameGlyphs {
	switch {
	case !p.isWalled(side):
		return p.look.openFrame
	case p.hasPixelFrame():
		return frameGlyphs{"   ", "   ", ' '}
	case p.look.IsColourless:
		return p.look.thinFrame // a solid one would pass for the snake
	}
	return p.look.frame
}

// drawEdge draws the top or the bottom, with its corners.
func (p border) drawEdge(line term.Rect, edge string) {
	glyphs := []rune(edge)
	style := p.look.Ink(p.look.Palette.Wall)
	for i := range line.W {
		p.canvas.Glyph(line.X+i, line.Y, glyphs[1], style)
	}
	p.canvas.Glyph(line.X, line.Y, glyphs[0], style)
	p.canvas.Glyph(line.X+line.W-1, line.Y, glyphs[2], style)
}

func (p border) drawSide(x int, glyph rune) {
	style := p.look.Ink(p.look.Palette.Wall)
	if glyph == '█' { // a reversed blank has no seams in any font
		glyph = ' '
		style = style.Reverse(true)
	}
	for i := range p.view.inside.H {
		p.canvas.Glyph(x, p.view.inside.Y+i, glyph, style)
	}
}

// drawRange says which part of the board is in view, unless a pointer needs the place.
func (p border) drawRange(frame term.Rect, taken []term.Rect) {
	text := fmt.Sprintf(" rows %d-%d, columns %d-%d of %dx%d ",
		p.view.top+1, p.view.top+p.view.rows, p.view.left+1, p.view.left+p.view.cols, p.scene.Rows, p.scene.Cols)
	label := frame.Inset(1, 0).Line(0).Centre(len(text), 1)
	if len(text) < frame.W*2/3 && !slices.ContainsFunc(taken, label.Overlaps) {
		p.canvas.Text(label, text, p.canvas.Dim)
	}
}

// pointToApples returns where it has drawn.
func (p border) pointToApples() (taken []term.Rect) {
	if p.scene.Apples == nil {
		return nil
	}
	const mostPointers = 50
	for apple := range p.scene.Apples {
		if p.view.shows(apple) {
			continue
		}
		taken = append(taken, p.pointTo(apple, p.canvas.Alarm))
		if len(taken) == mostPointers {
			break
		}
	}
	return taken
}

// pointTo marks on the frame the way to a cell, if that is out of sight, and returns where.
func (p border) pointTo(at game.Cell, style tcell.Style) term.Rect {
	if p.view.shows(at) {
		return term.Rect{}
	}
	x, y := p.view.Position(at)
	d := game.Right
	switch {
	case y < p.view.inside.Y:
		d = game.Up
	case y == p.view.inside.Y+p.view.inside.H:
		d = game.Down
	case x < p.view.inside.X:
		d = game.Left
	}
	p.canvas.Glyph(x, y, p.look.smallHeads[d], style)
	return term.Rect{X: x, Y: y, W: 1, H: 1}
}
