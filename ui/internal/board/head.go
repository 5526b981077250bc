package board

import (
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// features are the numbers of the colours that a large head has in every theme.
type features struct{ pupil, gums, tongue int }

var (
	richFeatures  = features{pupil: 16, gums: 88, tongue: 204}
	basicFeatures = features{pupil: 0, gums: 1, tongue: 1}
)

// paintHead paints one where a cell would have its corner, which may be between two.
func (p serpents) paintHead(seat int, corner point) {
	snake := p.scene.Snakes[seat]
	hasNeck := snake.Length() > 1 && snake.Segment(1).Next(snake.Heading) == snake.Head()
	p.view.pixels.stamp(p.headSprite(corner, snake.Heading, hasNeck), corner, p.view.side(), p.headInks(seat))
}

func (p serpents) headSprite(corner point, heading game.Direction, hasNeck bool) looks.Sprite {
	even := p.art().evenHeads[heading]
	// An upright one of those reaches back a pixel, where there may be a wall if there is no neck.
	if corner.y%2 == 0 && even != nil && (isAcross(heading) || hasNeck) {
		return even
	}
	return p.art().heads[heading]
}

// slimHeadInks give a head a colour of its own, as its eyes are too small to find it by.
func (l *look) slimHeadInks(colour int, hasCrashed bool) inks {
	skin := l.pixel(headMark, colour)
	eye := skin
	eye.glyph = '•'
	eye.style = l.face(skin.colour)
	if hasCrashed {
		eye.glyph = '×'
	}
	return inks{'#': skin, '^': skin, 'o': eye}
}

func (p serpents) slimHeadColour(seat int) int {
	switch {
	case !p.look.hasGround:
	case isRival(seat):
		return p.look.Palette.Faded(p.headColour(seat), -1) // or it would run into its own stripes
	case p.scene.Effect == scene.Fade:
		return p.look.Palette.Dim
	}
	return p.headColour(seat)
}

func (p serpents) headInks(seat int) inks {
	snake := p.scene.Snakes[seat]
	if p.view.girth() <= slimGirth {
		return p.look.slimHeadInks(p.slimHeadColour(seat), snake.HasCrashed)
	}
	colour := p.bandColour(seat, 0)
	if p.look.hasGround {
		colour = p.look.Palette.Faded(colour, -1) // which stands out from the body
	}
	skin := p.look.pixel(headMark, p.withEffect(seat, 1, colour))
	black := p.look.pixel(holeMark, p.look.features.pupil)
	with := inks{'#': skin, 'm': skin, 'w': p.look.pixel(headMark, p.look.Palette.Shine), 'k': black}
	if p.look.IsColourless {
		with['w'] = black
	}
	switch {
	case snake.HasCrashed:
		with['w'] = skin
	case p.isAboutToEat(snake):
		with['m'] = p.look.pixel(holeMark, p.look.features.gums)
	case !p.view.Blurred && p.view.pixels.isFloor(p.middle(snake.Head().Next(snake.Heading))):
		with['t'] = p.look.pixel(shapeMark, p.look.features.tongue)
	}
	return with
}

func (p serpents) isAboutToEat(snake scene.Snake) bool {
	next := p.scene.Beside(snake.Head(), snake.Heading)
	isFood := func(at game.Cell) bool { return p.view.shows(at) && p.scene.Content(at) == game.Apple }
	return isFood(next) || isFood(p.scene.Beside(next, snake.Heading))
}

// paintSparks paints those that fly out from a head that has just eaten.
func (p serpents) paintSparks(head game.Cell) {
	if p.scene.Effect != scene.Gulp || p.scene.Progress >= 1 || !p.view.Slides() {
		return
	}
	const sparks = 8
	radius := float64(p.view.scale) * (0.7 + p.scene.Progress*0.8)
	for i := range sparks {
		sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / sparks)
		at := p.middle(head).plus(int(radius*cos), int(radius*sin))
		p.view.pixels.setRim(at, p.look.pixel(pathMark, p.look.Palette.Bonus), leftSide)
	}
}

// paintBurst paints one between a head and what it has run into.
func (p serpents) paintBurst(snake scene.Snake) {
	if !p.hasBurst(snake) {
		return
	}
	with := inks{'#': p.look.pixel(crashMark, p.look.features.tongue), 's': p.look.pixel(crashMark, p.look.Palette.Bonus)}
	corner := p.view.corner(snake.Head()).moved(snake.Heading, p.view.side()/2+1)
	p.view.pixels.stamp(p.art().burst.Facing(snake.Heading), corner, p.view.side(), with)
}
