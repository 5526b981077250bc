package board

import (
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// findings are what the cells in view hold. Only those are looked at, as a board may have millions.
type findings struct {
	fruits              int
	hasBare, hasLeftOut bool
	firsts              map[scene.Kind]scene.Thing
}

func (p *painter) find() findings {
	found := findings{firsts: map[scene.Kind]scene.Thing{}}
	found.hasLeftOut = p.view.isShrunk() && slices.ContainsFunc(cornersOf(p.scene), p.scene.IsLeftOut)
	for at := range p.view.cells() {
		found.hasBare = found.hasBare || p.scene.Content(at) == game.Bare
		found.hasLeftOut = found.hasLeftOut || p.scene.IsLeftOut(at)
		for thing := range p.things.At(at) {
			if _, ok := found.firsts[thing.Kind]; !ok {
				found.firsts[thing.Kind] = thing
			}
			if looks.Of(thing).IsFruit {
				found.fruits++
			}
		}
	}
	return found
}
