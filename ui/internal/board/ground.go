package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

func isDark(at game.Cell) bool { return (at.Row+at.Col)%2 == 0 }

// shade returns the terminal's colour for a shade of the floor, if it has any.
func (l *look) shade(number int) tcell.Color {
	if !l.hasGround {
		return tcell.ColorDefault
	}
	return l.colour(number)
}

// ground returns the colour of the floor of a cell.
func (p *painter) ground(at game.Cell) tcell.Color {
	tile := (at.Row + at.Col) % 2
	switch {
	case p.scene.Chessboard:
		return p.shade(p.palette.Chessboard[tile])
	case p.hasTiles():
		return p.shade(p.palette.Ground[tile])
	case p.scale == glyphScale: // where a colour under every thin line would be a fifth of the bytes
		return tcell.ColorDefault
	}
	return p.shade(p.palette.Ground[0])
}

// hasTiles reports whether the floor is in two shades. They would fight with the cycle's
// lines, and the slimmest snake would not lie in their middle.
func (p *painter) hasTiles() bool {
	return p.hasGround && (p.WholeCells || p.scene.Cycle == nil && p.scale > glyphScale)
}

// isDotted reports whether a floor with no tiles has a dot in a cell, to line up with an apple by.
func (p *painter) isDotted(at game.Cell) bool {
	// Without colour, dots so close together would be as loud as the snake.
	isLoud := p.colourless && p.scale == glyphScale
	return p.WholeCells || isDark(at) && !isLoud
}

// isPlain reports whether the floor has no pattern on it, and so needs dots to line up by.
func (p *painter) isPlain() bool { return p.scene.Cycle == nil && !p.scene.Chessboard }

// isShaded reports whether a cell of the chessboard is inked, for want of shades. Ink is light on a dark terminal.
func (p *painter) isShaded(at game.Cell) bool {
	return p.scene.Chessboard && !p.hasGround && isDark(at) == p.onLight
}
