package boardview

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

func (v *View) drawSquares(c Canvas) {
	for row := 1; row <= v.rows; row++ {
		for col := 1; col <= v.cols; col++ {
			at := game.Cell{Row: row, Col: col}
			x, y := v.Position(at)
			glyphs, style := v.square(c, at)
			c.Glyphs(x, y, glyphs, style)
		}
	}
	v.eachSnake(c, (*View).drawSegments)
}

func (v *View) drawSegments(c Canvas) {
	b := v.Board
	for i := 1; i < b.Length(); i++ {
		x, y := v.Position(b.Segment(i))
		c.Glyphs(x, y, v.segment(c, i), c.Normal.Foreground(v.segmentColour(c, i, v.bandColour(c, i))))
	}
	if x, y := v.Position(b.Head()); v.isRival {
		c.Glyphs(x, y, c.rivalHeads[b.Heading()], c.head)
	} else {
		drawHead(c, x, y, b.Heading(), v.segmentColour(c, 0, c.headColour))
	}
}

func (v *View) square(c Canvas, at game.Cell) (string, tcell.Style) {
	d, onRoute := v.overlay.at(at)
	switch content := v.Board.At(at); {
	case content == game.Body:
		return "", c.Normal // drawn afterwards
	case content == game.Apple:
		return c.appleCell, c.apple
	case content == game.Sealed:
		return "", c.Normal
	case content == game.Wall && c.colourless:
		return c.hatchedWall, c.wall
	case content == game.Wall:
		return c.wallCell, c.wall
	case at == v.Bonus:
		return c.bonusCell, c.bonus
	case onRoute:
		return c.route[d], c.path
	case v.isGhost(at):
		return c.ghostCell, c.Normal.Foreground(c.ash)
	case content == game.Bare:
		return c.bareCell, c.floor
	case c.colourless || (at.Row+at.Col)%2 == 1:
		// Dots help to line up with an apple, but without colour they would be as loud as the snake.
		return "", c.Normal
	}
	return c.floorCell, c.floor
}

func (v *View) segment(c Canvas, i int) string {
	b, at := v.Board, v.Board.Segment(i)
	forward := way(b, at, b.Segment(i-1))
	joins, isTail := links(1)<<forward, i == b.Length()-1
	if !isTail {
		joins |= 1 << way(b, at, b.Segment(i+1))
	}
	switch {
	case v.isRival:
		return c.rivalSegments[joins]
	case isTail:
		return c.tails[forward]
	}
	return c.segment(joins)
}

// drawHead draws a face, which going across has a neck no thicker than the body.
func drawHead(c Canvas, x, y int, d game.Direction, colour tcell.Color) {
	face, neck := c.head.Background(colour), c.Normal.Foreground(colour)
	if !c.solid || c.colourless {
		c.Glyphs(x, y, c.heads[d], face)
		return
	}
	for i, glyph := range []rune([...]string{game.Right: "▇:", game.Down: "..", game.Left: ":▇", game.Up: "''"}[d]) {
		if glyph == '▇' {
			c.Glyph(x+i, y, glyph, neck)
		} else {
			c.Glyph(x+i, y, glyph, face)
		}
	}
}
