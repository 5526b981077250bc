package rivals

import (
	"testing"

	"github.com/snake/snake/game"
)

func duelAmong(t *testing.T, level game.Level) *game.Duel {
	t.Helper()
	level.Rows, level.Cols = 9, 40
	level.Length, level.Judged = 3, true
	level.Start = game.Cell{Row: 5, Col: 3}
	level.RivalStart = game.Cell{Row: 9, Col: 3}
	d, err := game.NewDuel(level, 0)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestRivalsGoThroughAPortalTowardAnApple(t *testing.T) {
	for _, kind := range All {
		d := duelAmong(t, game.Level{
			Things: game.Things{{Kind: game.Portal, At: game.Cell{Row: 3, Col: 6}, To: game.Cell{Row: 4, Col: 34}}, {Kind: game.Apple, At: game.Cell{Row: 4, Col: 37}}},
		})
		pilot := New(kind.Name)
		for range 20 {
			way, _ := pilot.Steer(d.Board(0))
			d.Step([2]game.Direction{way, game.Right})
		}
		// On foot it could not have come so far.
		if d.Board(0).Head().Col < 25 {
			t.Errorf("%s is at %v", kind.Name, d.Board(0).Head())
		}
	}
}

func TestACorneredRivalTakesARandomPortal(t *testing.T) {
	for _, kind := range All {
		d := duelAmong(t, game.Level{
			Things: game.Things{{At: game.Cell{Row: 4, Col: 3}, Kind: game.RandomPortal}},
			Walls:  []game.Cell{{Row: 5, Col: 4}, {Row: 6, Col: 3}},
		})
		if way, _ := New(kind.Name).Steer(d.Board(0)); way != game.Up {
			t.Errorf("%s goes %v", kind.Name, way)
		}
	}
}
