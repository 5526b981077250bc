package board

import (
	"github.com/snake/snake/internal/draw/scene"
)

// hasBurst reports whether a crash is shown by one. Any other is marked with characters.
func (p *painter) hasBurst(snake scene.Snake) bool {
	return snake.HasCrashed && p.hasShapes() && !p.colourless && snake.Crash == snake.Head().Next(snake.Heading)
}

// drawCrash marks what a snake has run into, which may be the frame.
func (p *painter) drawCrash(snake scene.Snake) {
	if !snake.HasCrashed || !p.shows(snake.Head()) || p.hasBurst(snake) {
		return
	}
	x, y := p.Position(snake.Crash)
	headX, headY := p.Position(snake.Head())
	isOnSide := x < p.inside.X || x == p.inside.X+p.inside.W
	switch {
	case p.IsTiny() && x == headX && y == headY:
		p.canvas.Glyph(x, y, p.smallHeads[snake.Heading], p.canvas.Alarm)
	case p.IsTiny() || isOnSide || p.hasShapes() && p.girth()%2 == 1:
		p.canvas.Glyph(x, y, 'X', p.canvas.Alarm)
	default:
		p.canvas.Glyphs(x, y, p.fatalCell, p.canvas.Alarm)
	}
}
