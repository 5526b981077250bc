package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// paintBlur paints the only snake as bars of whole characters, which take a third of the bytes.
func (p serpents) paintBlur() {
	snake := p.scene.Snakes[0]
	for _, j := range p.spine(snake.Body) {
		p.paintBar(j.point, p.look.pixel(shapeMark, p.bandColour(0, j.segment)))
	}
	// Each cell again, so that a band ends between characters.
	for segment := range snake.Length() {
		p.paintBar(p.view.corner(snake.Segment(segment)), p.look.pixel(shapeMark, p.bandColour(0, segment)))
	}
	p.paintBlurredHead(snake)
}

// paintBar starts a pixel higher than a body does, at a character's top edge.
func (p serpents) paintBar(corner point, ink pixel) {
	p.view.pixels.fill(corner.plus(1, 0), p.view.girth(), p.view.girth()-1, ink)
}

func (p serpents) paintBlurredHead(snake scene.Snake) {
	with := p.look.slimHeadInks(p.headColour(0), false)
	corner := p.view.corner(snake.Head())
	p.paintBar(corner, with['#'])
	left, right := 2, p.view.girth()-1
	top, bottom := 0, p.view.girth()-2
	eyes := [...][2]point{
		game.Right: {{right, top}, {right, bottom}},
		game.Down:  {{left, bottom}, {right, bottom}},
		game.Left:  {{left, top}, {left, bottom}},
		game.Up:    {{left, top}, {right, top}},
	}
	for _, eye := range eyes[snake.Heading] {
		p.view.pixels.set(corner.plus(eye.x, eye.y), with['o'])
	}
}
