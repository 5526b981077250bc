package autopilot_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

var soakGames = flag.Int("games", 60, "how many seeds each test of many games tries")

func mustWinGuaranteed(t failer, g *game.Game) {
	t.Helper()
	pilot := autopilot.NewPlanner(&g.Board)
	if !pilot.Guaranteed() {
		t.Fatalf("the win is not guaranteed")
	}
	mustWin(t, g, pilot)
}

func TestPlannerFillsEveryOpenBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { mustWinGuaranteed(t, newGame(t, openLevel(t, 11), rapid.Uint64().Draw(t, "seed"))) })
}

// addBlocks walls some 2x2 blocks, but not the first, where the snake starts.
func addBlocks(level *game.Level, random *rand.Rand) {
	level.Rows, level.Cols, level.Start = level.Rows&^1, level.Cols&^1, game.Cell{}
	for at := 1; at < level.Rows*level.Cols/4; at++ {
		if row, col := at/(level.Cols/2)*2+1, at%(level.Cols/2)*2+1; random.IntN(5) == 0 {
			level.Walls = append(level.Walls, []game.Cell{{Row: row, Col: col}, {Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + 1, Col: col + 1}}...)
		}
	}
}

// TestMixedGames plays boards from 2x2 to 16x16 under all rules, a quarter of them with walls of whole blocks.
func TestMixedGames(t *testing.T) {
	for seed := range uint64(*soakGames) {
		random := rand.New(rand.NewPCG(seed, 9))
		level := game.Level{Rows: 2 + random.IntN(15), Cols: 2 + random.IntN(15), Heading: game.Direction(random.IntN(4))}
		level.Start = game.Cell{Row: 1 + random.IntN(level.Rows), Col: 1 + random.IntN(level.Cols)}
		level.Rules = game.Rules{Wrap: random.IntN(4) == 0, TailChase: random.IntN(4) == 0, Apples: []int{1, 1, 1, 2, 5, 40}[random.IntN(6)]}
		if random.IntN(4) == 0 {
			addBlocks(&level, random)
		}
		g := newGame(t, level, seed)
		pilot := autopilot.NewPlanner(&g.Board)
		promised := pilot.Guaranteed()
		if g.Run(pilot, 1_000_000); !promised || g.Outcome() != game.Won {
			t.Errorf("game %d, %+v: %v at length %d; guaranteed: %v", seed, level, g.Outcome(), g.Length(), promised)
		}
	}
}

func TestPlannerIsQuick(t *testing.T) {
	const games, most = 100, 452
	moves := 0
	for seed := range uint64(games) {
		g := newGame(t, game.Level{Rows: 8, Cols: 8}, seed)
		mustWinGuaranteed(t, g)
		moves += g.Second()
	}
	if moves > most*games {
		t.Errorf("8x8 takes %d moves, want at most %d", moves/games, most)
	}
}

func TestPlannerFindsATourOfAMaze(t *testing.T) {
	for seed := range uint64(10) {
		mustWinGuaranteed(t, newGame(t, drawn(t, `
			@......
			.##....
			.......
			....##.
			.......
			.......`), seed))
	}
}

func TestPlannerStopsAtAnAppleThatWouldKillIt(t *testing.T) {
	g := newGame(t, drawn(t, `
		@*.*#*#
		..*.#.#
		.......
		.......`), 0)
	pilot := autopilot.NewPlanner(&g.Board)
	if pilot.Guaranteed() || g.Run(pilot, 10_000) || g.Outcome() != game.Playing || g.Length() != 4 {
		t.Errorf("%v at second %d with length %d; want a stop at length 4", g.Outcome(), g.Second(), g.Length())
	}
}

func TestPathIsWhatThePlannerDoes(t *testing.T) {
	g := newGame(t, game.Level{Rows: 12, Cols: 12}, 3)
	pilot := autopilot.NewPlanner(&g.Board)
	var taken []game.Cell
	planned := pilot.Path()
	for g.Length() == 1 {
		g.Run(pilot, 1)
		taken = append(taken, g.Head())
	}
	if !slices.Equal(planned, taken) {
		t.Errorf("planned %v, took %v", planned, taken)
	}
}
