package board

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// thingMarks are by layer.
var thingMarks = [...]mark{looks.Fixture: fixtureMark, looks.Marker: markerMark, looks.Food: foodMark}

// characters returns those of a thing, in the glyphs that the terminal has.
func (l *look) characters(thing scene.Thing) *looks.Characters {
	if l.solid {
		return &looks.Of(thing).Glyphs
	}
	return &looks.Of(thing).ASCII
}

func (l *look) firstGlyph(thing scene.Thing) rune {
	return []rune(l.characters(thing).Figures.At(glyphScale, looks.LetterOf(thing))[0])[0]
}

// swatchOf returns a thing for a legend. A letter alone would not tell a gate from a portal, which is reversed.
func (l *look) swatchOf(thing scene.Thing) string {
	characters := l.characters(thing)
	if characters.IsReversed {
		return string(l.firstGlyph(thing))
	}
	return strings.TrimSpace(characters.Figures.At(glyphScale, looks.LetterOf(thing))[0])
}

// thingPixel returns a thing as one pixel, which has no mark if the thing is only a letter.
func (l *look) thingPixel(thing scene.Thing) pixel {
	dots := l.characters(thing).Dots
	if dots == "" {
		return pixel{}
	}
	p := l.pixel(thingMarks[looks.Of(thing).Layer], l.Palette.ColourOf(thing))
	p.dots = dots
	return p
}

// thingStyle is that of a thing's letter, or of its glyph in a legend.
func (l *look) thingStyle(thing scene.Thing) tcell.Style {
	return l.StrongInk(l.Palette.ColourOf(thing))
}

// isCovered holds for a fixture under a snake, whose edges would pass for a part of that.
func (p *painter) isCovered(thing scene.Thing) bool {
	_, _, isSnake := p.scene.SnakeAt(thing.At)
	return isSnake && looks.Of(thing).Layer == looks.Fixture
}
