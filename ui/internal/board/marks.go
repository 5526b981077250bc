package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// pointers draws the marks and the cursors, which point cells out.
type pointers struct{ *painter }

// Label names the snake in a seat, above its head or below.
func (v *View) Label(c Canvas, s *scene.Scene, seat int, name string) {
	snake := s.Snakes[seat]
	if !v.shows(snake.Head()) {
		return
	}
	x, _ := v.Position(snake.Head())
	y, below := v.linesBeside(snake.Head())
	if y < v.inside.Y || snake.Heading == game.Down {
		y = below
	}
	x = min(x-len(name)/2, v.inside.X+v.inside.W-len(name))
	x = max(x, v.inside.X)
	c.Glyphs(x, y, name, v.onFloor(c, c.Side(seat)))
}

// linesBeside returns the nearest lines above and below a cell on which text would not hide it.
func (v *View) linesBeside(at game.Cell) (above, below int) {
	if v.IsImage() {
		top := v.imageCorner(at).Y
		return v.lineOf(top) - 1, v.lineOf(top+v.cellSize-1) + 1
	}
	_, y := v.Position(at)
	distance := 1 + v.scale/4
	return y - distance, y + distance
}

// onFloor keeps text from being a hole in an image.
func (v *View) onFloor(c Canvas, style tcell.Style) tcell.Style {
	if v.IsImage() {
		return style.Background(c.look.shade(c.look.Palette.Ground[1]))
	}
	return style
}

// PointToHead labels the head that the view follows, at the scale at which it is easy to miss.
func (v *View) PointToHead(c Canvas, s *scene.Scene) {
	if !v.IsTiny() {
		return
	}
	head := s.Snakes[v.Follows].Head()
	x, _ := v.Position(head)
	above, below := v.linesBeside(head)
	if below < v.inside.Y+v.inside.H {
		c.Glyphs(x, below, string(c.look.smallHeads[game.Up])+" you", c.Strong)
	} else {
		c.Glyphs(x, above, string(c.look.smallHeads[game.Down])+" you", c.Strong)
	}
}

// drawMarks points out cells: by their corners if they are large, and else by lighting them up.
func (p pointers) drawMarks() {
	const leastForCorners = 6
	for _, at := range p.scene.Marks {
		switch {
		case !p.view.shows(at):
		case p.view.scale >= leastForCorners:
			p.drawCorners(p.square(at))
		default:
			p.lightUp(at)
		}
	}
}

func (p pointers) drawCorners(square term.Rect) {
	right := square.X + square.W - 1
	bottom := square.Y + square.H - 1
	corners := []point{{square.X, square.Y}, {right, square.Y}, {right, bottom}, {square.X, bottom}}
	for i, glyph := range []rune(p.look.markCorners) {
		p.overlay(corners[i], glyph, p.canvas.Good)
	}
}

func (p pointers) lightUp(at game.Cell) {
	x, y := p.view.Position(at)
	for i := range min(p.view.scale, 2+p.view.scale/4) {
		left := x - p.view.scale/4 + i
		glyph, _, _, _ := p.canvas.GetContent(left, y)
		p.canvas.Glyph(left, y, glyph, p.canvas.Good.Reverse(true))
	}
}

// drawCursors draws the cursor, and more faintly its images in the mirror.
func (p pointers) drawCursors() {
	for i, at := range p.scene.Cursors {
		isImage := i > 0
		hidesCursor := isImage && at == p.scene.Cursors[0]
		if p.view.shows(at) && !hidesCursor {
			p.drawCursor(at, isImage)
		}
	}
}

func (p pointers) drawCursor(at game.Cell, isImage bool) {
	square := p.square(at)
	content := p.scene.Content(at)
	_, _, isSnake := p.scene.SnakeAt(at)
	if p.view.scale == glyphScale && (isSnake || content.IsThing()) {
		p.canvas.Highlight(square) // brackets would hide it
		return
	}
	style := p.canvas.Accent
	if isImage {
		style = p.canvas.Dim
	}
	if content == game.Wall {
		style = style.Background(p.look.Colour(p.look.Palette.Wall)).Reverse(p.look.IsColourless)
	}
	for row := range square.H {
		p.canvas.Glyph(square.X, square.Y+row, '[', style)
		p.canvas.Glyph(square.X+square.W-1, square.Y+row, ']', style)
	}
}
