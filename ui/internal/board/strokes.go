package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// These are the strokes that the styles have in common.

// middle returns the pixel in the middle of a cell.
func (p *painter) middle(at game.Cell) point {
	return p.view.corner(at).plus(p.view.side()/2, p.view.side()/2)
}

// paintDisc paints one in the middle of the cell at a corner. Its diameter should be even or odd as the side is.
func (p *painter) paintDisc(corner point, diameter int, ink pixel) {
	inset := (p.view.side() - diameter) / 2
	limit := max(diameter*diameter-2, 0)
	for y := range diameter {
		for x := range diameter {
			across := fromMiddle(x, diameter)
			down := fromMiddle(y, diameter)
			if across*across+down*down <= limit {
				p.view.pixels.set(corner.plus(inset+x, inset+y), ink)
			}
		}
	}
}

// drawOnFloor draws a character, unless pixels of something else are there.
func (p *painter) drawOnFloor(at point, glyph rune, style tcell.Style) {
	if !p.view.inside.Holds(at.x, at.y) {
		return
	}
	hasPixels := p.view.IsTiny() || p.view.hasShapes()
	if !hasPixels || p.view.pixels.isOpen(at) {
		p.overlay(at, glyph, style)
	}
}

// overlay draws a character on the background that is there.
func (p *painter) overlay(at point, glyph rune, style tcell.Style) {
	_, _, under, _ := p.canvas.GetContent(at.x, at.y)
	_, background, _ := under.Decompose()
	p.canvas.Glyph(at.x, at.y, glyph, style.Background(background))
}

// square returns the characters of a cell.
func (p *painter) square(at game.Cell) term.Rect {
	corner := p.view.corner(at)
	return term.Rect{X: p.view.inside.X + corner.x, Y: p.view.inside.Y + corner.y/2, W: p.view.scale, H: p.view.scale / 2}
}

// stamp draws in the middle of a cell, if that is in view.
func (p *painter) stamp(at game.Cell, glyphs string, style tcell.Style) {
	if p.view.shows(at) {
		x, y := p.view.Position(at)
		p.canvas.Glyphs(x, y, glyphs, style)
	}
}

// fromMiddle returns twice the distance of a pixel from the middle of a span, which keeps it whole.
func fromMiddle(i, span int) int {
	doubled := 2*i + 1 - span
	return max(doubled, -doubled)
}
