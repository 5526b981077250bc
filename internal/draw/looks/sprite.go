package looks

import (
	"bytes"
	"strings"

	"github.com/snake/snake/game"
)

// A Sprite is rows of pixels, with a letter for each:
//
//	.    nothing
//	#    the thing's own colour
//	( )  the right and the left half of that, on floor only
//	l s  a leaf and a shine
type Sprite []string

// NewSprite takes rows that are parted by white space.
func NewSprite(rows string) Sprite { return strings.Fields(rows) }

// Facing turns a sprite that faces right.
func (s Sprite) Facing(d game.Direction) Sprite {
	for range d {
		s = s.turnedRight()
	}
	return s
}

// Turns returns it facing each way.
func (s Sprite) Turns() (all [4]Sprite) {
	for d := range game.Direction(4) {
		all[d] = s.Facing(d)
	}
	return all
}

func (s Sprite) turnedRight() (turned Sprite) {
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

func diamond(side int) (s Sprite) {
	twiceFromMiddle := func(i int) int { return max(2*i+1-side, side-2*i-1) }
	for y := range side {
		row := bytes.Repeat([]byte("."), side)
		for x := range row {
			if twiceFromMiddle(x)+twiceFromMiddle(y) <= side {
				row[x] = '#'
			}
		}
		s = append(s, string(row))
	}
	return s
}
