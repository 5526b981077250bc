package board

import (
	"strings"

	"github.com/snake/snake/game"
)

// A sprite is rows of pixels, with a letter for each. See [artwork] for the letters.
type sprite []string

func newSprite(rows string) sprite { return strings.Fields(rows) }

// facing turns a sprite that faces right.
func (s sprite) facing(d game.Direction) sprite {
	for range d {
		s = s.turnedRight()
	}
	return s
}

func (s sprite) turns() (all [4]sprite) {
	for d := range game.Direction(4) {
		all[d] = s.facing(d)
	}
	return all
}

func (s sprite) turnedRight() (turned sprite) {
	if len(s) == 0 {
		return nil
	}
	for x := range s[0] {
		row := make([]byte, len(s))
		for y := range s {
			row[y] = s[len(s)-1-y][x]
		}
		turned = append(turned, string(row))
	}
	return turned
}

// inks are the pixels for a sprite's letters. A letter that has none is not painted.
type inks map[rune]pixel

// stamp paints a sprite in the middle of a square.
func (r *raster) stamp(s sprite, corner point, side int, with inks) {
	for y, row := range s {
		for x, letter := range row {
			at := corner.plus(x+(side-len(row))/2, y+(side-len(s))/2)
			ink, hasInk := with[letter]
			switch {
			case letter == '(':
				r.setRim(at, with['#'], leftSide)
			case letter == ')':
				r.setRim(at, with['#'], rightSide)
			case !hasInk:
			case letter != 't' && letter != '^' || r.isFloor(at):
				r.set(at, ink)
			}
		}
	}
}
