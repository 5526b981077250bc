package board

import (
	"github.com/snake/snake/internal/draw/scene"
)

// hasBurst reports whether a crash is shown by one. Any other is marked with characters.
func (p *painter) hasBurst(snake scene.Snake) bool {
	return snake.HasCrashed && p.view.hasShapes() && !p.look.IsColourless && snake.Crash == snake.Head().Next(snake.Heading)
}

// drawCrash marks what a snake has run into, which may be the frame.
func (p *painter) drawCrash(snake scene.Snake) {
	if !snake.HasCrashed || !p.view.shows(snake.Head()) || p.hasBurst(snake) {
		return
	}
	x, y := p.view.Position(snake.Crash)
	headX, headY := p.view.Position(snake.Head())
	isOnSide := x < p.view.inside.X || x == p.view.inside.X+p.view.inside.W
	switch {
	case p.view.IsTiny() && x == headX && y == headY:
		p.canvas.Glyph(x, y, p.look.smallHeads[snake.Heading], p.canvas.Alarm)
	case p.view.IsTiny() || isOnSide || p.view.hasShapes() && p.view.girth()%2 == 1:
		p.canvas.Glyph(x, y, 'X', p.canvas.Alarm)
	default:
		p.canvas.Glyphs(x, y, p.look.fatalCell, p.canvas.Alarm)
	}
}
