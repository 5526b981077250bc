package board

import "github.com/snake/snake/game"

func (p *painter) isApple(at game.Cell) bool { return p.shows(at) && p.scene.Content(at) == game.Apple }

func (p *painter) paintApple(at game.Cell) {
	if !p.isApple(at) {
		return
	}
	with := inks{
		'#': p.pixel(shapeMark, p.palette.Apple),
		'l': p.pixel(shapeMark, p.palette.Leaf),
		's': p.pixel(shapeMark, p.palette.Shine),
	}
	if p.colourless {
		with['s'] = pixel{}
	}
	if p.scale == glyphScale {
		p.paintSmallApple(at, with)
		return
	}
	p.pixels.stamp(p.art().apple, p.corner(at), p.side(), with)
}

// paintSmallApple rounds off a square of four pixels with slivers of characters.
func (p *painter) paintSmallApple(at game.Cell, with inks) {
	flesh, leaf := with['#'], with['l']
	middle := p.middle(at)
	// It would run into one beside it, and without colour would pass for a head.
	if p.colourless || p.isCrowded(at) {
		p.pixels.set(middle, flesh.drawnAs('●', p.ground(at)))
		return
	}
	p.pixels.stamp(p.art().apple, p.corner(at), p.side(), with)
	p.pixels.set(middle, flesh.drawnAs('▆', leaf.colour))
	p.pixels.setOnFloor(middle.plus(0, -2), leaf.drawnAs('▂', p.ground(at)))
	p.pixels.setOnFloor(middle.plus(0, 1), flesh.drawnAs('▔', p.ground(at)))
}

// isCrowded reports whether there is an apple beside a cell, or corner to corner with it.
func (p *painter) isCrowded(at game.Cell) bool {
	for d := range game.Direction(4) {
		if p.isApple(at.Next(d)) || p.isApple(at.Next(d).Next(d.TurnRight())) {
			return true
		}
	}
	return false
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
