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
	p.paintBody(seat, joints)
	switch {
	case !isRival(seat):
		p.paintSparks(snake.Head())
	case p.girth() == slimGirth && p.hasColouredBlocks():
		p.paintStripes(seat, joints)
	default:
		p.paintSpots(seat, joints)
	}
	p.paintHead(seat, joints[len(joints)-1].point)
}

// slimGirth is the least. It has no middle pixel, for a spot or for the tip of a tail.
const slimGirth = 2

func (p *painter) girth() int { return p.scale - gap(p.scale) }

func (p *painter) paintBody(seat int, joints []joint) {
	girth := p.girth()
	taper := max(min(max(2*(girth-1), p.scale), len(joints)/2), 1)
	for i, j := range joints {
		narrowing := min(max(taper-i, 0)*(girth+1)/taper, girth-1)
		if girth > slimGirth {
			narrowing -= narrowing % 2 // so that it stays in the middle
		}
		// The neck belongs to the head's segment, but does not flash with it.
		colour := p.withEffect(seat, max(j.segment, 1), p.bandColour(seat, j.segment))
		p.paintDisc(j.point, girth-narrowing, p.pixel(bodyMark, colour))
	}
}

// paintStripes paints one across a slim body wherever it passes from cell to cell, but for the tip of its tail.
func (p *painter) paintStripes(seat int, joints []joint) {
	stripe := p.pixel(bodyMark, p.stripeColour(seat))
	for _, j := range joints[min(p.scale, len(joints)):] {
		for y := range slimGirth {
			for x := range slimGirth {
				at := j.plus(1+x, 1+y)
				if at.x%p.scale == 0 || at.y%p.scale == 0 {
					p.pixels.set(at, stripe)
				}
			}
		}
	}
}

// paintSpots paints one on each segment but the thin last. Without colour they are holes.
func (p *painter) paintSpots(seat int, joints []joint) {
	size := 1
	if p.girth() > 3 {
		size = 2 + p.girth()%2
	}
	spot := p.pixel(bodyMark, p.skin(seat).Spot)
	if p.colourless {
		spot = pixel{}
	}
	inset := (p.side() - size) / 2
	for i := len(joints) - 1; i >= p.scale; i -= p.scale {
		p.pixels.fill(joints[i].plus(inset, inset), size, size, spot)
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
		p.pixels.setRim(at, p.pixel(pathMark, p.palette.Bonus), leftSide)
	}
}

// paintBlur paints a snake as bars that start on a character's top edge.
func (p *painter) paintBlur(seat int) {
	snake := p.scene.Snakes[seat]
	girth := p.scale - 2
	for _, j := range p.spine(snake.Body) {
		p.pixels.fill(j.plus(1, 0), girth, girth, p.pixel(bodyMark, p.bandColour(seat, j.segment)))
	}
	// Each cell again, so that a band ends between characters.
	for segment := range snake.Length() {
		corner := p.corner(snake.Segment(segment)).plus(1, 0)
		p.pixels.fill(corner, girth, girth, p.pixel(bodyMark, p.bandColour(seat, segment)))
	}
	head := p.corner(snake.Head()).plus(1, 0)
	p.pixels.fill(head, girth, girth, p.pixel(headMark, p.headColour(seat)))
	p.addEyes(seat, head, girth)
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
