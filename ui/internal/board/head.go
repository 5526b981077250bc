package board

import (
	"github.com/snake/snake/game"
)

// An eye is one that is a character, on a head too small or too fast for eyes of pixels.
type eye struct {
	point
	seat int
}

func (p *painter) paintHead(seat int, corner point) {
	const leastForPixelEyes = 7
	diameter := p.girth() + 2
	inset := (p.side() - diameter) / 2
	ink := p.pixel(headMark, p.headColour(seat))
	heading := p.scene.Snakes[seat].Heading
	p.paintDisc(corner, diameter, ink)
	corner = corner.plus(inset, inset)
	if diameter >= leastForPixelEyes {
		p.paintEyes(corner, diameter, heading)
		return
	}
	// So small a disc is a plus sign. Square jaws leave only the nose round.
	for y := range diameter {
		for x := range diameter - 1 {
			at := turn(point{x, y}, diameter, heading)
			p.pixels.set(corner.plus(at.x, at.y), ink)
		}
	}
	p.addEyes(seat, corner, diameter)
}

func (p *painter) paintEyes(corner point, diameter int, heading game.Direction) {
	size := diameter / 4
	fromRim := (diameter-1)/2 - size
	for _, top := range [...]int{fromRim, diameter - fromRim - size} {
		for y := range size {
			for x := range size {
				at := turn(point{diameter/2 + x, top + y}, diameter, heading)
				p.pixels.set(corner.plus(at.x, at.y), p.pixel(eyeMark, p.palette.Eyes))
			}
		}
	}
}

// turn returns where a pixel of a square head that faces right is, once that faces another way.
func turn(at point, side int, heading game.Direction) point {
	for range heading {
		at = point{side - 1 - at.y, at.x}
	}
	return at
}

// addEyes finds two characters that lie wholly on a square head.
func (p *painter) addEyes(seat int, corner point, side int) {
	y := corner.y + (side-1)/2
	if p.scene.Snakes[seat].Heading == game.Down {
		y = corner.y + side/2
	}
	for _, x := range [...]int{side/2 - 1, side - side/2} {
		p.eyes = append(p.eyes, eye{point{p.inside.X + corner.x + x, p.inside.Y + divideDown(y, 2)}, seat})
	}
}

func (p *painter) drawEyes() {
	for _, e := range p.eyes {
		if p.inside.Holds(e.x, e.y) {
			p.canvas.Glyph(e.x, e.y, p.eye, p.face(p.headColour(e.seat)))
		}
	}
}
