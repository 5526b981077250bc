package game_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func TestApplesFallEverywhereButOnBareCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := game.Level{Rows: 4, Cols: 6, Rules: game.Rules{Apples: rapid.IntRange(1, 4).Draw(t, "apples"), TailChase: rapid.Bool().Draw(t, "chase")}}
		bare := map[game.Cell]bool{}
		for _, at := range rapid.SliceOfN(rapid.IntRange(0, 23), 1, 20).Draw(t, "bare") {
			c := game.Cell{Row: at/6 + 1, Col: at%6 + 1}
			level.Bare, bare[c] = append(level.Bare, c), true
		}
		g, err := game.New(level, rapid.Uint64().Draw(t, "seed"))
		if err != nil || g.Goal() != 24-len(bare) {
			t.Fatalf("got %v, or the wrong goal", err)
		}
		for pilot := autopilot.NewPlanner(&g.Board); g.Run(pilot, 1); {
			for _, c := range freeCells(&g.Board) {
				if (g.At(c) == game.Bare) != bare[c] || g.IsBare(c) != bare[c] {
					t.Fatalf("at second %d, %v holds %v", g.Second(), c, g.At(c))
				}
			}
		}
		if g.Outcome() != game.Won {
			t.Fatalf("%v at length %d", g.Outcome(), g.Length())
		}
	})
}

func TestBareCellsThatMakeNoSense(t *testing.T) {
	corner := []game.Cell{{Row: 2, Col: 2}}
	for want, level := range map[string]game.Level{
		"is on a bare cell":   {Rows: 2, Cols: 2, Bare: corner, Things: game.Lay(game.Apple, corner...)},
		"must be from 2 to 3": {Rows: 2, Cols: 2, Bare: corner, Goal: 4},
		"off the 1x4 board":   {Rows: 1, Cols: 4, Bare: corner},
	} {
		if _, err := game.New(level, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
