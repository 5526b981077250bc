package pilots

import (
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/levels"
)

// amongPortals returns a small level with portals of any kind, and now and then a room that only they lead to.
func amongPortals(t *testing.T, random *rand.Rand, asDrawn bool) survey.Level {
	t.Helper()
	for {
		level := game.Level{Rows: 4 + random.IntN(4), Cols: 7, Rules: game.Rules{Wrap: random.IntN(4) == 0, Apples: 3}}
		anyCell := func() game.Cell { return game.Cell{Row: 1 + random.IntN(level.Rows), Col: 1 + random.IntN(7)} }
		for range 1 + random.IntN(3) {
			kind := game.Portal + game.Content(random.IntN(3))
			level.Things = append(level.Things, game.Thing{At: anyCell(), To: anyCell(), Kind: kind})
		}
		for row := range level.Rows * random.IntN(2) {
			level.Walls = append(level.Walls, game.Cell{Row: row + 1, Col: 5})
		}
		prepared, err := survey.Prepare(levels.Entry{Level: level}, asDrawn, nil)
		if err == nil && prepared.Measures().Length > 0 {
			return prepared
		}
	}
}

func TestSurePilotsWinAmongPortals(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(*games) {
		level := amongPortals(t, random, false)
		g, _ := game.New(level.Played, seed)
		pilot := PlannerFor(&g.Board, level)
		isSure := pilot.Guaranteed()
		g.Run(pilot, 100_000)
		if !isSure || g.Outcome() != game.Won {
			t.Fatalf("%v, sure %v, on %s", g.Outcome(), isSure, levels.Code(level.Entry))
		}
	}
}

// A person may hand over the wheel anywhere, and a viewer may ask for the cycle anywhere.
func TestPilotsTakeOverASnakeThatIsInAPortal(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(3 * *games) {
		level := amongPortals(t, random, seed%2 == 0)
		g, _ := game.New(level.Played, seed)
		cycles := NewCycles(level, &g.Clone().Board)
		for range random.IntN(120) {
			d := game.Direction(random.IntN(4))
			if !g.IsFatal(d) {
				g.Step(d)
				cycles.For("", &g.Board, nil)
			}
		}
		for _, kind := range All {
			own := g.Clone()
			pilot, err := kind.new(&own.Board, level)
			if err != nil {
				continue
			}
			isSure := pilot.Guaranteed()
			own.Run(pilot, 20_000)
			if isSure && own.Outcome() != game.Won || kind.Name == Planner && own.Outcome().Dead() {
				t.Fatalf("%s, seed %d: %v on %s", kind.Name, seed, own.Outcome(), levels.Code(level.Entry))
			}
		}
	}
}

func TestGreedyTakesAPortal(t *testing.T) {
	level := game.Level{Rows: 3, Cols: 30, Start: game.Cell{Row: 2, Col: 2}, Length: 2, Judged: true}
	level.Things = append(level.Things, game.Thing{At: game.Cell{Row: 2, Col: 3}, To: game.Cell{Row: 2, Col: 28}, Kind: game.OneWayPortal})
	level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: game.Cell{Row: 2, Col: 27}}) // behind the landing, so it has to go round
	g, _ := game.New(level, 0)
	pilot, _ := newGreedy(&g.Board, survey.Level{})
	g.Run(pilot, 4)
	if g.Length() != 3 {
		t.Errorf("the head is at %v", g.Head())
	}
}
