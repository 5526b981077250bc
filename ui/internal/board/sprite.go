package board

import "github.com/snake/snake/internal/draw/looks"

// inks are the pixels for a sprite's letters. A letter that has none is not painted.
type inks map[rune]pixel

// stamp paints a sprite in the middle of a square.
func (r *raster) stamp(s looks.Sprite, corner point, side int, with inks) {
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
