package bots

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func told(t *testing.T, bot *Bot, b *game.Board) (p position) {
	if err := json.Unmarshal(bot.describe(b), &p); err != nil {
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
	p := told(t, &Bot{walls: -1}, d.Board(1))
	if got := fmt.Sprint(p.You, p.Rival); got != "[[4 5] [4 6]] [[1 2] [1 1]]" {
		t.Errorf("got %s", got)
	}
}

func TestAProgramIsToldOfWallsWhenTheyChange(t *testing.T) {
	g, err := game.New(game.Level{Rows: 12, Cols: 12, Rules: game.Rules{RisingWalls: true}}, 1)
	if err != nil {
		t.Fatal(err)
	}
	bot, planner := &Bot{walls: -1}, autopilot.NewPlanner(&g.Board)
	var counts []int
	for g.Length() < 6 && g.Run(planner, 1) {
		if p := told(t, bot, &g.Board); p.Walls != nil {
			counts = append(counts, len(p.Walls))
		}
	}
	if fmt.Sprint(counts) != "[0 1 2]" {
		t.Errorf("it was sent lists of %v walls", counts)
	}
}

func TestOnlyTheFirstLineHasThePortals(t *testing.T) {
	g, _ := game.New(game.Level{Rows: 4, Cols: 8, Things: game.Things{
		{Kind: game.Portal, At: game.Cell{Row: 1, Col: 3}, To: game.Cell{Row: 3, Col: 5}},
		{At: game.Cell{Row: 4, Col: 4}, Kind: game.RandomPortal},
	}}, 0)
	const want = `"walls":[],"portals":[{"kind":"two-way","from":[1,3],"to":[3,5]},{"kind":"random","from":[4,4]}]`
	bot := &Bot{walls: -1}
	first := string(bot.describe(&g.Board))
	second := string(bot.describe(&g.Board))
	if !strings.Contains(first, want) || strings.Contains(second, "portals") {
		t.Errorf("got %s and %s", first, second)
	}
}

func TestAProgramIsToldOfEachRule(t *testing.T) {
	for want, rules := range map[string]game.Rules{
		`"rows":4,"cols":6,"wrap":true,"tail_chase":false`: {Wrap: true},
		`"rows":4,"cols":6,"wrap":false,"tail_chase":true`: {TailChase: true},
	} {
		g, err := game.New(game.Level{Rows: 4, Cols: 6, Rules: rules}, 1)
		if err != nil {
			t.Fatal(err)
		}
		if line := string((&Bot{walls: -1}).describe(&g.Board)); !strings.Contains(line, want) {
			t.Errorf("%s is not in %s", want, line)
		}
	}
}

func TestEveryLineHasTheThingsAsTheyAre(t *testing.T) {
	at := func(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }
	g, err := game.New(game.Level{Rows: 3, Cols: 5, Puzzle: true, Things: game.Things{
		{Kind: game.Key, At: at(1, 2), Which: 1}, {Kind: game.Gate, At: at(2, 1), Which: 1},
		{Kind: game.Box, At: at(1, 3)}, {Kind: game.Arrow, At: at(2, 2), Which: uint8(game.Up)},
		{Kind: game.Portal, At: at(3, 1), To: at(3, 3)}, {Kind: game.Apple, At: at(3, 5)},
	}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	const arrow = `{"kind":"arrow","at":[2,2],"way":"U"}`
	bot := &Bot{walls: -1}
	for _, things := range []string{
		`{"kind":"key","at":[1,2],"letter":"b"},{"kind":"gate","at":[2,1],"letter":"b"},{"kind":"box","at":[1,3]},` + arrow,
		`{"kind":"box","at":[1,3]},` + arrow,
		`{"kind":"box","at":[1,4]},` + arrow,
	} {
		if line := string(bot.describe(&g.Board)); !strings.Contains(line, `"things":[`+things+`],"puzzle":true`) {
			t.Errorf("got %s, want %s", line, things)
		}
		g.Step(game.Right)
	}
}

func TestOnlyTheFirstLineHasTheGoalAndTheBareCells(t *testing.T) {
	g, err := game.New(game.Level{Rows: 4, Cols: 4, Goal: 9, Bare: []game.Cell{{Row: 2, Col: 3}}}, 1)
	if err != nil {
		t.Fatal(err)
	}
	bot := &Bot{walls: -1}
	first := string(bot.describe(&g.Board))
	second := told(t, bot, &g.Board)
	if !strings.Contains(first, `"goal":9,"bare":[[2,3]]`) || second.Goal != nil || second.Bare != nil {
		t.Errorf("got %s and %+v", first, second)
	}
}

func TestAnAnswerIsLettersOrWords(t *testing.T) {
	for answer, want := range map[string]string{
		"R": "R", "ul d": "ULD", "up": "U", "Down": "D", "left RIGHT r\r": "LRR",
		"": "", "upward": "", "u p": "", "R?R": "",
	} {
		if got := pathIn(answer); got != want {
			t.Errorf("%q is read as %q, not %q", answer, got, want)
		}
	}
}
