package board

import (
	"cmp"

	"github.com/snake/snake/game"
)

// dots is the style in which each cell in view is one pixel.
type dots struct{ *painter }

func (p dots) draw() {
	p.view.pixels.reset(p.view.inside)
	for at := range p.view.cells() {
		p.view.pixels.set(p.view.corner(at), p.dot(at))
	}
	if p.view.isShrunk() {
		p.paintUnsampled()
	}
	border(p).paintFrame()
	p.canvas.drawRaster(&p.view.pixels)
	p.drawLanes()
	lettering(p).draw()
	if !p.look.hasColouredBlocks() || p.view.isShrunk() {
		p.drawHeads()
	}
}

// drawHeads is for where a head's colour is not enough to find it by.
func (p dots) drawHeads() {
	for seat, snake := range p.scene.Snakes {
		style := p.look.face(p.look.Colour(p.headColour(seat)))
		if isRival(seat) {
			style = style.Reverse(false)
		}
		p.stamp(snake.Head(), string(p.look.smallHeads[snake.Heading]), style)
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
	case content == game.Wall && p.scene.Mosaic != nil: // which would drown the picture
		return pixel{}
	case content == game.Wall:
		return p.look.pixel(wallMark, p.look.Palette.Wall)
	case isOnPath:
		return p.look.pixel(pathMark, p.look.Palette.Path)
	case p.scene.IsLeftOut(at):
		return p.look.pixel(leftOutMark, p.look.Palette.Bonus)
	case p.isGhost(at):
		return p.look.pixel(ghostMark, p.look.Palette.Ash)
	case content == game.Bare, content == game.Floor && p.scene.Mosaic != nil:
		return p.look.pixel(bareMark, p.look.Palette.Floor)
	case content == game.Sealed:
		return pixel{}
	case p.isShaded(at):
		return p.look.pixel(smallChessMark, p.look.Palette.Floor)
	case p.scene.Chessboard:
		return pixel{colour: p.ground(at)}
	case p.scene.Cycle != nil:
		return pixel{colour: p.laneShade(at)}
	}
	return p.tileDot(p.view.corner(at).plus(p.view.left, p.view.top))
}

func (p dots) topThing(at game.Cell) (top pixel) {
	for thing := range p.things.At(at) {
		top = cmp.Or(p.look.thingPixel(thing), top)
	}
	return top
}

// tileDot returns the plain floor at a pixel of the board. Large tiles show that the view has scrolled.
func (p dots) tileDot(at point) pixel {
	const tileSide = 4
	if !p.look.hasGround && at.x%tileSide == 1 && at.y%tileSide == 1 {
		return p.look.pixel(dotMark, p.look.Palette.Floor)
	}
	return pixel{colour: p.look.shade(p.look.Palette.Ground[(at.x/tileSide+at.y/tileSide)%2])}
}

func (p dots) snakeDot(seat, segment int) pixel {
	if segment == 0 && isRival(seat) {
		return p.look.pixel(rivalMark, p.headColour(seat))
	}
	if segment == 0 {
		return p.look.pixel(headMark, p.headColour(seat))
	}
	snake := p.scene.Snakes[seat]
	way := p.scene.Way(snake.Segment(segment), snake.Segment(segment-1))
	colour := p.withEffect(seat, segment, p.look.skin(seat).Lanes[way])
	switch {
	case isRival(seat) && (snake.Moves-segment)%2 == 0:
		return p.look.pixel(rivalMark, p.look.skin(seat).Spot)
	case isRival(seat):
		return p.look.pixel(rivalMark, colour)
	case isOnward(way):
		return p.look.pixel(bodyMark, colour)
	}
	return p.look.pixel(returnMark, colour)
}
