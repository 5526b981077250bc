package pilots

import (
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/levels"
)

func begin(t testing.TB, drawn game.Level, seed uint64) (survey.Level, *game.Game) {
	t.Helper()
	level, err := survey.Prepare(levels.Entry{Level: drawn}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(level.Played, seed)
	if err != nil {
		t.Fatal(err)
	}
	return level, g
}

func seated(t testing.TB, name Name, g *game.Game, level survey.Level) Pilot {
	t.Helper()
	seat, err := take(name, &g.Board, level)
	if err != nil {
		t.Fatal(err)
	}
	return seat.Pilot
}

// randomLevel mixes odd and even sides, walls, wrap, several apples, goals and long starts.
func randomLevel(seed uint64) game.Level {
	random := rand.New(rand.NewPCG(seed, 1))
	level := game.Level{Rows: 6 + random.IntN(5), Cols: 6 + random.IntN(5), Start: game.Cell{Row: 1, Col: 3}}
	level.Length = 1 + 2*random.IntN(2)
	level.Rules = game.Rules{Wrap: random.IntN(3) == 0, TailChase: random.IntN(3) == 0, Apples: random.IntN(4)}
	for range random.IntN(2) * random.IntN(7) {
		wall := game.Cell{Row: 3 + random.IntN(level.Rows-2), Col: 1 + random.IntN(level.Cols)}
		level.Walls = append(level.Walls, wall)
	}
	if random.IntN(4) == 0 {
		level.Goal = 10
	}
	return level
}

func TestGreedyTakesTheShortestWayAndCrashes(t *testing.T) {
	for seed := range uint64(20) {
		level, g := begin(t, game.Level{Rows: 12, Cols: 12, Rules: game.Rules{Wrap: seed%2 == 0}}, seed)
		pilot := seated(t, Greedy, g, level)
		for apple := range g.Clone().Apples() {
			g.Run(pilot, g.Distance(g.Head(), apple))
		}
		if g.Length() != 2 {
			t.Errorf("seed %d: the first apple is not eaten after %d moves", seed, g.Second())
		}
		g.Run(pilot, 100_000)
		if g.Outcome() == game.Playing || g.Outcome() == game.Won {
			t.Errorf("seed %d: %v at length %d", seed, g.Outcome(), g.Length())
		}
	}
}

func TestGreedyDoesNotCircleForEver(t *testing.T) {
	level, g := begin(t, game.Level{Rows: 4, Cols: 4, Judged: true, Rules: game.Rules{Wrap: true}}, 0)
	if g.Run(seated(t, Greedy, g, level), 100) {
		t.Error("it goes on, with no apple and no wall")
	}
}

func TestShortcutNearlyAlwaysBeatsTheCycle(t *testing.T) {
	var losses, moves, cycleMoves int
	for seed := range uint64(200) {
		level, g := begin(t, randomLevel(seed), seed)
		slow := g.Clone()
		slow.Run(seated(t, Cycle, slow, level), 100_000)
		g.Run(seated(t, Shortcut, g, level), 100_000)
		if g.Outcome() == game.Playing {
			t.Fatalf("seed %d: stuck at length %d", seed, g.Length())
		}
		if g.Outcome() != game.Won {
			losses++
			continue
		}
		moves += g.Second()
		cycleMoves += slow.Second()
	}
	t.Logf("%d losses; %d moves against %d", losses, moves, cycleMoves)
	if losses > 10 || 10*moves > 8*cycleMoves {
		t.Fail()
	}
}

func TestShortcutKeepsItsRules(t *testing.T) {
	const cells = 100
	level, g := begin(t, game.Level{Rows: 10, Cols: 10, Rules: game.Rules{Apples: 2}}, 1)
	cycle := NewCycles(level, &g.Board).fixed
	pilot := seated(t, Shortcut, g, level)
	for g.Outcome() == game.Playing {
		before := g.Clone()
		g.Run(pilot, 1)
		passed := 0
		for at := after(g, cycle, before.Head()); at != g.Head(); at = after(g, cycle, at) {
			passed++
			if before.At(at) != game.Floor || 2*before.Length() >= cells {
				t.Fatalf("second %d: skipped %v at length %d", g.Second(), at, before.Length())
			}
		}
		at := g.Head()
		for range min(passed, 1) * 4 {
			at = after(g, cycle, at)
			if before.At(at) == game.Body {
				t.Fatalf("second %d: skipped to within four cells of the tail", g.Second())
			}
		}
	}
}
