package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

// laneShade returns the colour of floor that is one pixel. As the snake is, it is light going right or down.
func (p dots) laneShade(at game.Cell) tcell.Color {
	way, isOnCycle := p.scene.Cycle(at)
	if isOnCycle && isOnward(way) {
		return p.look.shade(p.look.Palette.Lane)
	}
	return p.look.shade(p.look.Palette.Ground[0])
}

// drawLanes adds arrowheads to a cycle whose cells are pixels, and its lines if there are no shades.
func (p dots) drawLanes() {
	if p.scene.Cycle == nil {
		return
	}
	for upper := range p.view.cells() {
		at := p.view.corner(upper)
		if at.y%2 == 1 {
			continue
		}
		glyph := p.laneGlyph(upper, at)
		if glyph != ' ' {
			p.drawOnFloor(p.view.middleCharacter(upper), glyph, p.look.cycleStyle())
		}
	}
}

// laneGlyph returns the character for a cell and the one below it.
func (p dots) laneGlyph(upper game.Cell, at point) rune {
	const arrowColumns, arrowRows = 13, 8 // an odd width meets lanes of both directions
	lower := upper.Next(game.Down)
	way, isOnCycle := p.scene.Cycle(upper)
	hasArrow := at.x%arrowColumns == 3 && at.y%arrowRows == 2
	switch {
	case isOnCycle && hasArrow:
		return p.laneArrow(way, lower)
	case p.look.hasGround:
		return ' '
	case p.look.solid:
		return p.braille(upper, lower)
	case !isOnCycle:
		return ' '
	case isAcross(way):
		return '-'
	}
	return '|'
}

// laneArrow shows the ways of both lanes of a character, if they are opposite.
func (p dots) laneArrow(way game.Direction, lower game.Cell) rune {
	if !p.look.solid || !isAcross(way) || !p.view.shows(lower) {
		return p.look.cycleLine.arrows[way]
	}
	wayBelow, isOnCycle := p.scene.Cycle(lower)
	switch {
	case !isOnCycle || wayBelow != way.Opposite():
		return p.look.cycleLine.arrows[way]
	case way == game.Right:
		return '⇄'
	}
	return '⇆'
}

// braille gives each of two cells a dot, and one more for going on to the right or downward.
func (p dots) braille(upper, lower game.Cell) rune {
	const blank = '\u2800'
	return blank | p.brailleDots(upper, '⠁', '⠈', '⠂') | p.brailleDots(lower, '⠄', '⠠', '⡀')
}

func (p dots) brailleDots(at game.Cell, middle, right, down rune) (dots rune) {
	if !p.view.shows(at) {
		return 0
	}
	sides := p.scene.CycleSides(at)
	if sides != 0 {
		dots |= middle
	}
	if sides.Has(game.Right) {
		dots |= right
	}
	if sides.Has(game.Down) {
		dots |= down
	}
	return dots
}
