package duel_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/levels"
)

func arena(t *testing.T, text string) (game.Level, error) {
	entries, err := levels.Read("f", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return catalog.Arena(entries[0], false, nil)
}

func TestStarts(t *testing.T) {
	for text, want := range map[string]string{
		"size: 11x11": "(3,4) right (9,8) left",
		"size: 12x2":  "(4,2) down (9,1) up",
		"rival: 3,1,right\n>.....\n......\n......": "(1,3) right (3,3) right",
		">.......\n........\n######..\n######..":   "(2,4) right (1,5) left",
		"size: 2x2":                                "no room",
	} {
		l, err := arena(t, text)
		if got := fmt.Sprint(l.Start, l.Heading, l.RivalStart, l.RivalHeading, err); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestEveryBuiltInLevelTakesADuelThatReplays(t *testing.T) {
	for _, entry := range levels.Builtin() {
		level, err := catalog.Arena(entry, false, nil)
		if err != nil {
			t.Fatalf("%s: %v", entry.File, err)
		}
		series := duel.Series{Arena: level, Players: [2]duel.Player{{Rival: "normal"}, {Rival: "easy"}}, Rounds: 3, Jobs: 1, Seed: 1}
		score, last, err := series.Play(t.Context(), func() {})
		series.Jobs = 3
		if again, _, _ := series.Play(t.Context(), func() {}); err != nil || again.Score != score.Score || score.Wins+score.Losses+score.Draws != 3 {
			t.Fatalf("%s: got %v and %v, %v", entry.File, score, again, err)
		}
		var back levels.Recording
		text, _ := last.MarshalText()
		if err := back.UnmarshalText(text); err != nil || !reflect.DeepEqual(back.RivalTurns, last.RivalTurns) {
			t.Fatalf("%s reads back as %+v, %v", text, back, err)
		}
		r, _ := duel.Open(back)
		for _, second := range []int{back.Seconds, 1, back.Seconds} {
			if r.Seek(second); r.Second() != second || r.Over() != (second == last.Seconds) {
				t.Errorf("%s does not replay to second %d", text, second)
			}
		}
	}
}

// The fixture stands for files that a release has written. It must never change.
func TestAStoredDuelOpensWhole(t *testing.T) {
	text, _ := os.ReadFile("../../levels/testdata/version-2-duel.snake")
	var recording levels.Recording
	if err := recording.UnmarshalText(text); err != nil {
		t.Fatal(err)
	}
	r, _ := duel.Open(recording)
	r.Seek(recording.Seconds)
	if got := fmt.Sprintln(r.Second(), r.Board(0).Length(), r.Board(1).Length(), r.Why(duel.SeatNames)); got != "81 21 17 Snake 1 ran into a wall.\n" {
		t.Errorf("got %s", got)
	}
}

func TestWhyARoundEnded(t *testing.T) {
	for moves, want := range map[[2]string]string{
		{"U", "L"}:     "You ran into a wall.",
		{"RR", "LD"}:   "Hard ran into a wall.",
		{"U", "D"}:     "You ran into a wall. Hard ran into a wall. Both are 3 long.",
		{"RD", "LL"}:   "The heads met. Both are 3 long.",
		{"RRR", "LLU"}: "Hard ran into you.",
		{"RRD", "LLL"}: "You ran into Hard.",
	} {
		r, err := duel.New(game.Level{
			Rows: 2, Cols: 8, Length: 3, Start: game.Cell{Row: 1, Col: 3}, RivalStart: game.Cell{Row: 2, Col: 6}, RivalHeading: game.Left, Judged: true,
		}, 0)
		for i := range moves[0] {
			r.Play([2]game.Direction{game.Direction(strings.IndexByte("RDLU", moves[0][i])), game.Direction(strings.IndexByte("RDLU", moves[1][i]))})
		}
		if got := r.Why([2]string{"You", "Hard"}); err != nil || got != want {
			t.Errorf("%v: got %q, want %q", moves, got, want)
		}
	}
}

func TestASeriesNamesItsFirstLostSeed(t *testing.T) {
	arena, err := catalog.Arena(levels.Entry{Level: game.Level{Rows: 8, Cols: 8}}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	losses := func(rounds int) duel.Summary {
		series := duel.Series{Arena: arena, Players: [2]duel.Player{{Rival: "normal"}, {Rival: "easy"}}, Rounds: rounds, Jobs: 2, Seed: 100}
		summary, _, err := series.Play(t.Context(), func() {})
		if err != nil {
			t.Fatal(err)
		}
		return summary
	}
	seed := losses(200).FirstLostSeed
	if seed == nil {
		t.Fatal("no round was lost")
	}
	if before, with := losses(int(*seed-100)), losses(int(*seed-99)); before.Losses != 0 || before.FirstLostSeed != nil || with.Losses != 1 {
		t.Errorf("seed %d is not the first lost: %+v, then %+v", *seed, before, with)
	}
}
