package board

import (
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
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
	LogoWidth  = 42
	LogoHeight = 9
)

// DrawLogo draws the game's name in the middle of an area, over a snake that chases an apple.
// The colours ripple and the snake crawls as the phase goes up.
func DrawLogo(c Canvas, area term.Rect, phase int) {
	area = area.Centre(LogoWidth, LogoHeight)
	for row, line := range logo {
		for col, part := range line {
			style := c.ink(c.skin(0).Band(len(line) - col + phase))
			switch {
			case part != '#':
			case c.solid:
				c.Glyphs(area.X+2*col, area.Y+row, "  ", style.Reverse(true))
			default:
				c.Glyphs(area.X+2*col, area.Y+row, "##", style)
			}
		}
	}
	if c.solid {
		c.drawCrawler(area.Rows(len(logo)+1, 0), phase)
	}
}

// drawCrawler draws a board of one row, with no floor or frame. Its snake crawls on the spot.
func (c Canvas) drawCrawler(area term.Rect, phase int) {
	apple := game.Cell{Row: 1, Col: 10}
	level := game.Level{Rows: 1, Cols: 10, Start: game.Cell{Row: 1, Col: 7}, Length: 7, Apples: []game.Cell{apple}}
	level.Judged = true
	g, err := game.New(level, 0)
	if err != nil {
		return
	}
	picture := scene.Of(&g.Board)
	picture.Snakes[0].Moves = level.Length + phase
	var view View
	p := view.newPainter(c, &picture, area)
	p.pixels.reset(area)
	p.paintApple(apple)
	p.paintSnakes()
	c.drawRaster(&p.pixels)
}
