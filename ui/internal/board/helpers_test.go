package board

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

var (
	rich       = Display{Colours: 256}
	sixteen    = Display{Colours: 16}
	colourless = Display{}
	ascii      = Display{Colours: 16, ASCII: true}
)

func cell(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }

func newScreen(t *testing.T, d Display, w, h int) (Canvas, tcell.SimulationScreen) {
	t.Helper()
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Fini)
	screen.SetSize(w, h)
	c := term.NewCanvas()
	c.Screen = screen
	c.Begin()
	return NewCanvas(c, d), screen
}

func direction(letter rune) game.Direction { return game.Direction(strings.IndexRune("RDLU", letter)) }

// yard has a cell of every kind: ~ is bare, and the corner is sealed off.
//
//	. . . . . # .
//	t o > . . . #
//	. . . . * . .
//	~ ~ . . . . .
func yard() game.Level {
	return game.Level{
		Rows: 4, Cols: 7, Start: cell(2, 3), Length: 3, Judged: true,
		Walls:  []game.Cell{cell(1, 6), cell(2, 7)},
		Bare:   []game.Cell{cell(4, 1), cell(4, 2)},
		Things: game.Lay(game.Apple, cell(3, 5)),
	}
}

// play returns the scene after some moves, such as "RRD".
func play(t *testing.T, level game.Level, moves string) scene.Scene {
	t.Helper()
	g, err := game.New(level, 1)
	if err != nil {
		t.Fatal(err)
	}
	var formerTail game.Cell
	for _, letter := range moves {
		formerTail = g.Segment(g.Length() - 1)
		g.Step(direction(letter))
	}
	picture := scene.Of(&g.Board)
	picture.Snakes[0].FormerTail = formerTail
	return picture
}

// duel returns the scene of a level with a rival in the bottom row, which faces right.
func duel(t *testing.T, level game.Level) scene.Scene {
	t.Helper()
	level.RivalStart = cell(level.Rows, level.Cols-1)
	d, err := game.NewDuel(level, 1)
	if err != nil {
		t.Fatal(err)
	}
	return scene.Of(d.Board(0))
}

// ring is a cycle round the yard's cells from (1,1) to (3,4).
func ring(at game.Cell) (game.Direction, bool) {
	ways := []string{"RRRD", "U..D", "ULLL"}
	if at.Row < 1 || at.Row > 3 || at.Col < 1 || at.Col > 4 {
		return 0, false
	}
	letter := rune(ways[at.Row-1][at.Col-1])
	return direction(letter), letter != '.'
}

// plan returns the yard as the editor shows it.
func plan(t *testing.T, cursors ...game.Cell) scene.Scene {
	t.Helper()
	picture := play(t, yard(), "")
	picture.Snakes = []scene.Snake{scene.Start(cell(2, 3), game.Right), scene.Start(cell(4, 6), game.Left)}
	picture.Cycle, picture.IsBuilding = ring, true
	picture.Cursors = cursors
	return picture
}

// areaFor returns the least area in which a view shows a scene at a scale.
func areaFor(v View, s *scene.Scene, scale int) term.Rect {
	w, h := v.extent(s, scale)
	return term.Rect{W: w + 2, H: h + 2}
}
