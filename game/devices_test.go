package game_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
)

// puzzleOf makes a puzzle of rows in the marks of a level file.
func puzzleOf(t testing.TB, rows string) game.Level {
	level := game.Level{Puzzle: true}
	for row, text := range strings.Fields(rows) {
		level.Rows, level.Cols = row+1, utf8.RuneCountInString(text)
		for col, mark := range []rune(text) {
			at := game.Cell{Row: row + 1, Col: col + 1}
			for kind, marks := range map[game.Content]string{game.Apple: "*", game.Key: "abcd", game.Gate: "ABCD", game.Box: "o", game.Arrow: "→↓←↑"} {
				if which := slices.Index([]rune(marks), mark); which >= 0 {
					level.Things = append(level.Things, game.Thing{Kind: kind, At: at, Which: uint8(which)})
				}
			}
			switch mark {
			case '#':
				level.Walls = append(level.Walls, at)
			case '@':
				level.Start = at
			case '&':
				level.RivalStart = at
			}
		}
	}
	if _, err := game.New(level, 0); err != nil {
		t.Fatal(err)
	}
	return level
}

func TestKeysGatesBoxesAndArrows(t *testing.T) {
	for _, test := range []struct {
		what, rows, moves string
		tailChase         bool
		want              game.Outcome
	}{
		{what: "a gate is a wall", rows: "a@A*", moves: "R", want: game.HitWall},
		{what: "its key opens it", rows: "@aAA*", moves: "RRRR", want: game.Won},
		{what: "another key does not", rows: "@bA*", moves: "RR", want: game.HitWall},
		{what: "a box is pushed", rows: "@o.. .*..", moves: "RD", want: game.Won},
		{what: "and then stands in the way", rows: "@o. ..*", moves: "RR", want: game.HitWall},
		{what: "not onto an apple", rows: "@o*", moves: "R", want: game.HitWall},
		{what: "nor a box", rows: "@oo. *...", moves: "R", want: game.HitWall},
		{what: "nor an arrow", rows: "@o→ *..", moves: "R", want: game.HitWall},
		{what: "but through an open gate", rows: "@aoA* .....", moves: "RRDRRU", want: game.Won},
		{what: "nor the tail", rows: "@** .o* .** *..", moves: "RRDDLU", want: game.HitWall},
		{what: "an arrow is entered its way, and left any", rows: "@→# #*#", moves: "RD", want: game.Won},
		{what: "from the side it is a wall", rows: "@↓*", moves: "R", want: game.HitWall},
		{what: "it is still there afterwards", rows: "@→.*", moves: "RRL", want: game.HitWall},
		{what: "even under a tail that moves first", rows: "@**→. ...*. *....", moves: "RRRRDLU", tailChase: true, want: game.HitWall},
	} {
		level := puzzleOf(t, test.rows)
		level.Rules.TailChase = test.tailChase
		g, _ := game.New(level, 0)
		for i, letter := range test.moves {
			d := game.Direction(strings.IndexRune("RDLU", letter))
			isFatal := g.IsFatal(d)
			g.Step(d)
			if isFatal != g.Outcome().Dead() || g.Outcome() != game.Playing && i+1 < len(test.moves) {
				t.Errorf("%s: move %d ends in %v, and was called fatal: %v", test.what, i+1, g.Outcome(), isFatal)
			}
		}
		if g.Outcome() != test.want {
			t.Errorf("%s: got %v", test.what, g.Outcome())
		}
	}
}

func TestACloneHasBoxesOfItsOwn(t *testing.T) {
	g, _ := game.New(puzzleOf(t, "@o.. *..."), 0)
	before := g.Things()
	g.Clone().Step(game.Right)
	g.Rehearsal().Step(game.Right)
	if !slices.Equal(g.Things(), before) {
		t.Errorf("the box has moved to %v", g.Things())
	}
}

func TestABoxIsNotPushedOntoARivalOrItsBox(t *testing.T) {
	for _, rows := range []string{"@o.& *...", "@o.o& *...."} {
		d, err := game.NewDuel(puzzleOf(t, rows), 0)
		if err != nil {
			t.Fatal(err)
		}
		if d.Step([2]game.Direction{game.Right, game.Left}); d.Board(0).Outcome() != game.HitWall {
			t.Errorf("%s: got %v", rows, d.Board(0).Outcome())
		}
	}
}

func TestNoAppleFallsOnAThingAndNoBoxIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		marks := rapid.Permutation([]rune("@aAAoo→.......................")).Draw(t, "marks")
		level := game.Level{Rows: 5, Cols: 6, Rules: game.Rules{Apples: 3, Wrap: true}}
		kinds := map[rune]game.Content{'a': game.Key, 'A': game.Gate, 'o': game.Box, '→': game.Arrow}
		for i, mark := range marks {
			at := game.Cell{Row: i/6 + 1, Col: i%6 + 1}
			if kind, ok := kinds[mark]; ok {
				level.Things = append(level.Things, game.Thing{Kind: kind, At: at})
			} else if mark == '@' {
				level.Start = at
			}
		}
		g, err := game.New(level, rapid.Uint64().Draw(t, "seed"))
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range rapid.SliceOfN(rapid.Uint8Max(3), 100, 100).Draw(t, "moves") {
			if !g.IsFatal(game.Direction(d)) {
				g.Step(game.Direction(d))
			}
			if g.Outcome().Dead() || len(g.Things().CellsOf(game.Box)) != 2 || len(g.Things().CellsOf(game.Arrow)) != 1 {
				t.Fatalf("%v, with %v", g.Outcome(), g.Things())
			}
			for apple := range g.Apples() {
				if g.At(apple) != game.Apple || slices.Contains(level.Things.Obstacles(), apple) {
					t.Fatalf("there is an apple on %v at %v", g.At(apple), apple)
				}
			}
		}
	})
}
