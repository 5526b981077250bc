package autopilot_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// A failer is a test, a benchmark or a property check.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newGame(t failer, level game.Level, seed uint64) *game.Game {
	t.Helper()
	g, err := game.New(level, seed)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return g
}

func newCycle(t failer, g *game.Game) *autopilot.Cycle {
	t.Helper()
	pilot, err := autopilot.NewCycle(&g.Board)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return pilot
}

// mustWin allows a lap of the board for every apple, and some to spare.
func mustWin(t failer, g *game.Game, pilot game.Pilot) {
	t.Helper()
	rows, cols := g.Size()
	if g.Run(pilot, 4*rows*cols*rows*cols); g.Outcome() != game.Won {
		t.Fatalf("%dx%d: %v at second %d, with length %d of %d", rows, cols, g.Outcome(), g.Second(), g.Length(), g.Goal())
	}
}

// drawn returns a level with a wall for each #, and the start at @.
func drawn(t *testing.T, picture string) game.Level {
	t.Helper()
	rows := strings.Fields(picture)
	level := game.Level{Rows: len(rows), Cols: len(rows[0])}
	for r, row := range rows {
		for c, glyph := range row {
			switch at := (game.Cell{Row: r + 1, Col: c + 1}); glyph {
			case '#':
				level.Walls = append(level.Walls, at)
			case '*':
				level.Apples = append(level.Apples, at)
			case '@':
				level.Start = at
			}
		}
	}
	return level
}
