package board

import (
	"slices"

	"github.com/snake/snake/internal/draw/scene"
)

// serpents paints the snakes and the ghost for [shapes].
type serpents struct{ *painter }

// paintSnakes paints the bodies first, so that none lies over a head.
func (p serpents) paintSnakes() {
	if p.view.Blurred && p.view.scale >= blurScale && len(p.scene.Snakes) == 1 {
		p.paintBlur()
		return
	}
	heads := make([]point, len(p.scene.Snakes))
	for seat, snake := range p.scene.Snakes {
		joints := p.slidingSpine(snake)
		p.paintBody(seat, joints)
		p.paintPattern(seat, joints)
		heads[seat] = joints[len(joints)-1].point
	}
	for seat, snake := range p.scene.Snakes {
		p.paintHead(seat, heads[seat])
		if !isRival(seat) {
			p.paintSparks(snake.Head())
		}
	}
	for _, snake := range p.scene.Snakes {
		p.paintBurst(snake)
	}
}

// taper returns how many joints the tail has.
func (p serpents) taper(joints []joint) int {
	return max(min(2*p.view.girth()-1, len(joints)/2), 1)
}

// paintBody narrows the tail. A slim one could only do that on one side, so it fades instead.
func (p serpents) paintBody(seat int, joints []joint) {
	body := bodyMark
	if isRival(seat) {
		body = rivalMark
	}
	taper := p.taper(joints)
	for i, j := range joints {
		// The neck belongs to the head's segment, but does not flash with it.
		colour := p.withEffect(seat, max(j.segment, 1), p.bandColour(seat, j.segment))
		girth := p.view.girth()
		thinning := max(taper-i, 0)
		switch {
		case girth > slimGirth:
			widths := girth/2 + 1 // that it has, down to one pixel
			girth -= 2 * (max(thinning*widths-1, 0) / taper)
		case thinning > 0 && p.look.hasGround:
			colour = p.look.Palette.Faded(colour, 1+thinning/taper)
		}
		p.paintDisc(j.point, girth, p.look.pixel(body, colour))
	}
}

// paintPattern marks every second segment, so that the snakes differ in more than colour.
// Without colour, the rival's whole body has a texture.
func (p serpents) paintPattern(seat int, joints []joint) {
	pattern := p.art().chevron
	if !isRival(seat) {
		pattern = p.art().spot
	}
	if p.look.IsColourless || !isRival(seat) && (p.view.Blurred || !p.look.hasGround || p.look.isMosaic()) {
		return
	}
	snake := p.scene.Snakes[seat]
	turns := pattern.Turns()
	for _, j := range joints[p.taper(joints):] {
		isMarked := (snake.Moves-j.segment)%2 != 0 && j.point == p.view.corner(snake.Segment(j.segment))
		if !isMarked || j.segment == 0 {
			continue
		}
		way := p.scene.Way(snake.Segment(j.segment), snake.Segment(j.segment-1))
		isBend := p.scene.BodySides(snake.Body, j.segment) != scene.Straight(way)
		if isBend && p.view.girth() > slimGirth {
			continue
		}
		ink := p.look.pixel(bodyMark, p.withEffect(seat, j.segment, p.patternColour(seat)))
		p.view.pixels.stamp(turns[way], j.point, p.view.side(), inks{'#': ink})
	}
}

// patternColour returns the number of a light colour. A dark pattern would pass for notches.
func (p serpents) patternColour(seat int) int {
	skin := p.look.skin(seat)
	if slices.Contains(skin.Body, skin.Head) { // as it may with few colours
		return skin.Spot
	}
	return skin.Head
}

func (p serpents) art() *artwork { return artworks[p.view.girth()] }
