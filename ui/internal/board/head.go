package board

import (
	"github.com/snake/snake/game"
)

// An eye is one that is a character, on a head too small or too fast for eyes of pixels.
type eye struct {
	point
	glyph rune
	seat  int
}

func (p *painter) paintHead(seat int, corner point) {
	const leastForPixelEyes = 5
	diameter := p.girth() + 2
	inset := (p.side() - diameter) / 2
	p.paintDisc(corner, diameter, p.pixel(headMark, p.headColour(seat)))
	corner = corner.plus(inset, inset)
	if diameter >= leastForPixelEyes {
		p.paintEyes(corner, diameter, p.scene.Snakes[seat].Heading)
		return
	}
	p.addEyes(seat, corner, diameter)
}

func (p *painter) paintEyes(corner point, diameter int, heading game.Direction) {
	size := diameter / 4
	fromRim := (diameter-1)/2 - size
	for _, top := range [...]int{fromRim, diameter - fromRim - size} {
		for y := range size {
			for x := range size {
				at := turn(point{(diameter-size)/2 + 1 + x, top + y}, diameter, heading)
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

// addEyes puts them toward the front of a head, on characters that lie wholly on it.
func (p *painter) addEyes(seat int, corner point, side int) {
	add := func(x, line int, glyph rune) {
		p.eyes = append(p.eyes, eye{point{p.inside.X + corner.x + x, p.inside.Y + line}, glyph, seat})
	}
	left := side/2 - 1
	right := side - side/2
	heading := p.scene.Snakes[seat].Heading
	if !isAcross(heading) {
		y := corner.y + (side-1)/2
		if heading == game.Down {
			y = corner.y + side/2
		}
		add(left, divideDown(y, 2), p.eye)
		add(right, divideDown(y, 2), p.eye)
		return
	}
	front := right
	if heading == game.Left {
		front = left
	}
	first := divideDown(corner.y+1, 2)
	last := divideDown(corner.y+side, 2) - 1
	if first == last { // no room for one above the other
		add(left, first, p.eye)
		add(right, first, p.eye)
		return
	}
	add(front, first, p.eye)
	add(front, last, p.eye)
}

func (p *painter) drawEyes() {
	for _, e := range p.eyes {
		if p.inside.Holds(e.x, e.y) {
			p.canvas.Glyph(e.x, e.y, e.glyph, p.face(p.headColour(e.seat)).Bold(e.glyph != p.eye))
		}
	}
}
