package autopilot_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// A failer is a test, a benchmark or a property check.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func newGame(t failer, level game.Level, seed uint64) *game.Game {
	t.Helper()
	g, err := game.New(level, seed)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return g
}

func newCycle(t failer, g *game.Game) *autopilot.Cycle {
	t.Helper()
	pilot, err := autopilot.NewCycle(&g.Board)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return pilot
}

// mustWin allows a lap of the board for every apple, and some to spare.
func mustWin(t failer, g *game.Game, pilot game.Pilot) {
	t.Helper()
	rows, cols := g.Size()
	if g.Run(pilot, 4*rows*cols*rows*cols); g.Outcome() != game.Won {
		t.Fatalf("%dx%d: %v at second %d, with length %d of %d", rows, cols, g.Outcome(), g.Second(), g.Length(), g.Goal())
	}
}

// drawn returns a level with a wall for each #, and the start at @.
func drawn(t *testing.T, picture string) game.Level {
	t.Helper()
	rows := strings.Fields(picture)
	level := game.Level{Rows: len(rows), Cols: len(rows[0])}
	for r, row := range rows {
		for c, glyph := range row {
			switch at := (game.Cell{Row: r + 1, Col: c + 1}); glyph {
			case '#':
				level.Walls = append(level.Walls, at)
			case '*':
				level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: at})
			case '@':
				level.Start = at
			}
		}
	}
	return level
}

func withGoal(level game.Level, goal int) game.Level {
	level.Goal = goal
	return level
}

// randomMaze scatters walls on a board, and puts the start anywhere that has room to move.
func randomMaze(random *rand.Rand, maxRows, maxCols int) game.Level {
	for {
		level := game.Level{Rows: 2 + random.IntN(maxRows-1), Cols: 2 + random.IntN(maxCols-1), Heading: game.Direction(random.IntN(4))}
		level.Rules.Wrap = random.IntN(3) == 0
		cell := func() game.Cell { return game.Cell{Row: 1 + random.IntN(level.Rows), Col: 1 + random.IntN(level.Cols)} }
		for range 1 + random.IntN(1+level.Rows*level.Cols/3) {
			level.Walls = append(level.Walls, cell())
		}
		level.Start = cell()
		if _, err := game.New(level, 0); err == nil {
			return level
		}
	}
}

func survey(t failer, level game.Level) *autopilot.Course {
	t.Helper()
	course, err := autopilot.Survey(level, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return course
}

// seeds runs a test on many seeds: fewer with -short, and as many as -games asks for.
func seeds(t *testing.T, test func(t failer, random *rand.Rand)) { someSeeds(t, 1, test) }

// someSeeds is for a slow test, which tries a fraction as many.
func someSeeds(t *testing.T, divisor int, test func(t failer, random *rand.Rand)) {
	count := *soakGames / divisor
	if testing.Short() {
		count /= 5
	}
	t.Parallel()
	for seed := range uint64(count) {
		test(seeded{t, seed}, rand.New(rand.NewPCG(seed, 9)))
	}
}

type seeded struct {
	*testing.T
	seed uint64
}

func (s seeded) Fatalf(format string, args ...any) {
	s.Helper()
	s.T.Fatalf("seed %d: %s", s.seed, fmt.Sprintf(format, args...))
}
