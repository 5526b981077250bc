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

// isOrchard reports whether there are so many apples that small ones would run together.
func (p *painter) isOrchard() bool {
	const cellsForEach = 8
	return p.found.apples*cellsForEach > p.rows*p.cols
}

// paintSmallApple paints a core with a leaf in its dent, and a cheek on each side that has room.
func (p *painter) paintSmallApple(at game.Cell, with inks) {
	flesh := with['#']
	core := p.middle(at)
	if p.isOrchard() || p.colourless { // where a block would pass for a head
		p.pixels.set(core, flesh.drawnAs('●', p.ground(at)))
		return
	}
	p.pixels.set(core, flesh.drawnAs('▆', with['l'].colour))
	for d, blank := range map[game.Direction]pixelSides{game.Left: leftSide, game.Right: rightSide} {
		if !p.isApple(at.Next(d)) {
			p.pixels.setRim(core.moved(d, 1), flesh, blank)
			p.pixels.setRim(core.moved(d, 1).plus(0, -1), flesh, blank)
		}
	}
}

// roundOffApple adds slivers or brackets to a small one. They take whole characters, so they come after the snakes.
func (p *painter) roundOffApple(at game.Cell) {
	if p.scale != glyphScale || p.isOrchard() || !p.isApple(at) {
		return
	}
	core := p.middle(at)
	add := func(x, y, colour int, glyph rune) {
		p.pixels.setOnFloor(core.plus(x, y), p.pixel(shapeMark, colour).drawnAs(glyph, p.ground(at)))
	}
	switch {
	case !p.colourless:
		add(0, -2, p.palette.Leaf, '▂')
		add(0, 1, p.palette.Apple, '▔')
	case !p.isApple(at.Next(game.Left)) && !p.isApple(at.Next(game.Right)): // which would share a bracket
		add(-1, 0, p.palette.Apple, '(')
		add(1, 0, p.palette.Apple, ')')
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
