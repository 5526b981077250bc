package board

import (
	"cmp"

	"github.com/snake/snake/game"
)

// dots is the style in which each cell in view is one pixel.
type dots struct{ *painter }

func (p dots) draw() {
	p.pixels.reset(p.inside)
	for at := range p.cells() {
		p.pixels.set(p.corner(at), p.dot(at))
	}
	if p.isShrunk() {
		p.paintUnsampled()
	}
	border{p.painter}.paintFrame()
	p.canvas.drawRaster(&p.pixels)
	p.drawLanes()
	lettering{p.painter}.draw()
	if p.hasColouredBlocks() && !p.isShrunk() {
		return
	}
	// Here a head's colour is not enough to find it by.
	for seat, snake := range p.scene.Snakes {
		style := p.face(p.colour(p.headColour(seat)))
		if isRival(seat) {
			style = style.Reverse(false)
		}
		p.stamp(snake.Head(), string(p.smallHeads[snake.Heading]), style)
	}
}

func (p dots) dot(at game.Cell) pixel {
	content := p.scene.Content(at)
	seat, segment, isSnake := p.scene.SnakeAt(at)
	_, isOnPath := p.path[at]
	var thing pixel
	if content.IsThing() || len(p.scene.Things) > 0 {
		thing = p.topThing(at)
	}
	switch {
	case isSnake:
		return p.snakeDot(seat, segment)
	case thing.mark != noMark:
		return thing
	case content == game.Wall:
		return p.pixel(wallMark, p.palette.Wall)
	case isOnPath:
		return p.pixel(pathMark, p.palette.Path)
	case p.scene.IsLeftOut(at):
		return p.pixel(leftOutMark, p.palette.Bonus)
	case p.isGhost(at):
		return p.pixel(ghostMark, p.palette.Ash)
	case content == game.Bare:
		return p.pixel(bareMark, p.palette.Floor)
	case content == game.Sealed:
		return pixel{}
	case p.isShaded(at):
		return p.pixel(smallChessMark, p.palette.Floor)
	case p.scene.Chessboard:
		return pixel{colour: p.ground(at)}
	case p.scene.Cycle != nil:
		return pixel{colour: p.laneShade(at)}
	}
	return p.tileDot(p.corner(at).plus(p.left, p.top))
}

func (p dots) topThing(at game.Cell) (top pixel) {
	for thing := range p.things.At(at) {
		top = cmp.Or(p.thingPixel(thing), top)
	}
	return top
}

// tileDot returns the plain floor at a pixel of the board. Large tiles show that the view has scrolled.
func (p dots) tileDot(at point) pixel {
	const tileSide = 4
	if !p.hasGround && at.x%tileSide == 1 && at.y%tileSide == 1 {
		return p.pixel(dotMark, p.palette.Floor)
	}
	return pixel{colour: p.shade(p.palette.Ground[(at.x/tileSide+at.y/tileSide)%2])}
}

func (p dots) snakeDot(seat, segment int) pixel {
	if segment == 0 && isRival(seat) {
		return p.pixel(rivalMark, p.headColour(seat))
	}
	if segment == 0 {
		return p.pixel(headMark, p.headColour(seat))
	}
	snake := p.scene.Snakes[seat]
	way := p.scene.Way(snake.Segment(segment), snake.Segment(segment-1))
	colour := p.withEffect(seat, segment, p.skin(seat).Lanes[way])
	switch {
	case isRival(seat) && (snake.Moves-segment)%2 == 0:
		return p.pixel(rivalMark, p.skin(seat).Spot)
	case isRival(seat):
		return p.pixel(rivalMark, colour)
	case isOnward(way):
		return p.pixel(bodyMark, colour)
	}
	return p.pixel(returnMark, colour)
}
