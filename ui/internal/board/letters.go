package board

import (
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// A lettering adds the letters of things to a board of pixels.
type lettering struct{ *painter }

func (p lettering) draw() {
	if p.view.isShrunk() {
		return
	}
	for at := range p.view.cells() {
		for thing := range p.things.At(at) {
			letter := p.letterOf(thing)
			switch {
			case letter == 0:
			case p.look.thingPixel(thing).mark == noMark:
				p.drawOnFloor(p.view.middleCharacter(at), letter, p.look.thingStyle(thing))
			case p.view.IsTiny():
				p.drawBeside(at, letter, p.look.thingStyle(thing))
			default:
				p.drawOn(thing, letter, p.look.thingStyle(thing))
			}
		}
	}
}

// letterOf lends a glyph to a thing that needs explaining, where it would be only a dot of colour.
func (p lettering) letterOf(thing scene.Thing) rune {
	letter := looks.LetterOf(thing)
	if letter == 0 && looks.Of(thing).Word != "" && p.view.IsTiny() && p.look.hasColouredBlocks() {
		return p.look.firstGlyph(thing)
	}
	return letter
}

// drawOn leaves alone a character that a head is passing.
func (p lettering) drawOn(thing scene.Thing, letter rune, style tcell.Style) {
	shift := math.Round(looks.Of(thing).LetterShift * float64(p.view.scale))
	place := p.view.middleCharacter(thing.At).plus(int(shift), 0)
	if !p.view.inside.Holds(place.x, place.y) {
		return
	}
	switch p.view.pixels.markUnder(place) {
	case headMark:
	case noMark:
		p.overlay(place, letter, style)
	default:
		p.canvas.Glyph(place.x, place.y, letter, style.Reverse(true))
	}
}

// drawBeside is for a thing of one pixel. A letter on it would hide which half of its character it is in.
func (p lettering) drawBeside(at game.Cell, letter rune, style tcell.Style) {
	place := p.view.middleCharacter(at)
	for _, beside := range [...]point{place.plus(1, 0), place.plus(-1, 0)} {
		if p.view.inside.Holds(beside.x, beside.y) && p.view.pixels.isOpen(beside) {
			p.overlay(beside, letter, style)
			return
		}
	}
	if p.view.inside.Holds(place.x, place.y) && slices.Contains(thingMarks[:], p.view.pixels.markUnder(place)) {
		p.canvas.Glyph(place.x, place.y, letter, style.Reverse(true))
	}
}
