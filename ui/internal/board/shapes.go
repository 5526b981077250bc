package board

import (
	"github.com/snake/snake/game"
)

// drawShapes draws the board at the scales that have room for curves.
func (p *painter) drawShapes() {
	p.clearPixels()
	// Cells overlap by the margin, so each layer is finished before the next.
	for at := range p.cells() {
		p.paintGround(at)
	}
	for at := range p.cells() {
		p.paintWall(at)
	}
	for at := range p.cells() {
		p.paintPad(at)
	}
	p.paintBottomWall(p.inside.W)
	p.paintGhost()
	p.paintBonus()
	for at := range p.cells() {
		p.paintApple(at)
	}
	for seat := range p.scene.Snakes {
		p.paintSnake(seat)
	}
	p.drawPixels()
	p.drawLines()
	p.drawLetters()
	p.drawEyes()
}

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
	rimLimit := float64(diameter*diameter + 4) // with less, a disc of five is a plus sign
	for y := range diameter {
		for x := range diameter {
			across := fromMiddle(x, diameter)
			down := fromMiddle(y, diameter)
			innerHalf := float64(across) - 0.5
			at := corner.plus(inset+x, inset+y)
			switch {
			case across*across+down*down <= limit:
				p.pixels.set(at, ink)
			case innerHalf*innerHalf+float64(down*down) > rimLimit:
			case x < diameter/2:
				p.pixels.setRim(at, ink, leftSide)
			default:
				p.pixels.setRim(at, ink, rightSide)
			}
		}
	}
}

func (p *painter) paintGround(at game.Cell) {
	content := p.scene.Content(at)
	if content == game.Sealed {
		p.pixels.fill(p.corner(at), p.side(), p.side(), pixel{})
		return
	}
	p.pixels.fill(p.corner(at), p.side(), p.side(), pixel{colour: p.ground(at)})
	switch {
	case p.isShaded(at):
		p.pixels.fill(p.corner(at), p.scale, p.scale, p.pixel(chessMark, p.palette.Floor))
	case !p.hasGround && p.isPlain() && isDark(at):
		p.pixels.set(p.middle(at), p.pixel(dotMark, p.palette.Floor))
	}
	if content == game.Bare {
		p.paintHatching(p.corner(at))
	}
}

func (p *painter) paintHatching(corner point) {
	for y := range p.scale {
		for x := range p.scale {
			at := corner.plus(x, y)
			if (at.x+at.y)%3 == 0 {
				p.pixels.set(at, p.pixel(bareMark, p.palette.Floor))
			}
		}
	}
}

func (p *painter) paintWall(at game.Cell) {
	if p.scene.Content(at) == game.Wall {
		p.pixels.fill(p.corner(at), p.side(), p.side(), p.pixel(wallMark, p.palette.Wall))
	}
}

func (p *painter) paintApple(at game.Cell) {
	if p.scene.Content(at) != game.Apple {
		return
	}
	corner := p.corner(at)
	diameter := p.side() - 2
	ink := p.pixel(largeAppleMark, p.palette.Apple)
	if diameter < 4 {
		p.paintSmallApple(corner.plus(1, 1), diameter, ink)
	} else {
		p.paintDisc(corner, diameter, ink)
	}

	if diameter > 4 && p.hasColouredBlocks() {
		gleam := corner.plus(1+diameter/4, 1+diameter/3)
		p.pixels.fill(gleam, 1, diameter/4, p.pixel(largeAppleMark, p.palette.Shine))
	}
	stalk := corner.plus(p.side()/2, 0)
	leaf := p.pixel(largeAppleMark, p.palette.Leaf)
	p.pixels.fill(stalk, max(diameter/3, 1), 1, leaf)
	p.pixels.fill(stalk, 1, 1+diameter/7, leaf)
}

// paintSmallApple paints a core with a cheek on each side, where a disc would be a speck.
func (p *painter) paintSmallApple(corner point, width int, ink pixel) {
	p.pixels.fill(corner, width, width+1, ink)
	for y := width - 2; y < width; y++ {
		p.pixels.setRim(corner.plus(-1, y), ink, leftSide)
		p.pixels.setRim(corner.plus(width, y), ink, rightSide)
	}
}

// paintBonus paints a diamond.
func (p *painter) paintBonus() {
	if !p.shows(p.scene.Bonus) {
		return
	}
	corner := p.corner(p.scene.Bonus)
	side := p.side()
	for y := range side {
		for x := range side {
			if fromMiddle(x, side)+fromMiddle(y, side) <= side {
				p.pixels.set(corner.plus(x, y), p.pixel(bonusMark, p.palette.Bonus))
			}
		}
	}
}
