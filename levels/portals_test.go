package levels_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

var threeDoors = game.Things{
	{Kind: game.Portal, At: game.Cell{Row: 1, Col: 3}, To: game.Cell{Row: 3, Col: 5}},
	{At: game.Cell{Row: 3, Col: 8}, To: game.Cell{Row: 4, Col: 1}, Kind: game.OneWayPortal},
	{At: game.Cell{Row: 4, Col: 4}, Kind: game.RandomPortal},
}

func TestVersion3OfLevelsOpensWhole(t *testing.T) {
	text := fixture(t, "version-3.level")
	e := mustRead(t, text)[0]
	if !reflect.DeepEqual(e.Level.Things.Portals(), threeDoors) || len(e.Warnings) > 0 || written(t, e) != strings.Replace(text, " 3\n", " 4\n", 1) {
		t.Errorf("got %+v, written as %s", e, written(t, e))
	}
	code := levels.Code(e)
	back := mustRead(t, code+"\nsome words")[0]
	back.Level.Name = e.Level.Name
	if !reflect.DeepEqual(back.Level, e.Level) || len(back.Warnings) > 0 {
		t.Errorf("%s gives %+v", code, back)
	}
}

func TestVersion3OfRecordingsOpensWhole(t *testing.T) {
	text := fixture(t, "version-3.snake")
	r := mustRead(t, text)[0].Recording
	if got, err := r.MarshalText(); string(got) != strings.Replace(text, " 3\n", " 4\n", 1) {
		t.Errorf("wrote %s, %v", got, err)
	}
	g, _ := game.New(r.Level, r.Seed)
	g.Run(game.Follow(r.Turns), r.Seconds)
	if g.Head() != (game.Cell{Row: 2, Col: 5}) || g.Outcome() != game.Playing {
		t.Errorf("the head is at %v, %v", g.Head(), g.Outcome())
	}
}

func TestABadPortalNamesItsLine(t *testing.T) {
	for portal, want := range map[string]string{
		"3,8":        `f:4: portal: found "3,8"; expected two cells`,
		"3,8 9,1":    "f:4: the portal at (9,1) is off the 4x8 board",
		"0,8 3,1":    "f:4: the portal at (0,8) is off",
		"3,8 2,2":    "f:4: the portal at (2,2) is on a wall",
		"3,8 1,1":    "f:4: the portal at (1,1) is on the start",
		"3,8 4,7":    "f:4: the portal at (4,7) is on an apple",
		"3,8 3,5":    "f:4: the portal at (3,5) is on a portal",
		"3,8 to 4,4": "f:4: the portal at (3,8) lands on a portal",
	} {
		wantError(t, strings.Replace(fixture(t, "version-3.level"), "3,8 to 4,1", portal, 1), want)
	}
}

func TestAChosenStartAvoidsPortals(t *testing.T) {
	for _, text := range []string{
		"size: 3x4\nportal: 1,1 3,3", "portal: 1,1 3,3\n....\n.#..\n....", "length: 2\nportal: 1,2 3,3\nsize: 3x4",
	} {
		if e := mustRead(t, text)[0]; len(e.Level.Things.Portals()) != 1 {
			t.Errorf("%q gives %+v", text, e)
		}
	}
}

func TestACodesAppleOnAPadIsLeftOut(t *testing.T) {
	for _, portal := range []string{"2,3,5,6", "2,3,to,5,6", "2,3,to,random"} {
		e := mustRead(t, "10x9 A2,1 A7,7 portal="+portal)[0]
		apples := e.Level.Things.CellsOf(game.Apple)
		if !reflect.DeepEqual(apples, []game.Cell{{Row: 8, Col: 8}}) || !warns(e, "the apple A2,1, so it is left out") {
			t.Errorf("%s: got %v, %v", portal, apples, e.Warnings)
		}
	}
}

func TestNibblesWarps(t *testing.T) {
	e := mustRead(t, "┃...++....\n▶...+R..++\n.++.....+R\n.+S..++...\n.....+Q..s")[0]
	g, _ := game.New(e.Level, 0)
	for _, test := range []struct {
		from game.Cell
		way  game.Direction
		want game.Cell
	}{
		{game.Cell{Row: 2, Col: 4}, game.Right, game.Cell{Row: 3, Col: 1}},
		{game.Cell{Row: 3, Col: 6}, game.Up, game.Cell{Row: 1, Col: 10}},
		{game.Cell{Row: 2, Col: 8}, game.Right, game.Cell{Row: 1, Col: 7}},
		{game.Cell{Row: 2, Col: 2}, game.Down, game.Cell{Row: 5, Col: 10}},
	} {
		if got := g.Neighbor(test.from, test.way); got != test.want {
			t.Errorf("%v from %v leads to %v, want %v", test.way, test.from, got, test.want)
		}
	}
	if len(e.Warnings) > 0 || g.At(game.Cell{Row: 4, Col: 6}) != game.RandomPortal {
		t.Errorf("got %+v", e)
	}
}
