package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/game"
)

// mouths are where bodies go into a portal's pad or come out, by side.
type mouths [4]mouth

// The zero mouth is none.
type mouth struct {
	colour color.NRGBA
	width  float64
}

func (a artist) mouthsAt(pad game.Cell, figures []figure) (m mouths) {
	for d := range game.Direction(4) {
		for i := range figures {
			f := &figures[i]
			segment, ok := f.SegmentAt(a.Beside(pad, d))
			if ok && a.BodySides(f.Body, segment).Has(d.Opposite()) {
				m[d] = mouth{f.colour(segment), min(f.width(float64(segment)), bodyWidth)}
			}
		}
	}
	return m
}

// draw puts each body over the rim, narrowing as it sinks into the well.
func (all mouths) draw(on surface) {
	for d, m := range all {
		if m == (mouth{}) {
			continue
		}
		edge := pose{middle, angleOf(game.Direction(d))}.moved(0.5+overlap, 0)
		on.fill(shape{}.trace(rim(edge, -0.3, m.width), -math.Pi/2, math.Pi/2, 4), m.colour)
	}
}
