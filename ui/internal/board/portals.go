package board

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

func (l *look) portalStyle(end scene.End) tcell.Style {
	return l.strongInk(l.palette.PortalColour(end))
}

func (l *look) padPixel(end scene.End) pixel { return l.pixel(padMark, l.palette.PortalColour(end)) }

// drawEnd draws a portal's end where cells are whole characters. A pad is solid, and a landing is still floor.
func (p *painter) drawEnd(at game.Cell) {
	end, ok := p.scene.Ends[at]
	if !ok {
		return
	}
	if end.IsLanding {
		p.stamp(at, string(end.Shown())+" ", p.onFloor(at, p.palette.PortalColour(end)).Bold(true))
		return
	}
	style := p.portalStyle(end).Reverse(true)
	p.cover(at, "  ", style)
	p.stamp(at, string([]rune{end.Letter, p.padSign}), style)
}

// paintPad paints a rim, which a body is seen to cross. Its letter comes later.
func (p *painter) paintPad(at game.Cell) {
	if p.scene.Content(at) != game.Pad {
		return
	}
	p.pixels.stamp(p.art().pad, p.corner(at), p.side(), inks{'#': p.padPixel(p.scene.Ends[at])})
}

// drawLetters adds those of the portals to a board of pixels.
func (p *painter) drawLetters() {
	if len(p.scene.Ends) == 0 || p.isShrunk() {
		return
	}
	for at := range p.cells() {
		end, ok := p.scene.Ends[at]
		switch {
		case !ok:
		case end.IsLanding:
			p.drawOnFloor(p.middleCharacter(at), end.Shown(), p.portalStyle(end))
		case p.IsTiny():
			p.drawLetterBeside(at, end)
		default:
			p.drawLetterOn(at, end)
		}
	}
}

// drawLetterOn leaves alone a character that a head is passing.
func (p *painter) drawLetterOn(at game.Cell, end scene.End) {
	place := p.middleCharacter(at)
	if !p.inside.Holds(place.x, place.y) {
		return
	}
	switch p.pixels.markUnder(place) {
	case headMark:
	case noMark:
		p.overlay(place, end.Letter, p.portalStyle(end))
	default:
		p.canvas.Glyph(place.x, place.y, end.Letter, p.portalStyle(end).Reverse(true))
	}
}

// drawLetterBeside is for a pad of one pixel. A letter on it would hide which half of its character it is in.
func (p *painter) drawLetterBeside(at game.Cell, end scene.End) {
	place := p.middleCharacter(at)
	for _, beside := range [...]point{place.plus(1, 0), place.plus(-1, 0)} {
		if p.inside.Holds(beside.x, beside.y) && p.pixels.isOpen(beside) {
			p.overlay(beside, end.Letter, p.portalStyle(end))
			return
		}
	}
	if p.inside.Holds(place.x, place.y) && p.pixels.markUnder(place) == padMark {
		p.canvas.Glyph(place.x, place.y, end.Letter, p.portalStyle(end).Reverse(true))
	}
}

// portalEntries explain the first pad, landing and random pad in view.
func (v *View) portalEntries(c Canvas) (entries []Entry) {
	for _, kind := range [...]struct {
		end  scene.End
		word string
	}{{v.found.pad, "portal"}, {v.found.landing, "exit"}, {v.found.randomPad, "random"}} {
		if kind.end.Letter != 0 {
			style := c.portalStyle(kind.end).Reverse(!kind.end.IsLanding)
			entries = append(entries, Entry{string(kind.end.Shown()), style, kind.word})
		}
	}
	return entries
}

// pads returns them in reading order, so that the same one shows where several share a pixel.
func (p *painter) pads() (pads []game.Cell) {
	for at, end := range p.scene.Ends {
		if !end.IsLanding {
			pads = append(pads, at)
		}
	}
	slices.SortFunc(pads, func(a, b game.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return pads
}
