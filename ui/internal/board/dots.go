package board

import (
	"github.com/snake/snake/game"
)

// drawDots gives each cell in view one pixel.
func (p *painter) drawDots() {
	p.clearPixels()
	for at := range p.cells() {
		p.pixels.set(p.corner(at), p.dot(at))
	}
	p.paintBottomWall(p.cols)
	p.drawPixels()
	if p.hasColouredBlocks() {
		return
	}
	// A rival's head is the same mark as its body, so here it needs an arrow.
	for seat, snake := range p.scene.Snakes {
		if isRival(seat) {
			style := p.face(p.headColour(seat)).Reverse(false)
			p.stamp(snake.Head(), string(p.smallHeads[snake.Heading]), style)
		}
	}
}

func (p *painter) dot(at game.Cell) pixel {
	const tileSide = 4 // large tiles show that the view has scrolled
	content := p.scene.Content(at)
	seat, segment, isSnake := p.scene.SnakeAt(at)
	_, isOnPath := p.path[at]
	switch {
	case isSnake:
		return p.snakeDot(seat, segment)
	case content == game.Apple:
		return p.pixel(appleMark, p.palette.Apple)
	case content == game.Wall:
		return p.pixel(wallMark, p.palette.Wall)
	case at == p.scene.Bonus:
		return p.pixel(bonusMark, p.palette.Bonus)
	case isOnPath:
		return p.pixel(pathMark, p.palette.Path)
	case p.isGhost(at):
		return p.pixel(ghostMark, p.palette.Ash)
	case content == game.Bare:
		return p.pixel(bareMark, p.palette.Floor)
	case content == game.Sealed:
		return pixel{}
	case !p.hasGround && at.Row%tileSide == 2 && at.Col%tileSide == 2:
		return p.pixel(dotMark, p.palette.Floor)
	}
	return pixel{noMark, p.ground((at.Row-1)/tileSide + (at.Col-1)/tileSide)}
}

func (p *painter) snakeDot(seat, segment int) pixel {
	m := bodyMark
	switch {
	case isRival(seat):
		m = rivalMark
	case segment == 0:
		m = headMark
	}
	if segment == 0 {
		return p.pixel(m, p.headColour(seat))
	}
	snake := p.scene.Snakes[seat]
	way := p.scene.Way(snake.Segment(segment), snake.Segment(segment-1))
	return p.pixel(m, p.withEffect(seat, segment, p.skin(seat).Lanes[way]))
}
