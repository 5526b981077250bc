package headless_test

import (
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/levels"
)

func TestTheResultOfADuelHasBothLengths(t *testing.T) {
	level := game.Level{
		Rows: 4, Cols: 6, RivalStart: game.Cell{Row: 4, Col: 6}, RivalHeading: game.Left,
		Things: game.Lay(game.Apple, game.Cell{Row: 4, Col: 5}),
	}
	p, err := timeline.Open(levels.Recording{Level: level, Mode: timeline.DuelMode, Seed: 1, Seconds: 1}, nil)
	if err != nil {
		t.Fatal(err)
	}
	replay := headless.NewReplay(p)
	headless.Play(replay)
	if got := replay.Result(t.Context()); got.Length != 1 || got.RivalLength != 2 || got.Outcome != "unfinished" {
		t.Errorf("got %+v", got)
	}
}
