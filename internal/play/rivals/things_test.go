package rivals

import (
	"testing"

	"github.com/snake/snake/game"
)

func TestARivalSeesWhereABoxHasBeenPushed(t *testing.T) {
	for _, kind := range All {
		d := duelAmong(t, game.Level{
			Things: game.Things{{Kind: game.Box, At: game.Cell{Row: 5, Col: 4}}, {Kind: game.Apple, At: game.Cell{Row: 5, Col: 6}}},
		})
		pilot := New(kind.Name)
		pilot.Steer(d.Board(0))
		d.Step([2]game.Direction{game.Right, game.Right}) // which leaves the box stuck before the apple
		if way, _ := pilot.Steer(d.Board(0)); d.Board(0).IsFatal(way) {
			t.Errorf("%s goes %v", kind.Name, way)
		}
	}
}

func TestACorneredRivalTakesAKey(t *testing.T) {
	d := duelAmong(t, game.Level{
		Things: game.Things{{Kind: game.Gate, At: game.Cell{Row: 5, Col: 4}}, {Kind: game.Key, At: game.Cell{Row: 4, Col: 3}}},
		Walls:  []game.Cell{{Row: 6, Col: 3}},
	})
	if way, _ := New(Usual).Steer(d.Board(0)); way != game.Up {
		t.Errorf("it goes %v", way)
	}
}
