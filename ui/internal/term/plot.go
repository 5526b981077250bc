package term

import (
	"math"
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A Curve is a line that rises from left to right.
type Curve struct {
	Name  string
	Style tcell.Style
	// At returns its height at a share of the width, both from 0 to 1.
	At  func(share float64) float64
	End float64 // the share of the width at which it stops
}

// Braille has two dots across and four down, and these are their bits.
var brailleDots = [2][4]rune{{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}}

const blankBraille = 0x2800

// Plot draws curves in an area, each with its name at its end.
func (c *Canvas) Plot(area Rect, curves []Curve) {
	if area.W < 2 || area.H < 1 {
		return
	}
	ends := make([]Rect, len(curves))
	for i, curve := range curves {
		ends[i] = c.plotCurve(area, curve)
	}
	var taken []Rect
	for i, curve := range curves {
		taken = append(taken, c.placeName(area, ends[i], curve, taken))
	}
}

// plotCurve returns the character in which the curve ends.
func (c *Canvas) plotCurve(area Rect, curve Curve) (end Rect) {
	across, down := 2*area.W-1, 4*area.H-1
	last := down
	for x := 0; x <= int(curve.End*float64(across)); x++ {
		share := min(float64(x+1)/float64(across), curve.End)
		y := down - int(math.Round(curve.At(share)*float64(down)))
		for filled := y; filled <= max(last-1, y); filled++ {
			end = Rect{area.X + x/2, area.Y + filled/4, 1, 1}
			c.plotDot(end, brailleDots[x%2][filled%4], curve)
		}
		end.Y = area.Y + y/4
		last = y
	}
	return end
}

func (c *Canvas) plotDot(at Rect, dot rune, curve Curve) {
	if c.IsASCII {
		c.Glyph(at.X, at.Y, rune(curve.Name[0]), curve.Style)
		return
	}
	if earlier := c.at(at.X, at.Y).main; earlier&^0xff == blankBraille {
		dot |= earlier
	}
	c.Glyph(at.X, at.Y, blankBraille|dot, curve.Style)
}

// placeName writes beside a curve's end, on the nearest row that no other name is in the way on.
func (c *Canvas) placeName(area, end Rect, curve Curve, taken []Rect) Rect {
	place := Rect{end.X + 2, end.Y, Width(curve.Name), 1}
	if place.X+place.W > area.X+area.W {
		place.X = area.X + area.W - place.W
		place.Y++
	}
	for i := range 2 * area.H {
		nearby := place
		nearby.Y += (i + 1) / 2 * (1 - i%2*2)
		if area.Holds(nearby.X, nearby.Y) && !slices.ContainsFunc(taken, nearby.Inset(-1, 0).Overlaps) {
			c.Text(nearby, curve.Name, curve.Style)
			return nearby
		}
	}
	return Rect{}
}
