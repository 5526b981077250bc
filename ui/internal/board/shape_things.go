package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// paintThings returns a layer of pixel art: the things of one layer of looks.
func (p shapes) paintThings(layer looks.Layer) func(game.Cell) {
	return func(at game.Cell) {
		for thing := range p.things.At(at) {
			if looks.Of(thing).Layer == layer && !p.isCovered(thing) {
				p.paintThing(thing)
			}
		}
	}
}

func (p shapes) paintThing(thing scene.Thing) {
	look, own := looks.Of(thing), p.look.thingPixel(thing)
	if !look.HasTexture {
		own = p.look.pixel(shapeMark, p.look.Palette.ColourOf(thing))
	}
	with := inks{'#': own, 'l': p.look.pixel(shapeMark, p.look.Palette.Leaf), 's': p.look.pixel(shapeMark, p.look.Palette.Shine)}
	if p.look.IsColourless {
		with['s'] = pixel{}
	}
	sprite := look.Sprites[p.view.girth()]
	switch {
	case sprite != nil:
		p.view.pixels.stamp(sprite, p.view.corner(thing.At), p.view.side(), with)
	case look.IsFruit:
		p.paintSmallFruit(thing.At, with)
	case looks.LetterOf(thing) == 0:
		p.view.pixels.set(p.middle(thing.At), own.drawnAs(p.look.firstGlyph(thing), p.ground(thing.At)))
	}
}

// fruitAt returns the fruit in a cell, if that is in view.
func (p shapes) fruitAt(at game.Cell) (scene.Thing, bool) {
	if p.view.shows(at) {
		for thing := range p.things.At(at) {
			if looks.Of(thing).IsFruit {
				return thing, true
			}
		}
	}
	return scene.Thing{}, false
}

func (p shapes) hasFruit(at game.Cell) bool {
	_, ok := p.fruitAt(at)
	return ok
}

// isOrchard reports whether there are so many fruits that small ones would run together.
func (p shapes) isOrchard() bool {
	const cellsForEach = 8
	return p.view.found.fruits*cellsForEach > p.view.rows*p.view.cols
}

// paintSmallFruit paints a core with a leaf in its dent, and a cheek on each side that has room.
func (p shapes) paintSmallFruit(at game.Cell, with inks) {
	flesh := with['#']
	core := p.middle(at)
	if p.isOrchard() || p.look.IsColourless { // where a block would pass for a head
		p.view.pixels.set(core, flesh.drawnAs('●', p.ground(at)))
		return
	}
	p.view.pixels.set(core, flesh.drawnAs('▆', with['l'].colour))
	for d, blank := range map[game.Direction]pixelSides{game.Left: leftSide, game.Right: rightSide} {
		if !p.hasFruit(at.Next(d)) {
			p.view.pixels.setRim(core.moved(d, 1), flesh, blank)
			p.view.pixels.setRim(core.moved(d, 1).plus(0, -1), flesh, blank)
		}
	}
}

// roundOffFruit adds slivers or brackets to a small one. They take whole characters, so they come after the snakes.
func (p shapes) roundOffFruit(at game.Cell) {
	fruit, ok := p.fruitAt(at)
	if !ok || p.view.scale != glyphScale || p.isOrchard() {
		return
	}
	core, flesh := p.middle(at), p.look.Palette.ColourOf(fruit)
	add := func(x, y, colour int, glyph rune) {
		p.view.pixels.setOnFloor(core.plus(x, y), p.look.pixel(shapeMark, colour).drawnAs(glyph, p.ground(at)))
	}
	switch {
	case !p.look.IsColourless:
		add(0, -2, p.look.Palette.Leaf, '▂')
		add(0, 1, flesh, '▔')
	case !p.hasFruit(at.Next(game.Left)) && !p.hasFruit(at.Next(game.Right)): // which would share a bracket
		add(-1, 0, flesh, '(')
		add(1, 0, flesh, ')')
	}
}
