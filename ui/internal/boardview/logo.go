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
const (
	LogoWidth  = 48
	LogoHeight = 5
)

// DrawLogo draws the game's name in the middle of an area. Its colours ripple as the phase goes up.
func DrawLogo(c Canvas, area term.Rect, phase int) {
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
			x, y, style := area.X+2*col, area.Y+row, c.Normal.Foreground(c.bodyColour(len(line)-col+phase))
			switch part {
			case '#':
				c.Glyphs(x, y, c.segment(joins), style)
			case 't':
				c.Glyphs(x, y, c.tails[game.Right], style)
			case '>':
				drawHead(c, x, y, game.Right, c.headColour)
			case '*':
				c.Glyphs(x, y, c.appleCell, c.apple)
			}
		}
	}
}

// DrawCrawler draws a small snake that chases an apple along a line, as far as the phase has brought it.
func DrawCrawler(c Canvas, line term.Rect, phase int) {
	cells := line.W / 2
	length := 3 + phase/cells%6
	x := func(behind int) int { return line.X + 2*((phase+length+cells-behind)%cells) }
	c.Glyphs(line.X+2*(cells-1), line.Y, c.appleCell, c.apple)
	for behind := 1; behind < length; behind++ {
		c.Glyphs(x(behind), line.Y, c.segment(toLeft|toRight), c.Normal.Foreground(c.bodyColour(phase+length-behind)))
	}
	c.Glyphs(x(length), line.Y, c.tails[game.Right], c.Normal.Foreground(c.bodyColour(phase)))
	drawHead(c, x(0), line.Y, game.Right, c.headColour)
}
