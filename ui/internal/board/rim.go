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

// setRim paints a pixel but for one side. It does so only on the floor, as a character has just two colours.
func (r *raster) setRim(at point, ink pixel, blank pixelSides) {
	if !r.holds(at) || r.at(at.x, at.y).mark > dotMark {
		return
	}
	ink.blank = blank
	ink.behind = r.at(at.x, at.y).colour
	r.set(at, ink)
}

// rimPair returns the character for two pixels of which at least one has a blank side.
func rimPair(upper, lower pixel) (rune, tcell.Style) {
	shown, other := upper, lower
	if lower.mark > upper.mark || lower.mark == upper.mark && upper.blank == 0 {
		shown, other = lower, upper
	}
	inked := func(p pixel) pixelSides {
		if p.mark != shown.mark {
			return 0
		}
		return bothSides &^ p.blank
	}
	background := other.colour
	if other.blank != 0 {
		background = other.behind
	} else if other.mark == shown.mark {
		background = shown.behind
	}
	return quadrants[inked(lower)][inked(upper)], tcell.StyleDefault.Foreground(shown.colour).Background(background)
}
