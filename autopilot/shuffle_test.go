package autopilot_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func TestAShuffledCycleIsAsLong(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := game.Level{Rows: rapid.IntRange(2, 11).Draw(t, "rows"), Cols: rapid.IntRange(2, 11).Draw(t, "cols")}
		level.Rules.Wrap = rapid.Bool().Draw(t, "wrap")
		if rapid.Bool().Draw(t, "walled") {
			level.Walls = []game.Cell{{Row: level.Rows, Col: rapid.IntRange(1, level.Cols).Draw(t, "wall")}}
		}
		course, _ := autopilot.Survey(level, nil)
		seed := rapid.Uint64().Draw(t, "seed")
		length := course.Shuffled(seed).Measures().Length
		if length != course.Measures().Length || level.IsOpen() && length < level.Rows*level.Cols&^1 {
			t.Fatalf("%d cells, of %+v", length, course.Measures())
		}
		g, _ := game.New(course.Winnable(), seed)
		if pilot, err := course.NewRandomCycle(&g.Board, seed); err == nil && (g.Run(pilot, 20_000) || g.Outcome() != game.Won) {
			t.Fatal(g.Outcome())
		}
	})
}
