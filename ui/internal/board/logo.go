package board

import (
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
	"github.com/snake/snake/ui/internal/term"
)

// The logo is drawn with the board's own glyphs. Its S has a head and a tail.
var logo = strings.Fields(`
	##>.###.#.###.#..#.###..
	#...#.#.#.#.#.#.##.#....
	###.#.#.#.###.###..##..*
	..#.#.#.#.#.#.#.##.#....
	t##.#.###.#.#.#..#.###..
`)

// The logo's size, in characters.
const (
	LogoWidth  = 48
	LogoHeight = 5
)

// DrawLogo draws the game's name in the middle of an area. Its colours ripple as the phase goes up.
func DrawLogo(c Canvas, area term.Rect, phase int) {
	area = area.Centre(LogoWidth, LogoHeight)
	skin := c.skin(0)
	for row, line := range logo {
		for col, part := range line {
			x := area.X + 2*col
			y := area.Y + row
			style := c.ink(skin.Band(len(line) - col + phase))
			switch part {
			case '#':
				c.Glyphs(x, y, c.letterPart(logoSides(game.Cell{Row: row, Col: col})), style)
			case 't':
				c.Glyphs(x, y, c.first.tails[game.Right], style)
			case '>':
				c.drawFace(x, y, game.Right, skin.Head)
			case '*':
				c.drawSmallApple(x, y, c.ink(c.palette.Apple))
			}
		}
	}
}

// Letters need no gaps between lanes, and so are bolder than a snake.
var boldSegment = byJoins("▇▇", "▇▇", "█▉", "██")

func (c Canvas) letterPart(joins picture.Sides) string {
	if c.solid {
		return boldSegment(joins)
	}
	return c.first.segment(joins)
}

// logoSides returns the sides on which a letter goes on from a cell, counted from zero.
func logoSides(at game.Cell) (sides picture.Sides) {
	bounds := term.Rect{W: len(logo[0]), H: len(logo)}
	for d := range game.Direction(4) {
		next := at.Next(d)
		if bounds.Holds(next.Col, next.Row) && logo[next.Row][next.Col] != '.' {
			sides = sides.With(d)
		}
	}
	return sides
}

// DrawCrawler draws a small snake that chases an apple along a line, as far as the phase has brought it.
func DrawCrawler(c Canvas, line term.Rect, phase int) {
	skin := c.skin(0)
	cells := line.W / 2
	length := 3 + phase/cells%6
	x := func(behind int) int { return line.X + 2*((phase+length+cells-behind)%cells) }
	c.drawSmallApple(line.X+2*(cells-1), line.Y, c.ink(c.palette.Apple))
	for behind := 1; behind < length; behind++ {
		c.Glyphs(x(behind), line.Y, c.first.segment(toLeft|toRight), c.ink(skin.Band(phase+length-behind)))
	}
	c.Glyphs(x(length), line.Y, c.first.tails[game.Right], c.ink(skin.Band(phase)))
	c.drawFace(x(0), line.Y, game.Right, skin.Head)
}
