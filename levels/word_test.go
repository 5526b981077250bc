package levels_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func wordOf(t rapid.TB, r levels.Recording) string {
	word, err := r.Word()
	if err != nil {
		t.Fatal(err)
	}
	return word
}

func plannersGame(level game.Level, seed uint64, moves int) levels.Recording {
	g, _ := game.New(level, seed)
	r := levels.Recording{Level: level, Seed: seed}
	for pilot := autopilot.NewPlanner(&g.Board); g.Outcome() == game.Playing && g.Second() < moves; {
		if g.Run(pilot, 1); g.Second() == r.Seconds {
			break
		}
		if last := len(r.Turns) - 1; last < 0 || r.Turns[last].Heading != g.Heading() {
			r.Turns = append(r.Turns, game.Turn{After: r.Seconds, Heading: g.Heading()})
		}
		r.Seconds = g.Second()
	}
	return r
}

func TestAWordIsItsGameHoweverItIsPasted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		recording := plannersGame(anyEntry(t).Level, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 60).Draw(t, "moves"))
		want, _ := recording.MarshalText()
		word := wordOf(t, recording)
		cut := rapid.IntRange(20, len(word)).Draw(t, "line break")
		wrapping := rapid.SampledFrom([]string{"?", "beat this: ?\nif you can", "`snake play ?`", `"?".`}).Draw(t, "wrapping")
		entries, err := read(strings.Replace(wrapping, "?", word[:cut]+"\n"+word[cut:], 1))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := entries[0].Recording.MarshalText(); string(got) != string(want) {
			t.Fatalf("got %s, want %s", got, want)
		}
		if _, err := read(word[:cut-1]); err == nil || !strings.Contains(err.Error(), "f:1: this game is cut short") {
			t.Fatalf("%d of %d letters give %v", cut-1, len(word), err)
		}
	})
}

func TestTheWordOfACampaignLevelIsShort(t *testing.T) {
	for _, entry := range levels.Builtin() {
		if entry.Level.Goal > 0 {
			// A person makes a few hundred turns at most, where the planner zigzags.
			recording := plannersGame(entry.Level, 1<<64-1, 100_000)
			recording.Turns = recording.Turns[:min(len(recording.Turns), 400)]
			if word := wordOf(t, recording); len(word) >= 450 {
				t.Errorf("%s takes %d characters", entry.File, len(word))
			}
		}
	}
}

func TestVersion1OfWordsOpensWhole(t *testing.T) {
	want := mustRead(t, fixture(t, "version-3.snake"))[0].Recording
	if got := mustRead(t, fixture(t, "version-1.word"))[0].Recording; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestWordsThatAreRefused(t *testing.T) {
	var bomb bytes.Buffer
	deflater, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	_, _ = deflater.Write(make([]byte, 65<<20))
	_ = deflater.Close()
	wantError(t, "snake1_"+base64.RawURLEncoding.EncodeToString(bomb.Bytes()), "f:1: this game unpacks to more than the limit")
	wantError(t, "hello\nsnake2_abcdefghij", "f:2: this game is a word of version 2")
	word := fixture(t, "version-1.word")
	wantError(t, word[:30]+string(word[30]^1)+word[31:], "cut short or mistyped")
}

func FuzzWord(f *testing.F) { fuzzFrom(f, fixture(f, "version-1.word")) }
