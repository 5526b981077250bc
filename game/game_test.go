package game_test

import (
	"fmt"
	"hash/fnv"
	"strings"
	"testing"

	"github.com/snake/snake/game"
)

func start(t testing.TB, level game.Level, seed uint64) *game.Game {
	t.Helper()
	g, err := game.New(level, seed)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// drawn reads a judged level from rows of . floor, # wall, * apple and 0 the head.
func drawn(picture string) game.Level {
	rows := strings.Fields(picture)
	level := game.Level{Rows: len(rows), Cols: len(rows[0]), Judged: true}
	for r, row := range rows {
		for c, glyph := range row {
			switch at := (game.Cell{Row: r + 1, Col: c + 1}); glyph {
			case '#':
				level.Walls = append(level.Walls, at)
			case '*':
				level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: at})
			case '0':
				level.Start = at
			}
		}
	}
	return level
}

// picture draws a board, with each segment as its place behind the head.
func picture(b *game.Board) string {
	var text []byte
	rows, cols := b.Size()
	for at := range rows * cols {
		c := game.Cell{Row: at/cols + 1, Col: at%cols + 1}
		if c.Col == 1 && at > 0 {
			text = append(text, ' ')
		}
		if i, ok := b.SegmentAt(c); ok {
			text = append(text, byte('0'+i%10))
		} else {
			text = append(text, "#.*?-,OOO"[b.At(c)])
		}
	}
	return string(text)
}

func TestRules(t *testing.T) {
	wrap, chase := game.Rules{Wrap: true}, game.Rules{TailChase: true}
	for _, test := range []struct {
		name, before, moves, after string
		rules                      game.Rules
		outcome                    game.Outcome
	}{
		{name: "moves", before: "0.. ...", moves: "RD", after: "... .0."},
		{name: "grows on an apple", before: "0*. ...", moves: "R", after: "10. ..."},
		{name: "the tail follows", before: "0*. ...", moves: "RRD", after: "..1 ..0"},
		{name: "an eaten apple is gone", before: "0*. ...", moves: "RRDLUL", after: "01. ..."},
		{name: "length 1 may reverse", before: "0..", moves: "RL", after: "0.."},
		{name: "length 2 goes on instead", before: "0*.", moves: "RL", after: ".10"},
		{name: "the edge kills", before: "0.", moves: "RR", after: ".0", outcome: game.HitWall},
		{name: "a wall kills", before: "0#", moves: "R", after: "0#", outcome: game.HitWall},
		{name: "the unmoved tail kills", before: "0* **", moves: "RDLU", after: "32 01", outcome: game.HitTail},
		{name: "the body kills", before: "0** .**", moves: "RRDLU", after: "432 .01", outcome: game.HitBody},
		{name: "a tail can be chased", before: "0* **", moves: "RDLU", after: "03 12", rules: chase},
		{name: "chasing spares only the tail", before: "0** .**", moves: "RRDLU", after: "432 .01", rules: chase, outcome: game.HitBody},
		{name: "length 2 cannot chase by reversing", before: "0*.", moves: "RL", after: ".10", rules: chase},
		{name: "edges join", before: "0.. ..*", moves: "LU", after: "..1 ..0", rules: wrap},
		{name: "a wall across a join kills", before: "0.#", moves: "L", after: "0.#", rules: wrap, outcome: game.HitWall},
		{name: "walled-off floor is sealed", before: "0.#.", moves: "R", after: ".0#-"},
		{name: "wrapping unseals it", before: "0.#.", moves: "L", after: "..#0", rules: wrap},
	} {
		t.Run(test.name, func(t *testing.T) {
			level := drawn(test.before)
			level.Rules = test.rules
			g := start(t, level, 0)
			for _, move := range test.moves {
				g.Step(game.Direction(strings.IndexRune("RDLU", move)))
			}
			if got := picture(&g.Board); got != test.after || g.Outcome() != test.outcome || g.Second() != len(test.moves) {
				t.Errorf("got %q, %v at second %d; want %q, %v", got, g.Outcome(), g.Second(), test.after, test.outcome)
			}
		})
	}
}

func TestGoal(t *testing.T) {
	for want, level := range map[int]game.Level{
		12: {Rows: 3, Cols: 4},
		14: {Rows: 3, Cols: 5},
		8:  {Rows: 3, Cols: 3, Rules: game.Rules{Wrap: true}},
		9:  {Rows: 3, Cols: 3, Rules: game.Rules{TailChase: true}},
		3:  {Rows: 1, Cols: 5, Walls: []game.Cell{{Row: 1, Col: 4}}},
		5:  {Rows: 9, Cols: 9, Goal: 5},
		0:  {Rows: 2, Cols: 2, Judged: true},
	} {
		if got := start(t, level, 0).Goal(); got != want {
			t.Errorf("%+v: the goal is %d, want %d", level, got, want)
		}
	}
}

func TestBadLevels(t *testing.T) {
	for want, level := range map[string]game.Level{
		"from 1 to 2000":     {Rows: 2001, Cols: 1},
		"no room":            {Rows: 1, Cols: 1},
		"apple at (3,1)":     {Rows: 2, Cols: 2, Things: game.Lay(game.Apple, game.Cell{Row: 3, Col: 1})},
		"is in a wall":       {Rows: 2, Cols: 2, Walls: []game.Cell{{Row: 1, Col: 1}}},
		"from 2 to 4":        {Rows: 2, Cols: 2, Goal: 5},
		"cannot reach":       drawn("0#*"),
		"-1 apples":          {Rows: 2, Cols: 2, Rules: game.Rules{Apples: -1}},
		"the four direction": {Rows: 2, Cols: 2, Heading: 4},
	} {
		if _, err := game.New(level, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

// lawnmower is a pilot of the tests' own, for boards with an even number of rows.
type lawnmower struct{}

func (lawnmower) Steer(b *game.Board) (game.Direction, bool) {
	rows, cols := b.Size()
	switch h := b.Head(); {
	case h.Col == 1 && h.Row > 1:
		return game.Up, true
	case h.Row%2 == 1 && h.Col < cols:
		return game.Right, true
	case h.Row%2 == 0 && (h.Col > 2 || h.Row == rows):
		return game.Left, true
	}
	return game.Down, true
}

// Every recording relies on these games staying the same.
func TestASeedIsTheSameGameForEver(t *testing.T) {
	for seed, want := range map[uint64]string{0: "won at 282, 818beeac382774f9", 1<<64 - 1: "won at 227, 36f407c7c4f0b774"} {
		g := start(t, game.Level{Rows: 6, Cols: 7, Rules: game.Rules{Apples: 2}}, seed)
		digest := fnv.New64a()
		for g.Run(lawnmower{}, 1) {
			fmt.Fprintln(digest, picture(&g.Board))
		}
		if got := fmt.Sprintf("%v at %d, %x", g.Outcome(), g.Second(), digest.Sum64()); got != want {
			t.Errorf("seed %d: got %q, want %q", seed, got, want)
		}
	}
}

func TestApplesAreUniformOnANearlyFullBoard(t *testing.T) {
	const games, free = 4000, 4
	counts := map[game.Cell]int{}
	for seed := range uint64(games) {
		level := drawn("0**** ....*")
		level.Judged = false
		g := start(t, level, seed)
		g.Run(lawnmower{}, 5)
		for apple := range g.Apples() {
			counts[apple]++
		}
	}
	for cell, count := range counts {
		if len(counts) != free || count < games/free*9/10 || count > games/free*11/10 {
			t.Errorf("%d of %d apples fell on %v, one of %d cells", count, games, cell, len(counts))
		}
	}
	if len(counts) == 0 {
		t.Error("no apple fell")
	}
}

func TestAMoveAllocatesNothing(t *testing.T) {
	g := start(t, game.Level{Rows: 40, Cols: 40}, 1)
	if n := testing.AllocsPerRun(10, func() { g.Run(lawnmower{}, 5000) }); n != 0 || g.Length() < 20 {
		t.Errorf("%v allocations, at length %d", n, g.Length())
	}
}
