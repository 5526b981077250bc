package board

import "github.com/snake/snake/game"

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
	for _, paintCell := range layers {
		for at := range p.cells() {
			paintCell(at)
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
