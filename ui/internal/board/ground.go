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
	case p.scene.Cycle != nil && !p.WholeCells: // tiles would fight with its lines
		return p.shade(p.palette.Ground[0])
	}
	return p.shade(p.palette.Ground[tile])
}

// isPlain reports whether the floor has no pattern on it, and so needs dots to line up by.
func (p *painter) isPlain() bool { return p.scene.Cycle == nil && !p.scene.Chessboard }

// isShaded reports whether a cell of the chessboard is inked, for want of shades. Ink is light on a dark terminal.
func (p *painter) isShaded(at game.Cell) bool {
	return p.scene.Chessboard && !p.hasGround && isDark(at) == p.onLight
}
