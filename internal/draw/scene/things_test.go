package scene_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

func TestAGateHasOneLetterAndAnExitASmallOne(t *testing.T) {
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
