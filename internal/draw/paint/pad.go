package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// A pad is the look of a portal's end. The zero one is none.
type pad struct {
	scene.End
	mouths [4]mouth // by side
}

// A mouth is where a body goes into a pad, or comes out. The zero one is none.
type mouth struct {
	colour color.NRGBA
	width  float64
}

func (a artist) padAt(at game.Cell, figures []figure) pad {
	p := pad{End: a.Ends[at]}
	if p.Letter == 0 || p.IsLanding || a.size < leastForRound {
		return p
	}
	for d := range game.Direction(4) {
		for i := range figures {
			f := &figures[i]
			segment, ok := f.SegmentAt(a.Neighbor(at, d))
			if ok && a.BodySides(f.Body, segment).Has(d.Opposite()) {
				p.mouths[d] = mouth{f.colour(segment), min(f.width(float64(segment)), bodyWidth)}
			}
		}
	}
	return p
}

// drawPad draws a well with a letter in it. A landing has only the letter, in four corners.
func (a artist) drawPad(on surface, p pad) {
	if p.Letter == 0 {
		return
	}
	colour := a.dim
	if p.Letter != scene.RandomLetter {
		colour = a.portals[p.Gate%len(a.portals)]
	}
	switch {
	case p.IsLanding && a.size < leastForRound:
		a.drawDot(on, middle, 0.5, a.floor)
	case p.IsLanding:
		drawBrackets(on, colour)
	case a.size < leastForRound:
		a.drawDot(on, middle, 0.5, colour)
	default:
		on.fill(disc(middle, 0.5), colour)
		on.fill(disc(middle, 0.4), a.margin)
		drawMouths(on, p.mouths)
	}
	if a.size >= leastForDetail {
		a.drawLetter(on, p.Shown(), colour)
	}
}

func drawBrackets(on surface, colour color.NRGBA) {
	for d := range game.Direction(4) {
		p := pose{middle, angleOf(d)}
		on.fill(polygon(p.at(0.48, 0.48), p.at(0.48, 0.18), p.at(0.18, 0.48)), colour)
	}
}

// drawMouths draws each body over the rim, and narrowing as it sinks into the well.
func drawMouths(on surface, mouths [4]mouth) {
	for d, m := range mouths {
		if m == (mouth{}) {
			continue
		}
		edge := pose{middle, angleOf(game.Direction(d))}.moved(0.5+overlap, 0)
		on.fill(shape{}.trace(rim(edge, -0.3, m.width), -math.Pi/2, math.Pi/2, 4), m.colour)
	}
}
