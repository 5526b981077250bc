package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
)

func isDark(at game.Cell) bool { return (at.Row+at.Col)%2 == 0 }

// shade returns the terminal's colour for a shade of the floor, if it has any.
func (l *look) shade(number int) tcell.Color {
	if !l.hasGround {
		return tcell.ColorDefault
	}
	return l.Colour(number)
}

// ground returns the colour of the floor of a cell.
func (p *painter) ground(at game.Cell) tcell.Color {
	tile := (at.Row + at.Col) % 2
	switch {
	case p.look.isMosaic():
		return p.look.Colour(looks.Exact(p.look.Palette.PaintAt(at).Floor))
	case p.scene.Chessboard:
		return p.look.shade(p.look.Palette.Chessboard[tile])
	case p.hasTiles():
		return p.look.shade(p.look.Palette.Ground[tile])
	case p.view.scale == glyphScale: // where a colour under every thin line would be a fifth of the bytes
		return tcell.ColorDefault
	}
	return p.look.shade(p.look.Palette.Ground[0])
}

// hasTiles reports whether the floor is in two shades. They would fight with the cycle's
// lines, and the slimmest snake would not lie in their middle.
func (p *painter) hasTiles() bool {
	return p.look.hasGround && !p.look.isMosaic() && (p.view.WholeCells || p.scene.Cycle == nil && p.view.scale > glyphScale)
}

// isDotted reports whether a floor with no tiles has a dot in a cell, to line up with an apple by.
func (p *painter) isDotted(at game.Cell) bool {
	// Without colour, dots so close together would be as loud as the snake.
	isLoud := p.look.IsColourless && p.view.scale == glyphScale
	return p.view.WholeCells || isDark(at) && !isLoud
}

// isPlain reports whether the floor has no pattern on it, and so needs dots to line up by.
func (p *painter) isPlain() bool {
	return p.scene.Cycle == nil && !p.scene.Chessboard && !p.look.isMosaic()
}

// isShaded reports whether a cell of the chessboard is inked, for want of shades. Ink is light on a dark terminal.
func (p *painter) isShaded(at game.Cell) bool {
	return p.scene.Chessboard && !p.look.hasGround && isDark(at) == p.look.IsOnLight
}
