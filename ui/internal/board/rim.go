package board

import "github.com/gdamore/tcell/v2"

// pixelSides are the halves of a pixel. Quadrant blocks can show them apart, which makes small things rounder.
type pixelSides uint8

const (
	leftSide pixelSides = 1 << iota
	rightSide
	bothSides = leftSide | rightSide
)

// quadrants are by the sides that are inked: of the lower pixel, and then of the upper.
var quadrants = [4][4]rune{
	{' ', '▘', '▝', '▀'},
	{'▖', '▌', '▞', '▛'},
	{'▗', '▚', '▐', '▜'},
	{'▄', '▙', '▟', '█'},
}

// setRim paints a pixel of floor but for one side.
func (r *raster) setRim(at point, ink pixel, blank pixelSides) {
	if r.isFloor(at) {
		ink.blank = blank
		ink.behind = r.at(at).withoutTexture().colour
		r.set(at, ink)
	}
}

// rimPair returns the character for two pixels of which at least one has a blank side.
// A character has only two colours, so beside a third the pixel is whole.
func (l *look) rimPair(upper, lower pixel) (rune, tcell.Style) {
	rim, other := upper, lower
	if upper.blank == 0 {
		rim, other = lower, upper
	}
	isAlike := func(p pixel) bool { return p.mark == rim.mark && p.colour == rim.colour }
	if other.mark > bareMark && !isAlike(other) {
		upper.blank = 0
		lower.blank = 0
		return l.pair(upper, lower)
	}
	inked := func(p pixel) pixelSides {
		if !isAlike(p) {
			return 0
		}
		return bothSides &^ p.blank
	}
	return quadrants[inked(lower)][inked(upper)], tcell.StyleDefault.Foreground(rim.colour).Background(rim.behind)
}
