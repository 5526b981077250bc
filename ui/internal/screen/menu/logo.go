package menu

import (
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// Each of the logo's marks is two characters.
var logo = strings.Fields(`
	###.#..#.###.#..#.###
	#...##.#.#.#.#.#..#..
	###.#.##.###.##...##.
	..#.#..#.#.#.#.#..#..
	###.#..#.#.#.#..#.###
`)

// The logo's size in characters, with the snake that crawls below it.
const (
	logoWidth  = 42
	logoHeight = 9
)

// drawLogo draws the game's name in the middle of an area, over a snake that chases an apple.
// The colours ripple and the snake crawls as the phase goes up.
func drawLogo(c screen.Canvas, area term.Rect, phase int) {
	area = area.Centre(logoWidth, logoHeight)
	for row, line := range logo {
		for col, part := range line {
			style := c.Band(len(line) - col + phase)
			switch {
			case part != '#':
			case !c.IsASCII:
				c.Glyphs(area.X+2*col, area.Y+row, "  ", style.Reverse(true))
			default:
				c.Glyphs(area.X+2*col, area.Y+row, "##", style)
			}
		}
	}
	if !c.IsASCII {
		drawCrawler(c, area.Rows(len(logo)+1, 0), phase)
	}
}

// drawCrawler draws a snake that crawls on the spot, behind an apple.
func drawCrawler(c screen.Canvas, area term.Rect, phase int) {
	level := game.Level{Rows: 1, Cols: 10, Start: game.Cell{Row: 1, Col: 7}, Length: 7}
	level.Things = game.Lay(game.Apple, game.Cell{Row: 1, Col: 10})
	crawler, _ := scene.OfLevel(level) // a test draws it
	crawler.Snakes[0].Moves = level.Length + phase
	board.DrawAlone(c, &crawler, area)
}
