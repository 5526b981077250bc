package ui

import (
	"strings"

	"github.com/snake/snake/game"
)

// The logo is drawn with the board's own glyphs. Its S has a head and a tail.
var logo = strings.Fields(`
	##>.###.#.###.#..#.###..
	#...#.#.#.#.#.#.##.#....
	###.#.#.#.###.###..##..*
	..#.#.#.#.#.#.#.##.#....
	t##.#.###.#.#.#..#.###..
`)

func drawLogo(c *canvas, area rect) {
	area = area.centre(2*len(logo[0]), len(logo))
	isBody := func(at game.Cell) bool {
		return at.Row >= 0 && at.Row < len(logo) && at.Col >= 0 && at.Col < len(logo[0]) && logo[at.Row][at.Col] != '.'
	}
	for row, line := range logo {
		for col, part := range line {
			var joins links
			for d := range game.Direction(4) {
				if isBody(game.Cell{Row: row, Col: col}.Next(d)) {
					joins |= 1 << d
				}
			}
			x, y, style := area.x+2*col, area.y+row, c.normal.Foreground(c.bodyColour(col))
			switch part {
			case '#':
				c.put(x, y, c.segment(joins), style)
			case 't':
				c.put(x, y, c.tails[game.Right], style)
			case '>':
				c.put(x, y, c.heads[game.Right], c.head)
			case '*':
				c.put(x, y, c.appleCell, c.apple)
			}
		}
	}
}
