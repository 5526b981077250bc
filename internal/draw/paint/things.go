package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/game"
)

// drawApple draws one in a tile.
func (a artist) drawApple(on surface) {
	if a.size < leastForDetail {
		a.drawDot(on, middle, 0.5, a.apple)
		return
	}
	centre := point{0.5, 0.58}
	on.fill(appleShape(centre, 0.4), a.appleSide)
	on.fill(appleShape(centre.plus(point{-0.03, -0.035}), 0.36), a.apple)
	on.fill(oval(pose{point{0.48, 0.19}, 1.3}, 0.12, 0.03), a.appleSide)
	on.fill(oval(pose{point{0.67, 0.14}, -0.45}, 0.17, 0.085), a.leaf)
	on.fill(oval(pose{point{0.31, 0.46}, -1}, 0.1, 0.055), mix(a.apple, white, 0.7))
}

// appleShape is a disc with a dent for the stalk, and a slighter one below.
func appleShape(centre point, radius float64) shape {
	outline := func(angle float64) point {
		dents := 0.24*math.Exp(-9*angle*angle) + 0.1*math.Exp(-12*math.Pow(math.Abs(angle)-math.Pi, 2))
		return pose{centre, angle - math.Pi/2}.at(radius*(1-dents), 0)
	}
	return shape{}.trace(outline, -math.Pi, math.Pi, 16)
}

// drawDot draws a disc, or fills a cell that is too small for one.
func (a artist) drawDot(on surface, centre point, radius float64, colour color.NRGBA) {
	if a.size < leastForRound {
		on.fill(box(centre.x-0.5, centre.y-0.5, centre.x+0.5, centre.y+0.5), colour)
		return
	}
	on.fill(disc(centre, radius), colour)
}

func centreOf(at game.Cell) point { return cornerOf(at).plus(middle) }

// drawUnderlays draws the overlays that a snake hides.
func (a artist) drawUnderlays(on surface) {
	for _, at := range a.Path {
		_, _, isCovered := a.SnakeAt(at)
		if !isCovered && a.Content(at) != game.Apple {
			a.drawDot(on, centreOf(at), 0.14, a.path)
		}
	}
	if a.Bonus == (game.Cell{}) {
		return
	}
	if a.size < leastForDetail {
		a.drawDot(on, centreOf(a.Bonus), 0.5, a.bonus)
		return
	}
	upright := pose{centreOf(a.Bonus).plus(point{0, 0.04}), -math.Pi / 2}
	on.fill(star(upright, 5, 0.24, 0.5), a.bonus)
	on.fill(star(upright, 5, 0.1, 0.22), mix(a.bonus, white, 0.6))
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
