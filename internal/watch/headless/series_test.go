package headless_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

var normalAgainstEasy = [2]pilots.Choice{{Name: "normal"}, {Name: "easy"}}

func duel(t *testing.T, entry levels.Entry, games headless.Games) headless.Series {
	arena, err := survey.Arena(entry, false, nil)
	if err != nil {
		t.Fatalf("%s: %v", entry.File, err)
	}
	series, err := headless.Duel(t.Context(), games, arena, normalAgainstEasy)
	if err != nil {
		t.Fatalf("%s: %v", entry.File, err)
	}
	return series
}

func TestEveryBuiltInLevelTakesADuelThatReplays(t *testing.T) {
	for _, entry := range levels.Builtin() {
		if entry.Level.Puzzle {
			continue
		}
		series := duel(t, entry, headless.Games{Count: 2, Jobs: 1, Seed: 1})
		again := duel(t, entry, headless.Games{Count: 2, Jobs: 2, Seed: 1})
		if again.Score != series.Score || series.Wins+series.Losses+series.Draws != 2 {
			t.Fatalf("%s: got %v and %v", entry.File, series.Score, again.Score)
		}
		var back levels.Recording
		text, _ := series.Last.MarshalText()
		if err := back.UnmarshalText(text); err != nil || !slices.Equal(back.RivalTurns, series.Last.RivalTurns) {
			t.Fatalf("%s reads back as %+v, %v", text, back, err)
		}
		p, _ := timeline.Open(back, nil)
		for _, second := range []int{back.Seconds, 1, back.Seconds} {
			p.SeekNow(second)
			if p.Second() != second || p.IsOver() != (second == back.Seconds) {
				t.Errorf("%s does not replay to second %d", text, second)
			}
		}
	}
}

func TestASeriesNamesItsFirstLostSeed(t *testing.T) {
	play := func(rounds int) headless.Series {
		return duel(t, levels.Entry{Level: game.Level{Rows: 8, Cols: 8}}, headless.Games{Count: rounds, Jobs: 2, Seed: 100})
	}
	seed := play(200).FirstLostSeed
	if seed == nil {
		t.Fatal("no round was lost")
	}
	before, with := play(int(*seed-100)), play(int(*seed-99))
	if before.Losses != 0 || before.FirstLostSeed != nil || with.Losses != 1 {
		t.Errorf("seed %d is not the first lost: %+v, then %+v", *seed, before.Score, with.Score)
	}
}
