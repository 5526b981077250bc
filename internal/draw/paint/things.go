package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// drawDot draws a disc, or fills a cell that is too small for one.
func (a artist) drawDot(on surface, centre point, radius float64, colour color.NRGBA) {
	if a.size < leastForRound {
		on.fill(box(centre.x-0.5, centre.y-0.5, centre.x+0.5, centre.y+0.5), colour)
		return
	}
	on.fill(disc(centre, radius), colour)
}

func centreOf(at game.Cell) point { return cornerOf(at).plus(middle) }

// A stack is the things of a tile from the bottom up, without their cell. The rest are of no kind.
type stack [3]scene.Thing

func (a artist) stackAt(at game.Cell) (s stack) {
	height := 0
	for thing := range a.things.At(at) {
		thing.At = game.Cell{}
		s[min(height, len(s)-1)] = thing
		height++
	}
	return s
}

// drawThings draws those of a tile that are fixtures, or else the others.
func (a artist) drawThings(on surface, t tile, areFixtures bool) {
	for _, thing := range t.things {
		if thing.Kind != scene.Nothing && (looks.Of(thing).Layer == looks.Fixture) == areFixtures {
			a.drawThing(on, thing, t.mouths)
		}
	}
}

func (a artist) drawThing(on surface, thing scene.Thing, m mouths) {
	look, colour := looks.Of(thing), looks.RGB(a.theme.ColourOf(thing))
	switch {
	case a.size < leastForRound && look.Glyphs.Dots == "":
		a.drawDot(on, middle, 0.5, a.floor) // as it is floor, and must not pass for an obstacle
	case a.size < leastForRound, a.size < leastForDetail && look.Layer > looks.Fixture:
		a.drawDot(on, middle, 0.5, colour)
	default:
		for _, part := range look.Shape {
			on.fill(outlineOf(part), a.inkOf(part.Ink, colour))
		}
		m.draw(on)
	}
	if letter := looks.LetterOf(thing); letter != 0 && a.size >= leastForDetail {
		a.drawLetter(on, letter, look, colour)
	}
}

func outlineOf(part looks.Part) (s shape) {
	corner := func(i float64) point {
		c := part.Corners[int(math.Round(i))]
		return point{c.X, c.Y}
	}
	last := len(part.Corners) - 1
	if part.IsCurved {
		return s.trace(corner, 0, float64(last), last/2)
	}
	for i := range part.Corners {
		s = s.lineTo(corner(float64(i)))
	}
	return s
}
