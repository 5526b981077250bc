package board

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// drawSquares draws cells that are whole characters, as they are in the editor and in ASCII.
func (p *painter) drawSquares() {
	for at := range p.cells() {
		p.drawSquare(at)
	}
	p.drawLines()
	for at := range p.cells() {
		p.drawThings(at)
	}
	for seat := range p.scene.Snakes {
		if !p.WholeCells { // the editor has only their starts
			p.drawSegments(seat)
		}
		p.drawHead(seat)
	}
	p.drawCursors()
}

// square returns the characters of a cell.
func (p *painter) square(at game.Cell) term.Rect {
	corner := p.corner(at)
	return term.Rect{X: p.inside.X + corner.x, Y: p.inside.Y + corner.y/2, W: p.scale, H: p.scale / 2}
}

// cover repeats two characters all over a cell.
func (p *painter) cover(at game.Cell, glyphs string, style tcell.Style) {
	square := p.square(at)
	line := strings.Repeat(glyphs, square.W/2)
	for row := range square.H {
		p.canvas.Glyphs(square.X, square.Y+row, line, style)
	}
}

// stamp draws in the middle of a cell, if that is in view.
func (p *painter) stamp(at game.Cell, glyphs string, style tcell.Style) {
	if p.shows(at) {
		x, y := p.Position(at)
		p.canvas.Glyphs(x, y, glyphs, style)
	}
}

func (p *painter) drawSquare(at game.Cell) {
	switch p.scene.Content(at) {
	case game.Wall:
		p.drawWall(at)
	case game.Sealed:
		if p.WholeCells { // only its maker needs to be told of it
			p.cover(at, p.sealedCell, p.ink(p.palette.Floor))
		}
	default:
		p.drawFloor(at)
	}
}

func (p *painter) drawWall(at game.Cell) {
	style := p.ink(p.palette.Wall)
	switch {
	case p.colourless:
		p.cover(at, p.hatchedWall, style)
	case p.WholeCells && p.solid:
		p.cover(at, "  ", style.Reverse(true)) // which has no seams in any font
	default:
		p.cover(at, p.wallCell, style)
	}
}

// onFloor returns the style for a colour in a cell.
func (p *painter) onFloor(at game.Cell, colour int) tcell.Style {
	return p.ink(colour).Background(p.ground(at))
}

func (p *painter) drawFloor(at game.Cell) {
	content := p.scene.Content(at)
	style := p.onFloor(at, p.palette.Floor)
	if content == game.Bare {
		p.cover(at, p.bareCell, style)
		return
	}
	if p.isShaded(at) {
		p.cover(at, p.chessCell, style)
		return
	}
	p.cover(at, "  ", style)
	if content == game.Floor && p.isPlain() && !p.hasTiles() && p.isDotted(at) {
		p.stamp(at, p.floorCell, style)
	}
}

// drawThings draws what lies on the floor of a cell, the least important first.
func (p *painter) drawThings(at game.Cell) {
	p.drawEnd(at)
	if p.isGhost(at) {
		p.stamp(at, p.ghostCell, p.onFloor(at, p.palette.Ash))
	}
	if at == p.scene.Bonus {
		p.stamp(at, p.bonusCell, p.onFloor(at, p.palette.Bonus).Bold(true))
	}
	if p.scene.Content(at) == game.Apple {
		p.drawFigure(at, p.apples.at(p.scale), p.onFloor(at, p.palette.Apple))
	}
}

// drawFigure draws rows of characters round the middle of a cell.
func (p *painter) drawFigure(at game.Cell, rows []string, style tcell.Style) {
	x, y := p.Position(at)
	x -= (utf8.RuneCountInString(rows[0]) - 1) / 2
	y -= (len(rows) - 1) / 2
	for i, row := range rows {
		p.canvas.Glyphs(x, y+i, row, style)
	}
}
