package scene_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

func TestAWidePortalHasOneLetterAndAnExitASmallOne(t *testing.T) {
	at := func(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }
	got := ""
	for _, thing := range scene.ThingsOf(game.Things{
		{Kind: game.Portal, At: at(1, 1), To: at(5, 1)},
		{Kind: game.Portal, At: at(1, 2), To: at(5, 2)},
		{Kind: game.RandomPortal, At: at(9, 9)},
		{Kind: game.OneWayPortal, At: at(1, 3), To: at(7, 7)},
	}) {
		got += fmt.Sprintf("%c%d ", thing.Letter, thing.Tint)
	}
	if got != "A0 A0 A0 A0 ?0 B1 b1 " {
		t.Errorf("got %s", got)
	}
}

func TestAnAppleLiesOnAnExit(t *testing.T) {
	exit := game.Cell{Row: 2, Col: 2}
	level := game.Level{Rows: 2, Cols: 3}
	level.Things = game.Things{{Kind: game.OneWayPortal, At: game.Cell{Row: 1, Col: 3}, To: exit}, {Kind: game.Apple, At: exit}}
	picture, err := scene.OfLevel(level)
	got := slices.Collect(picture.Index().At(exit))
	if err != nil || len(got) != 2 || got[0].Kind != scene.Exit || got[1].Kind != scene.Kind(game.Apple) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestACellIsBareOnlyWhenItsThingHasGoneAndApplesFall(t *testing.T) {
	at := func(col int) game.Cell { return game.Cell{Row: 1, Col: col} }
	level := game.Level{Rows: 2, Cols: 7, Things: game.Things{
		{Kind: game.Key, At: at(2)}, {Kind: game.Box, At: at(3)}, {Kind: game.Key, At: at(4), Which: 1},
		{Kind: game.Arrow, At: at(5)}, {Kind: game.Apple, At: at(7)},
	}}
	for isPuzzle, want := range map[bool]string{false: "bare cell box bare cell floor\n", true: "floor box floor floor\n"} {
		level.Puzzle = isPuzzle
		g, err := game.New(level, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range []game.Direction{game.Right, game.Down, game.Right, game.Right, game.Up, game.Right} {
			g.Step(d)
		}
		shown := scene.Of(&g.Board).Content
		if got := fmt.Sprintln(shown(at(2)), shown(at(3)), shown(at(4)), shown(at(5))); got != want {
			t.Errorf("in a puzzle %v: got %s", isPuzzle, got)
		}
	}
}
