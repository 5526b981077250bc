package boardview

import (
	"strings"

	"github.com/snake/snake/ui/internal/term"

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

// The logo's size, in characters.
const LogoWidth, LogoHeight = 48, 5

// DrawLogo draws the game's name in the middle of an area.
func DrawLogo(c Canvas, area term.Rect) {
	area = area.Centre(2*len(logo[0]), len(logo))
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
			x, y, style := area.X+2*col, area.Y+row, c.Normal.Foreground(c.bodyColour(col))
			switch part {
			case '#':
				c.Glyphs(x, y, c.segment(joins), style)
			case 't':
				c.Glyphs(x, y, c.tails[game.Right], style)
			case '>':
				c.Glyphs(x, y, c.heads[game.Right], c.head)
			case '*':
				c.Glyphs(x, y, c.appleCell, c.apple)
			}
		}
	}
}
