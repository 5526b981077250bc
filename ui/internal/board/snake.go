package board

import (
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
)

// paintSnake paints one at the scales that have room for curves.
func (p *painter) paintSnake(seat int) {
	if p.Blurred && p.scale >= blurScale && !isRival(seat) {
		p.paintBlur(seat)
		return
	}
	snake := p.scene.Snakes[seat]
	joints := p.slidingSpine(snake)
	if isRival(seat) {
		p.paintBeads(seat, joints)
	} else {
		p.paintBody(seat, joints)
		p.paintSparks(snake.Head())
	}
	p.paintHead(seat, joints[len(joints)-1].point)
}

func (p *painter) girth() int { return p.scale - gap(p.scale) }

func (p *painter) paintBody(seat int, joints []joint) {
	girth := p.girth()
	taper := min(2*p.scale, len(joints))
	for i, j := range joints {
		narrowing := min(max(taper-i, 0)*(girth+1)/taper, girth-1)
		narrowing -= narrowing % 2 // so that it stays in the middle
		// The neck belongs to the head's segment, but does not flash with it.
		colour := p.withEffect(seat, max(j.segment, 1), p.bandColour(seat, j.segment))
		p.paintDisc(j.point, girth-narrowing, p.pixel(bodyMark, colour))
	}
}

func (p *painter) paintBeads(seat int, joints []joint) {
	colours := p.skin(seat).Body
	if !p.hasColouredBlocks() { // there its characters differ, and beads would fall apart
		for _, j := range joints {
			p.paintDisc(j.point, p.girth(), p.pixel(rivalMark, colours[0]))
		}
		return
	}
	thread := max(p.girth()/3, 1)
	inset := (p.side() - thread) / 2
	for _, j := range joints {
		p.pixels.fill(j.plus(inset, inset), thread, thread, p.pixel(bodyMark, colours[1]))
	}
	for i := len(joints) - 1; i >= 0; i -= p.scale {
		p.paintDisc(joints[i].point, p.girth(), p.pixel(bodyMark, colours[0]))
	}
}

// paintSparks paints those that fly out from a head that has just eaten.
func (p *painter) paintSparks(head game.Cell) {
	if p.scene.Effect != picture.Gulp || p.scene.Progress >= 1 {
		return
	}
	const sparks = 8
	radius := float64(p.scale) * (0.7 + p.scene.Progress*0.8)
	for i := range sparks {
		sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / sparks)
		at := p.middle(head).plus(int(radius*cos), int(radius*sin))
		p.pixels.set(at, p.pixel(pathMark, p.palette.Bonus))
	}
}

func (p *painter) paintHead(seat int, corner point) {
	diameter := p.girth() + 2
	p.paintDisc(corner, diameter, p.pixel(headMark, p.headColour(seat)))

	eyeSize := max(diameter/4, 1)
	fromRim := (diameter-1)/2 - eyeSize
	eye := p.pixel(eyeMark, p.palette.Eyes)
	if fromRim == 0 {
		eye = p.pixel(eyeMark, p.palette.Leaf) // a dark eye would pass for a dent
	}
	heading := p.scene.Snakes[seat].Heading
	inset := (p.side() - diameter) / 2
	for _, eyeTop := range [...]int{fromRim, diameter - fromRim - eyeSize} {
		for y := range eyeSize {
			for x := range eyeSize {
				at := turn(point{diameter/2 + x, eyeTop + y}, diameter, heading)
				p.pixels.set(corner.plus(inset+at.x, inset+at.y), eye)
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

// paintBlur paints a snake as bars that start on a character's top edge.
func (p *painter) paintBlur(seat int) {
	snake := p.scene.Snakes[seat]
	girth := p.scale - 2
	for _, j := range p.spine(snake.Body) {
		p.pixels.fill(j.plus(1, 0), girth, girth, p.pixel(bodyMark, p.bandColour(seat, j.segment)))
	}
	head := p.corner(snake.Head()).plus(1, 0)
	p.pixels.fill(head, girth, girth, p.pixel(headMark, p.skin(seat).Head))
	for _, y := range [...]int{girth/2 - 2, girth/2 + 1} {
		eye := turn(point{girth / 2, y}, girth, snake.Heading)
		p.pixels.set(head.plus(eye.x, eye.y), p.pixel(eyeMark, p.palette.Leaf))
	}
}

func (p *painter) paintGhost() {
	ghost := p.scene.Ghost
	if ghost == nil {
		return
	}
	ash := p.pixel(ghostMark, p.palette.Ash)
	thinnest := 2 - p.girth()%2
	for _, j := range p.spine(ghost) {
		p.paintDisc(j.point, max(p.girth()-2, thinnest), ash)
	}
	p.paintDisc(p.corner(ghost.Segment(0)), p.girth(), ash)
}
