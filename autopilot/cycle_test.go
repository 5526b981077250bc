package autopilot_test

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

func written(t failer, rows, cols int) []string {
	var out strings.Builder
	if err := autopilot.WriteCycle(&out, rows, cols); err != nil {
		t.Fatalf("%v", err)
	}
	return strings.Fields(out.String())
}

func TestTheThreeCases(t *testing.T) {
	for size, want := range map[[2]int]string{
		{3, 4}: "12 DLDL DULU RRRU",
		{4, 3}: "12 RRD ULD RUD ULL",
		{5, 5}: "24 DLDL. DUDUL DUDRU DULUL RRRRU",
	} {
		if got := strings.Join(written(t, size[0], size[1]), " "); got != want {
			t.Errorf("%v: got %s, want %s", size, got, want)
		}
	}
}

func TestTheGridIsOneLongestCycle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(2, 40).Draw(t, "rows"), rapid.IntRange(2, 40).Draw(t, "cols")
		lines := written(t, rows, cols)
		at, seen := game.Cell{Row: 1, Col: 1}, map[game.Cell]bool{}
		for !seen[at] {
			seen[at] = true
			at = at.Next(game.Direction(strings.IndexByte("RDLU", lines[at.Row][at.Col-1])))
		}
		if want := rows * cols / 2 * 2; at != (game.Cell{Row: 1, Col: 1}) || len(seen) != want || lines[0] != fmt.Sprint(want) {
			t.Fatalf("a walk of %d cells ends at %v on %v", len(seen), at, lines)
		}
	})
}

func TestSidesWithoutACycle(t *testing.T) {
	for want, size := range map[string][2]int{"no cycle exists": {1, 6}, "at least 2": {4, 0}, "limit is 20000": {2, 20_001}} {
		if err := autopilot.WriteCycle(io.Discard, size[0], size[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want an error with %q", size, err, want)
		}
	}
}

// openLevel draws an open board with any start, apples and rules.
func openLevel(t *rapid.T, maxSide int) game.Level {
	level := game.Level{Rows: rapid.IntRange(2, maxSide).Draw(t, "rows"), Cols: rapid.IntRange(2, maxSide).Draw(t, "cols")}
	cell := rapid.Custom(func(t *rapid.T) game.Cell {
		return game.Cell{Row: rapid.IntRange(1, level.Rows).Draw(t, "row"), Col: rapid.IntRange(1, level.Cols).Draw(t, "col")}
	})
	level.Start, level.Things = cell.Draw(t, "start"), game.Lay(game.Apple, rapid.SliceOf(cell).Draw(t, "listed")...)
	level.Heading = game.Direction(rapid.IntRange(0, 3).Draw(t, "heading"))
	level.Rules = game.Rules{
		Wrap: rapid.Bool().Draw(t, "wrap"), TailChase: rapid.Bool().Draw(t, "chase"),
		Apples: rapid.SampledFrom([]int{1, 1, 2, 5, 50, 500}).Draw(t, "apples"),
	}
	return level
}

func TestCycleFillsEveryOpenBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGame(t, openLevel(t, 15), rapid.Uint64().Draw(t, "seed"))
		mustWin(t, g, newCycle(t, g))
	})
}

func TestCycleRefusesWhatItDoesNotFit(t *testing.T) {
	for want, level := range map[string]game.Level{
		"does not reach":  withGoal(drawn(t, "@..# ...."), 6),
		"has only 6":      drawn(t, "@... ...#"),
		"on this level":   drawn(t, "@.. .#. .#."),
		"no cycle exists": {Rows: 1, Cols: 4},
		"has only 8":      {Rows: 3, Cols: 3, Goal: 9},
	} {
		if _, err := autopilot.NewCycle(&newGame(t, level, 0).Board); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	g := newGame(t, drawn(t, "@* .."), 0)
	g.Step(game.Right)
	if _, err := autopilot.NewCycle(&g.Board); err == nil {
		t.Error("a snake that runs against the cycle was accepted")
	}
}

func TestFollowCycle(t *testing.T) {
	for _, grid := range []string{"RRRD ULLL", "RRD U.D ULL", ".RD RUD ULL"} {
		rows := strings.Fields(grid)
		for seed := range uint64(20) {
			g := newGame(t, game.Level{Rows: len(rows), Cols: len(rows[0]), Start: game.Cell{Row: 1, Col: 2}}, seed)
			pilot, err := autopilot.FollowCycle(&g.Board, rows)
			if err != nil {
				t.Fatal(err)
			}
			mustWin(t, g, pilot)
		}
	}
	for _, grid := range []string{"RDRD ULUL", "RRRR ULLL", "RRD ULL", "RRRD UXLL", "RRRD"} {
		if _, err := autopilot.FollowCycle(&newGame(t, game.Level{Rows: 2, Cols: 4}, 0).Board, strings.Fields(grid)); err == nil {
			t.Errorf("%s was accepted", grid)
		}
	}
}

func TestCycleTakesALongSnakeFromAnyStart(t *testing.T) {
	for _, size := range [][2]int{{2, 4}, {3, 3}, {4, 4}, {3, 5}, {5, 5}} {
		rows, cols := size[0], size[1]
		for i := range rows * cols * 4 {
			level := game.Level{Rows: rows, Cols: cols, Heading: game.Direction(i % 4)}
			level.Start = game.Cell{Row: i/4/cols + 1, Col: i/4%cols + 1}
			for seed := range uint64(40) {
				level.Length = 2 + int(seed%3)
				g, err := game.New(level, seed)
				if err != nil {
					continue // there is no room behind this start
				}
				mustWin(t, g, newCycle(t, g))
			}
		}
	}
}
