package pilots

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func told(t *testing.T, o *outside, b *game.Board) (p position) {
	if err := json.Unmarshal(o.describe(b), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAProgramIsToldOfBothSnakes(t *testing.T) {
	d, err := game.NewDuel(game.Level{
		Rows: 4, Cols: 6, Length: 2,
		Start: game.Cell{Row: 1, Col: 2}, RivalStart: game.Cell{Row: 4, Col: 5}, RivalHeading: game.Left,
	}, 1)
	if err != nil {
		t.Fatal(err)
	}
	p := told(t, &outside{walls: -1}, d.Board(1))
	if got := fmt.Sprint(p.You, p.Rival); got != "[[4 5] [4 6]] [[1 2] [1 1]]" {
		t.Errorf("got %s", got)
	}
}

func TestAProgramIsToldOfWallsWhenTheyChange(t *testing.T) {
	g, err := game.New(game.Level{Rows: 12, Cols: 12, Rules: game.Rules{RisingWalls: true}}, 1)
	if err != nil {
		t.Fatal(err)
	}
	o, planner := &outside{walls: -1}, autopilot.NewPlanner(&g.Board)
	var counts []int
	for g.Length() < 6 && g.Run(planner, 1) {
		if p := told(t, o, &g.Board); p.Walls != nil {
			counts = append(counts, len(p.Walls))
		}
	}
	if fmt.Sprint(counts) != "[0 1 2]" {
		t.Errorf("it was sent lists of %v walls", counts)
	}
}
