package game_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
)

func at(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }

func pair(from, to game.Cell) game.Thing { return game.Thing{Kind: game.Portal, At: from, To: to} }

// anyPortals draws a few, with no end on the usual start or on another end.
func anyPortals(t *rapid.T, rows, cols int) (portals game.Things) {
	var cells []game.Cell
	for i := 1; i < rows*cols; i++ {
		cells = append(cells, at(i/cols+1, i%cols+1))
	}
	cells = rapid.Permutation(cells).Draw(t, "ends")
	for i := range rapid.IntRange(0, min(len(cells)/2, 4)).Draw(t, "portals") {
		kind := rapid.SampledFrom([]game.Content{game.Portal, game.OneWayPortal, game.RandomPortal}).Draw(t, "kind")
		portals = append(portals, game.Thing{At: cells[2*i], To: cells[2*i+1], Kind: kind})
	}
	return portals
}

// modelMove works out from the level alone where a move ends. That is a pad if the level does not say.
func modelMove(level game.Level, from game.Cell, d game.Direction) (to game.Cell, isRandom bool) {
	step := func(c game.Cell) game.Cell {
		c = c.Next(d)
		if level.Rules.Wrap {
			return at((c.Row+level.Rows-1)%level.Rows+1, (c.Col+level.Cols-1)%level.Cols+1)
		}
		return c
	}
	entered := step(from)
	for _, p := range level.Things.Portals() {
		switch {
		case !slices.Contains(p.Cells(), entered):
			continue
		case p.Kind == game.RandomPortal:
			return entered, true
		case p.Kind == game.OneWayPortal:
			return p.To, false
		}
		to = at(p.At.Row+p.To.Row-entered.Row, p.At.Col+p.To.Col-entered.Col)
		for i := 0; i < 20 && slices.Contains(level.Things.Obstacles(), to); i++ {
			to = step(to)
		}
		return to, false
	}
	return entered, false
}

func TestWhereAPortalLeads(t *testing.T) {
	for name, test := range map[string]struct {
		portals game.Things
		wrap    bool
		head    game.Cell
		outcome game.Outcome
	}{
		"beyond the other": {game.Things{pair(at(3, 2), at(1, 2))}, false, at(3, 3), game.Playing},
		"off the board":    {game.Things{pair(at(1, 2), at(3, 4))}, false, at(1, 1), game.HitWall},
		"round the edge":   {game.Things{pair(at(1, 2), at(3, 4))}, true, at(3, 1), game.Playing},
		"onto a landing": {
			game.Things{{At: at(1, 2), To: at(3, 4), Kind: game.OneWayPortal}},
			false, at(3, 4), game.Playing,
		},
		"over a second pad": {
			game.Things{pair(at(1, 2), at(3, 1)), pair(at(3, 2), at(4, 4))},
			false, at(3, 3), game.Playing,
		},
		"a line of pads": {
			game.Things{pair(at(1, 2), at(3, 1)), pair(at(3, 2), at(3, 3)), pair(at(3, 4), at(4, 4))},
			true, at(1, 1), game.HitWall,
		},
	} {
		level := game.Level{Rows: 4, Cols: 4, Things: test.portals, Rules: game.Rules{Wrap: test.wrap}, Judged: true}
		g := start(t, level, 0)
		g.Step(game.Right)
		if g.Head() != test.head || g.Outcome() != test.outcome || g.Second() != 1 {
			t.Errorf("%s: the head is at %v, %v", name, g.Head(), g.Outcome())
		}
	}
}

func TestBadPortals(t *testing.T) {
	for want, portal := range map[string]game.Thing{
		"(5,1) is off":    pair(at(2, 1), at(5, 1)),
		"is on a wall":    pair(at(2, 1), at(2, 2)),
		"is on an apple":  pair(at(3, 3), at(2, 1)),
		"is on the start": pair(at(1, 1), at(2, 1)),
		"is on a portal":  pair(at(2, 1), at(2, 1)),
		"lands on a wall": {At: at(2, 1), To: at(2, 2), Kind: game.OneWayPortal},
		"lands on a port": {At: at(2, 1), To: at(2, 1), Kind: game.OneWayPortal},
	} {
		level := game.Level{Rows: 4, Cols: 4, Walls: []game.Cell{at(2, 2)}, Things: game.Lay(game.Apple, at(3, 3))}
		level.Things = append(level.Things, game.Things{portal}...)
		if _, err := game.New(level, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Recordings rely on these landings, so they must never change.
func TestASeedIsTheSameLandingForEver(t *testing.T) {
	level := game.Level{Rows: 20, Cols: 30, Things: game.Things{{At: at(1, 2), Kind: game.RandomPortal}}}
	var got []game.Cell
	for seed := range uint64(40) {
		g := start(t, level, seed)
		g.Step(game.Right)
		got = append(got, g.Head())
		if g.Head().Col > level.Cols-12 {
			t.Errorf("seed %d lands at %v, with no clear run", seed, g.Head())
		}
	}
	if want := []game.Cell{at(19, 14), at(4, 3), at(11, 14)}; !slices.Equal(got[:3], want) {
		t.Errorf("got %v, want %v", got[:3], want)
	}
}

func TestHeadsMeetBeyondAPortal(t *testing.T) {
	level := game.Level{Rows: 4, Cols: 6, Things: game.Things{pair(at(1, 2), at(3, 3))}}
	level.RivalStart, level.RivalHeading = at(3, 5), game.Left
	d, err := game.NewDuel(level, 0)
	if err != nil {
		t.Fatal(err)
	}
	d.Step([2]game.Direction{game.Right, game.Left})
	if d.Board(0).Outcome() != game.HitRival || d.Board(1).Outcome() != game.HitRival {
		t.Errorf("got %v and %v", d.Board(0).Outcome(), d.Board(1).Outcome())
	}
}

func TestWallsRiseClearOfPortals(t *testing.T) {
	level := game.Level{Rows: 12, Cols: 12, Things: game.Things{pair(at(4, 4), at(9, 9))}}
	level.Rules = game.Rules{RisingWalls: true, Dealt: true}
	risen := 0
	for seed := range uint64(40) {
		g := start(t, level, seed)
		for range 4 {
			g.MoveApple(g.Head().Next(game.Right))
			g.Step(game.Right)
		}
		for i := range 144 {
			c := at(i/12+1, i%12+1)
			if g.At(c) != game.Wall {
				continue
			}
			risen++
			if min(g.Distance(c, at(4, 4)), g.Distance(c, at(9, 9))) < 4 {
				t.Fatalf("a wall has risen at %v", c)
			}
		}
	}
	if risen == 0 {
		t.Error("no wall has risen")
	}
}
