package board

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
	"github.com/snake/snake/ui/internal/term"
)

// drawSquares draws cells that are whole characters: two each, or in the editor up to three rows of six.
func (p *painter) drawSquares() {
	for at := range p.cells() {
		p.drawSquare(at)
	}
	for seat := range p.scene.Snakes {
		p.drawSegments(seat)
		p.drawHead(seat)
	}
	p.drawCursors()
}

// square returns the characters of a cell.
func (p *painter) square(at game.Cell) term.Rect {
	corner := p.corner(at)
	return term.Rect{X: p.inside.X + corner.x, Y: p.inside.Y + corner.y/2, W: p.scale, H: p.scale / 2}
}

// cover repeats two characters all over a cell.
func (p *painter) cover(at game.Cell, glyphs string, style tcell.Style) {
	square := p.square(at)
	line := strings.Repeat(glyphs, square.W/2)
	for row := range square.H {
		p.canvas.Glyphs(square.X, square.Y+row, line, style)
	}
}

// stamp draws in the middle of a cell, if that is in view.
func (p *painter) stamp(at game.Cell, glyphs string, style tcell.Style) {
	if p.shows(at) {
		x, y := p.Position(at)
		p.canvas.Glyphs(x, y, glyphs, style)
	}
}

func (p *painter) drawSquare(at game.Cell) {
	switch p.scene.Content(at) {
	case game.Wall:
		p.drawWall(at)
	case game.Sealed:
		if p.WholeCells { // only its maker needs to be told of it
			p.cover(at, p.sealedCell, p.ink(p.palette.Floor))
		}
	default:
		p.drawFloor(at)
		p.drawThings(at)
	}
}

func (p *painter) drawWall(at game.Cell) {
	style := p.ink(p.palette.Wall)
	switch {
	case p.colourless:
		p.cover(at, p.hatchedWall, style)
	case p.WholeCells && p.solid:
		p.cover(at, "  ", style.Reverse(true)) // which has no seams in any font
	default:
		p.cover(at, p.wallCell, style)
	}
}

// onFloor returns the style for a colour in a cell. Only the editor's squares are tiled.
func (p *painter) onFloor(at game.Cell, colour int) tcell.Style {
	if !p.WholeCells {
		return p.ink(colour)
	}
	return p.ink(colour).Background(p.ground(at.Row + at.Col))
}

func (p *painter) drawFloor(at game.Cell) {
	content := p.scene.Content(at)
	style := p.onFloor(at, p.palette.Floor)
	if content == game.Bare {
		p.cover(at, p.bareCell, style)
		return
	}
	p.cover(at, "  ", style)
	if content == game.Floor && p.isDotted(at) {
		p.stamp(at, p.floorCell, style)
	}
}

func (p *painter) isDotted(at game.Cell) bool {
	if p.WholeCells {
		return !p.hasGround
	}
	// Dots help to line up with an apple, but without colour they would be as loud as the snake.
	return !p.colourless && (at.Row+at.Col)%2 == 0
}

// drawThings draws what lies on the floor of a cell, the least important first.
func (p *painter) drawThings(at game.Cell) {
	if p.isGhost(at) {
		p.stamp(at, p.ghostCell, p.onFloor(at, p.palette.Ash))
	}
	if p.WholeCells {
		p.drawThread(at, p.scene.CycleSides(at))
	} else {
		p.drawArrow(at)
	}
	if at == p.scene.Bonus {
		p.stamp(at, p.bonusCell, p.onFloor(at, p.palette.Bonus).Bold(true))
	}
	if p.scene.Content(at) == game.Apple {
		p.stamp(at, p.appleCell, p.onFloor(at, p.palette.Apple))
	}
}

func (p *painter) drawArrow(at game.Cell) {
	d, isMarked := p.wayOn(at)
	if isMarked {
		p.stamp(at, p.route[d], p.onFloor(at, p.palette.Path))
	}
}

// drawThread draws thin lines from the middle of a cell to some of its sides.
func (p *painter) drawThread(at game.Cell, sides picture.Sides) {
	if sides == 0 {
		return
	}
	square := p.square(at)
	style := p.onFloor(at, p.palette.Thread)
	x, y := p.Position(at)
	p.canvas.Glyph(x, y, p.thread[sides], style)
	for d := range game.Direction(4) {
		if !sides.Has(d) {
			continue
		}
		straight := p.thread[picture.Sides(0).With(d).With(d.Opposite())]
		for next := (point{x, y}).moved(d, 1); square.Holds(next.x, next.y); next = next.moved(d, 1) {
			p.canvas.Glyph(next.x, next.y, straight, style)
		}
	}
}

func (p *painter) drawSegments(seat int) {
	snake := p.scene.Snakes[seat]
	for i := 1; i < snake.Length(); i++ {
		colour := p.withEffect(seat, i, p.bandColour(seat, i))
		p.stamp(snake.Segment(i), p.segmentGlyphs(seat, i), p.ink(colour))
	}
}

func (p *painter) segmentGlyphs(seat, segment int) string {
	snake := p.scene.Snakes[seat]
	sides := p.scene.BodySides(snake.Body, segment)
	switch {
	case isRival(seat):
		return p.rivalSegments[sides]
	case segment == snake.Length()-1:
		return p.tails[p.scene.Way(snake.Tail(), snake.Segment(segment-1))]
	}
	return p.segment(sides)
}

func (p *painter) drawHead(seat int) {
	snake := p.scene.Snakes[seat]
	colour := p.headColour(seat)
	switch {
	case isRival(seat):
		p.stamp(snake.Head(), p.rivalHeads[snake.Heading], p.face(colour))
	case p.WholeCells: // with no body behind it, only an arrow tells its heading
		p.stamp(snake.Head(), p.heads[snake.Heading], p.face(colour))
	default:
		x, y := p.Position(snake.Head())
		p.canvas.drawFace(x, y, snake.Heading, colour)
	}
}

// A face that goes across has a neck no thicker than the body.
const neck = '▇'

var faces = [4]string{game.Right: "▇:", game.Down: "..", game.Left: ":▇", game.Up: "''"}

func (c Canvas) drawFace(x, y int, d game.Direction, colour int) {
	if !c.hasColouredBlocks() {
		c.Glyphs(x, y, c.heads[d], c.face(colour))
		return
	}
	for i, glyph := range []rune(faces[d]) {
		style := c.face(colour)
		if glyph == neck {
			style = c.ink(colour)
		}
		c.Glyph(x+i, y, glyph, style)
	}
}
