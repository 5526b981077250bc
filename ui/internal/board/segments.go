package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// drawSegments draws a snake but for its head, in ASCII.
func (p squares) drawSegments(seat int) {
	snake := p.scene.Snakes[seat]
	if p.view.scale > glyphScale {
		p.drawLinks(seat)
	}
	for i := 1; i < snake.Length(); i++ {
		at := snake.Segment(i)
		if !p.view.shows(at) {
			continue
		}
		glyphs := p.segmentGlyphs(seat, i)
		if p.view.scale > glyphScale {
			p.fill(p.trunk(at), []rune(glyphs)[0], p.segmentStyle(seat, i))
		} else {
			p.stamp(at, glyphs, p.segmentStyle(seat, i))
		}
	}
}

func (p squares) segmentStyle(seat, segment int) tcell.Style {
	colour := p.withEffect(seat, segment, p.bandColour(seat, segment))
	return p.onFloor(p.scene.Snakes[seat].Segment(segment), colour).Bold(true)
}

func (p squares) segmentGlyphs(seat, segment int) string {
	snake := p.scene.Snakes[seat]
	if segment == snake.Length()-1 {
		return p.look.body(seat).tails[p.scene.Way(snake.Tail(), snake.Segment(segment-1))]
	}
	return p.look.body(seat).segment(p.scene.BodySides(snake.Body, segment))
}

// trunk returns the characters of a large cell that a snake always covers. The rest lie between lanes.
func (p squares) trunk(at game.Cell) term.Rect { return p.square(at).Inset(1, 0).Rows(0, 1) }

// drawLinks joins the trunks of a large snake.
func (p squares) drawLinks(seat int) {
	snake := p.scene.Snakes[seat]
	for i := range snake.Length() {
		at := snake.Segment(i)
		if !p.view.shows(at) {
			continue
		}
		sides := p.scene.BodySides(snake.Body, i)
		for d := range game.Direction(4) {
			// The gap above a trunk belongs to the cell above.
			if sides.Has(d) && d != game.Up {
				p.drawLink(at, d, p.look.body(seat).segment(scene.Straight(d)), p.segmentStyle(seat, i))
			}
		}
	}
}

func (p squares) drawLink(at game.Cell, d game.Direction, glyphs string, style tcell.Style) {
	link := p.trunk(at)
	corner := point{link.X, link.Y}.moved(d, 1)
	link.X = corner.x
	link.Y = corner.y
	p.fill(link, []rune(glyphs)[0], style)
}

func (p squares) fill(r term.Rect, glyph rune, style tcell.Style) {
	for y := range r.H {
		for x := range r.W {
			p.canvas.Glyph(r.X+x, r.Y+y, glyph, style)
		}
	}
}

func (p squares) drawHead(seat int) {
	snake := p.scene.Snakes[seat]
	if !p.view.shows(snake.Head()) {
		return
	}
	face := p.look.face(p.look.Colour(p.headColour(seat)))
	if p.view.scale > glyphScale {
		p.fill(p.headSquare(snake), ' ', face)
	}
	p.stamp(snake.Head(), p.look.body(seat).heads[snake.Heading], face)
}

// headSquare returns the characters of a large head. The editor's leaves room for the cursor's brackets.
func (p squares) headSquare(snake scene.Snake) term.Rect {
	if p.view.WholeCells {
		return p.square(snake.Head()).Inset(1, 0)
	}
	return p.trunk(snake.Head())
}
