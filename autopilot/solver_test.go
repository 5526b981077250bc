package autopilot_test

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// A position is one of a plain search, which knows the rules without the engine.
type plainPosition struct {
	marks string // of the cells, as they are with no snake
	body  string // the numbers of its cells, from the head
}

const puzzleSide = 5

func (p plainPosition) after(d game.Direction) (plainPosition, bool) {
	marks := []byte(p.marks)
	step := func(from int) int {
		to := game.Cell{Row: from/puzzleSide + 1, Col: from%puzzleSide + 1}.Next(d)
		if !to.IsWithin(puzzleSide, puzzleSide) || strings.IndexByte(p.body, byte((to.Row-1)*puzzleSide+to.Col-1)) >= 0 {
			return -1
		}
		return (to.Row-1)*puzzleSide + to.Col - 1
	}
	to := step(int(p.body[0]))
	if to < 0 {
		return p, false
	}
	body := string(rune(to)) + p.body[:len(p.body)-1]
	switch mark := marks[to]; {
	case mark == "RrLl"[d]:
		return plainPosition{p.marks, body}, true
	case mark == '*':
		body = string(rune(to)) + p.body
	case mark == 'a' || mark == 'b':
		marks = bytes.ReplaceAll(marks, bytes.ToUpper([]byte{mark}), []byte("."))
	case mark == 'o' && step(to) >= 0 && marks[step(to)] == '.':
		marks[step(to)] = 'o'
	case mark != '.':
		return p, false
	}
	marks[to] = '.'
	return plainPosition{string(marks), body}, true
}

// plainPar returns 0 if there is no win.
func plainPar(marks string) int {
	start := plainPosition{strings.Replace(marks, "@", ".", 1), string(rune(strings.Index(marks, "@")))}
	seen := map[plainPosition]bool{start: true}
	for layer, moves := []plainPosition{start}, 1; len(layer) > 0; moves++ {
		var next []plainPosition
		for _, p := range layer {
			for d := range game.Direction(4) {
				after, ok := p.after(d)
				if ok && !strings.Contains(after.marks, "*") {
					return moves
				}
				if ok && !seen[after] {
					seen[after] = true
					next = append(next, after)
				}
			}
		}
		layer = next
	}
	return 0
}

// anyThings draws 5x5 marks. The arrows are RrLl, clockwise from the right.
func anyThings(t *rapid.T) (string, game.Level) {
	others := rapid.SliceOfN(rapid.SampledFrom([]rune("..........###**oRrLlaAAbB")), 22, 22).Draw(t, "marks")
	marks := string(rapid.Permutation(append(others, '@', '*', '.')).Draw(t, "order"))
	level := game.Level{Rows: puzzleSide, Cols: puzzleSide}
	kinds := map[game.Content]string{game.Apple: "*", game.Box: "o", game.Key: "ab", game.Gate: "AB", game.Arrow: "RrLl"}
	for i, mark := range marks {
		at := game.Cell{Row: i/puzzleSide + 1, Col: i%puzzleSide + 1}
		for kind, glyphs := range kinds {
			if which := strings.IndexRune(glyphs, mark); which >= 0 {
				level.Things = append(level.Things, game.Thing{Kind: kind, At: at, Which: uint8(which)})
			}
		}
		switch mark {
		case '#':
			level.Walls = append(level.Walls, at)
		case '@':
			level.Start = at
		}
	}
	return marks, level
}

func TestTheSolverAgreesWithAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		marks, level := anyThings(t)
		level.Puzzle = true
		par := plainPar(marks)
		g, err := game.New(level, 0)
		if err != nil && par == 0 {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		solver, err := autopilot.NewSolver(&g.Board)
		if par == 0 && errors.Is(err, autopilot.ErrNoWin) {
			return
		}
		if err != nil {
			t.Fatalf("par is %d: %v", par, err)
		}
		if g.Run(solver, -1); g.Outcome() != game.Won || g.Second() != par {
			t.Fatalf("par is %d, and the solver has %v after %d", par, g.Outcome(), g.Second())
		}
	})
}

func TestThePlannerKeepsItsWordAmongThings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, level := anyThings(t)
		course, err := autopilot.Survey(level, nil)
		if err != nil {
			return
		}
		g, err := game.New(course.Winnable(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, d := range rapid.SliceOfN(rapid.Uint8Max(3), 0, 30).Draw(t, "by hand") {
			if !g.IsFatal(game.Direction(d)) {
				g.Step(game.Direction(d))
			}
		}
		planner := course.NewPlanner(&g.Board)
		isSure := planner.Guaranteed()
		if g.Run(planner, 5000); isSure && g.Outcome() != game.Won {
			t.Fatalf("it was sure, and has %v", g.Outcome())
		}
	})
}

// vastPuzzle has more positions than the solver tries.
func vastPuzzle(t testing.TB, side int) *game.Board {
	level := game.Level{Rows: side, Cols: side, Puzzle: true}
	for i := range 20 {
		level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: game.Cell{Row: i/5*2 + 2, Col: i%5*2 + 1}})
	}
	level.Things = append(level.Things, game.Lay(game.Box, game.Cell{Row: 3, Col: 3}, game.Cell{Row: 5, Col: 4})...)
	g, err := game.New(level, 0)
	if err != nil {
		t.Fatal(err)
	}
	return &g.Board
}

func TestASearchThatStopsProvesNothing(t *testing.T) {
	if _, err := autopilot.NewSolver(vastPuzzle(t, 300)); err == nil || !strings.Contains(err.Error(), "not proved") {
		t.Errorf("got %v", err)
	}
	if got := autopilot.Solve(vastPuzzle(t, 10), func() bool { return false }); got.Verdict != autopilot.NotProved {
		t.Errorf("got %+v", got)
	}
}

func BenchmarkSolverAtItsLimit(b *testing.B) {
	for _, side := range []int{10, 17, 60, 1000} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				autopilot.Solve(vastPuzzle(b, side), nil)
			}
		})
	}
}
