package paint

import (
	"image/color"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
)

// drawUnderlays draws the overlay that a snake or a prize hides.
func (a artist) drawUnderlays(on surface) {
	for _, at := range a.Path {
		_, _, isCovered := a.SnakeAt(at)
		for thing := range a.things.At(at) {
			isCovered = isCovered || looks.Of(thing).Layer > looks.Fixture
		}
		if !isCovered {
			a.drawDot(on, centreOf(at), 0.14, a.path)
		}
	}
}

// drawOverlays draws those that nothing hides.
func (a artist) drawOverlays(on surface) {
	for _, at := range a.Marks {
		a.drawRing(on, at, a.bonus)
	}
	for _, at := range a.Cursors {
		a.drawRing(on, at, a.accent)
	}
}

func (a artist) drawRing(on surface, at game.Cell, colour color.NRGBA) {
	if a.size < leastForDetail {
		a.drawDot(on, centreOf(at), 0.5, colour)
		return
	}
	on.fill(ring(centreOf(at), 0.37, 0.49), colour)
}
