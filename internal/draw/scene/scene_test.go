package scene

import (
	"maps"
	"testing"

	"github.com/snake/snake/game"
)

func cell(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }

func TestTheWayToANeighbour(t *testing.T) {
	picture := Scene{Rows: 2, Cols: 5, Wrap: true}
	for name, test := range map[string]struct {
		from, to game.Cell
		want     game.Direction
	}{
		"beside it":             {cell(1, 3), cell(1, 2), game.Left},
		"across the left edge":  {cell(1, 1), cell(1, 5), game.Left},
		"across the right edge": {cell(1, 5), cell(1, 1), game.Right},
		"reached both ways":     {cell(2, 1), cell(1, 1), game.Up},
	} {
		got := picture.Way(test.from, test.to)
		if got != test.want {
			t.Errorf("%s: the way is %v, not %v", name, got, test.want)
		}
	}
}

func TestACycleJoinsSidesAcrossAWrappedEdge(t *testing.T) {
	picture := Scene{Rows: 3, Cols: 4, Wrap: true}
	if picture.CycleSides(cell(1, 1)) != 0 {
		t.Error("no cycle joins some sides")
	}
	picture.Cycle = func(at game.Cell) (game.Direction, bool) { return game.Right, at.Row == 1 }
	if picture.CycleSides(cell(1, 1)) != Sides(0).With(game.Left).With(game.Right) {
		t.Error("the cycle does not come in from the left and leave to the right")
	}
	if picture.CycleSides(cell(2, 1)) != 0 {
		t.Error("a cell beside the cycle is joined to it")
	}
}

func TestAPathLeadsOnFromTheHead(t *testing.T) {
	picture := Scene{Rows: 3, Cols: 3, Wrap: true, Snakes: []Snake{Start(cell(1, 1), game.Up)}}
	picture.Path = []game.Cell{cell(3, 1), cell(3, 2)}
	want := map[game.Cell]game.Direction{cell(1, 1): game.Up, cell(3, 1): game.Right, cell(3, 2): game.Right}
	got := picture.PathWays()
	if !maps.Equal(got, want) {
		t.Errorf("the ways are %v, not %v", got, want)
	}
}
