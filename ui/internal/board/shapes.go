package board

import (
	"github.com/snake/snake/game"
)

// drawShapes draws the board as pixel art. A snake or a wall takes the middle of a cell,
// and joins on to the next across a gap that otherwise keeps them apart.
func (p *painter) drawShapes() {
	p.pixels.reset(p.inside)
	p.paintCells(p.paintWall, p.paintGround, p.paintSlant, p.paintPad)
	p.paintFrame()
	p.paintGhost()
	p.paintBonus()
	p.paintCells(p.paintApple)
	p.paintSnakes()
	p.paintCells(p.roundOffApple)
	p.canvas.drawRaster(&p.pixels)
	p.drawLines()
	p.drawLetters()
}

// paintCells finishes each layer before the next, as cells may share their gaps.
func (p *painter) paintCells(layers ...func(game.Cell)) {
	for _, paint := range layers {
		for at := range p.cells() {
			paint(at)
		}
	}
}

func (p *painter) art() *artwork { return artworks[p.girth()] }

// middle returns the pixel in the middle of a cell.
func (p *painter) middle(at game.Cell) point { return p.corner(at).plus(p.side()/2, p.side()/2) }

// fromMiddle returns twice the distance of a pixel from the middle of a span, which keeps it whole.
func fromMiddle(i, span int) int {
	doubled := 2*i + 1 - span
	return max(doubled, -doubled)
}

// paintDisc paints one in the middle of the cell at a corner. Its diameter should be even or odd as the side is.
func (p *painter) paintDisc(corner point, diameter int, ink pixel) {
	inset := (p.side() - diameter) / 2
	limit := max(diameter*diameter-2, 0)
	for y := range diameter {
		for x := range diameter {
			across := fromMiddle(x, diameter)
			down := fromMiddle(y, diameter)
			if across*across+down*down <= limit {
				p.pixels.set(corner.plus(inset+x, inset+y), ink)
			}
		}
	}
}

func (p *painter) isWall(at game.Cell) bool { return p.shows(at) && p.scene.Content(at) == game.Wall }

// paintWall takes the gaps too. The floor beside it then takes back those that they share.
func (p *painter) paintWall(at game.Cell) {
	if p.isWall(at) {
		p.pixels.fill(p.corner(at), p.side(), p.side(), p.pixel(wallMark, p.palette.Wall))
	}
}

// paintSlant joins a wall to one below it that it touches only by a corner, as no snake passes between them.
func (p *painter) paintSlant(at game.Cell) {
	below := at.Next(game.Down)
	if p.margin(p.scale) == 0 || !p.isWall(at) || p.isWall(below) {
		return
	}
	for d, x := range map[game.Direction]int{game.Left: 0, game.Right: p.scale} {
		if p.isWall(below.Next(d)) && !p.isWall(at.Next(d)) {
			p.pixels.set(p.corner(at).plus(x, p.scale), p.pixel(wallMark, p.palette.Wall))
		}
	}
}

func (p *painter) paintGround(at game.Cell) {
	content := p.scene.Content(at)
	if content == game.Wall {
		return
	}
	corner := p.corner(at)
	if content == game.Sealed {
		p.pixels.fill(corner, p.side(), p.side(), pixel{})
		return
	}
	ground := p.ground(at)
	p.pixels.fill(corner, p.side(), p.side(), pixel{colour: ground})
	texture := func(m mark) pixel { return pixel{mark: m, colour: p.colour(p.palette.Floor), behind: ground} }
	switch {
	case content == game.Bare:
		p.pixels.set(p.middle(at), texture(ringMark))
	case p.isShaded(at):
		p.pixels.fill(corner, p.scale, p.scale, texture(shadeMark))
	case p.isPlain() && !p.hasTiles() && p.isDotted(at):
		p.pixels.set(p.middle(at), texture(dotMark))
	}
}
