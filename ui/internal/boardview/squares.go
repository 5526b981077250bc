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
}

func (v *View) square(c Canvas, at game.Cell) (string, tcell.Style) {
	switch v.Board.At(at) {
	case game.Body:
		return v.segment(c, at)
	case game.Apple:
		return c.appleCell, c.apple
	case game.Sealed:
		return "", c.Normal
	case game.Wall:
		if c.colourless {
			return c.hatchedWall, c.wall
		}
		return c.wallCell, c.wall
	}
	d, marked := v.overlay.path[at]
	if v.overlay.cycle != nil {
		d, marked = v.overlay.cycle(at)
	}
	if marked {
		return c.route[d], c.path
	}
	if v.Board.At(at) == game.Bare {
		return c.bareCell, c.floor
	}
	// Dots help to line up with an apple, but without colour they would be as loud as the snake.
	if c.colourless || (at.Row+at.Col)%2 == 1 {
		return "", c.Normal
	}
	return c.floorCell, c.floor
}

func (v *View) segment(c Canvas, at game.Cell) (string, tcell.Style) {
	b := v.Board
	i, _ := b.SegmentAt(at)
	if i == 0 {
		return c.heads[b.Heading()], c.head
	}
	style := c.Normal.Foreground(v.segmentColour(c, i))
	forward := v.way(at, b.Segment(i-1))
	if i == b.Length()-1 {
		return c.tails[forward], style
	}
	return c.segment(1<<forward | 1<<v.way(at, b.Segment(i+1))), style
}

// way returns the direction from a cell to one beside it, which may be across a join.
func (v *View) way(from, to game.Cell) game.Direction {
	for d := range game.Direction(4) {
		if from.Next(d) == to {
			return d
		}
	}
	d := game.Right
	for v.Board.Neighbor(from, d) != to {
		d = d.TurnRight()
	}
	return d
}

// segmentColour returns the colour of the segment some places behind the head.
func (v *View) segmentColour(c Canvas, segment int) tcell.Color {
	moves := v.Board.Second()
	if v.Board.Outcome().Dead() {
		moves--
	}
	return c.bodyColour(moves - segment)
}
