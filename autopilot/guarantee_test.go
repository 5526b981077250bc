package autopilot_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

type promiser interface {
	game.Pilot
	Guaranteed() bool
}

// keepsItsWord plays a game out, and fails on a crash, on endless circling, or
// on a guarantee that is withdrawn or false.
func keepsItsWord(t failer, g *game.Game, pilot promiser) {
	t.Helper()
	promised := false
	for limit := g.Second() + 200_000; g.Run(pilot, 1); promised = pilot.Guaranteed() {
		if promised && !pilot.Guaranteed() || g.Second() > limit {
			t.Fatalf("at second %d the guarantee is withdrawn, or the pilot circles for ever", g.Second())
		}
	}
	if g.Outcome().Dead() || promised && g.Outcome() != game.Won {
		t.Fatalf("%v at length %d of %d; guaranteed: %v", g.Outcome(), g.Length(), g.Goal(), promised)
	}
}

func isSureToWin(t failer, g *game.Game, pilot promiser) {
	t.Helper()
	if !pilot.Guaranteed() {
		t.Fatalf("%T: the win is not guaranteed at second %d", pilot, g.Second())
	}
	if keepsItsWord(t, g, pilot); g.Outcome() != game.Won {
		t.Fatalf("%T: %v at length %d of %d", pilot, g.Outcome(), g.Length(), g.Goal())
	}
}

// winnableMaze returns a course with a cycle, under any rules, with listed apples and perhaps a goal of its own.
func winnableMaze(t failer, random *rand.Rand) *autopilot.Course {
	for {
		level := randomMaze(random, 8, 10)
		level.Rules.TailChase, level.Rules.Apples = random.IntN(3) == 0, []int{1, 1, 2, 9}[random.IntN(4)]
		cells := floorOf(&newGame(t, level, 0).Board)
		for range random.IntN(4) {
			level.Things = append(level.Things, game.Lay(game.Apple, cells[random.IntN(len(cells))])...)
		}
		course := survey(t, level)
		if length := course.Measures().Length; length > 0 && random.IntN(2) == 0 {
			return survey(t, withGoal(level, 2+random.IntN(length-1)))
		} else if length > 0 {
			return course
		}
	}
}

func TestBothPilotsWinEveryLevelWithACycle(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		course := winnableMaze(t, random)
		g := newGame(t, course.Winnable(), random.Uint64())
		copies := [...]*game.Game{g.Clone(), g.Clone()}
		cycle, err := course.NewCycle(&g.Board)
		if err != nil {
			t.Fatalf("%+v: %v", course.Winnable(), err)
		}
		isSureToWin(t, g, cycle)
		isSureToWin(t, copies[0], course.NewPlanner(&copies[0].Board))
		isSureToWin(t, copies[1], autopilot.NewPlanner(&copies[1].Board)) // which has only the board to go by
	})
}

func stumble(g *game.Game, random *rand.Rand, moves int) {
	for range moves {
		d := game.Direction(random.IntN(4))
		if to := g.At(g.Neighbor(g.Head(), d)); d != g.Heading().Opposite() && to != game.Wall && to != game.Body {
			g.Step(d)
		}
	}
}

func TestPlannerTakesOverAnywhere(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		level := randomMaze(random, 8, 8)
		level.Rules.TailChase, level.Rules.Apples = random.IntN(3) == 0, 1+random.IntN(3)
		course := survey(t, level)
		if random.IntN(3) > 0 {
			level = course.Winnable()
		}
		g := newGame(t, level, random.Uint64())
		pilot := course.NewPlanner(&g.Board)
		g.Run(pilot, random.IntN(150))
		stumble(g, random, random.IntN(60))
		keepsItsWord(t, g, pilot)
	})
}

func TestABodyOnAFullCycleIsAlwaysWonFrom(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		level := game.Level{Rows: 3 + random.IntN(9), Cols: 3 + random.IntN(9), Rules: game.Rules{TailChase: random.IntN(4) == 0}}
		if random.IntN(3) == 0 {
			level = winnableMaze(t, random).Winnable()
		}
		g := newGame(t, level, random.Uint64())
		var first game.Pilot = newCycle(t, g)
		if random.IntN(3) == 0 {
			first = autopilot.NewPlanner(&g.Board)
		}
		for length := 1 + random.IntN(g.Goal()-1); g.Length() < length; {
			g.Run(first, 1)
		}
		isSureToWin(t, g, autopilot.NewPlanner(&g.Board))
	})
}

func TestATourIsNotDroppedForLanesThatFallShort(t *testing.T) {
	level := game.Level{Rows: 7, Cols: 10, Walls: []game.Cell{{Row: 1, Col: 6}, {Row: 1, Col: 7}, {Row: 2, Col: 6}, {Row: 2, Col: 7}}}
	g := newGame(t, level, 192)
	for _, letter := range "RDRDDDRRDRUUURDLLLLDDDRRUUURRULLLDDRDDRRRRRU" {
		g.Step(game.Direction(strings.IndexRune("RDLU", letter)))
	}
	isSureToWin(t, g, autopilot.NewPlanner(&g.Board))
}

func TestNoGuaranteeBeyondTheCycle(t *testing.T) {
	for name, level := range map[string]game.Level{
		"a goal above it":     {Rows: 3, Cols: 3, Goal: 9},
		"two above, chasing":  {Rows: 3, Cols: 7, Walls: []game.Cell{{Row: 1, Col: 4}}, Rules: game.Rules{TailChase: true}},
		"apples in dead ends": withGoal(drawn(t, "@..# ...."), 3),
		"no goal":             {Rows: 4, Cols: 4, Judged: true, Things: game.Lay(game.Apple, game.Cell{Row: 2, Col: 2})},
	} {
		if autopilot.NewPlanner(&newGame(t, level, 1).Board).Guaranteed() {
			t.Errorf("%s: the win is guaranteed", name)
		}
	}
}

func TestAPilotNoticesAnotherGame(t *testing.T) {
	someSeeds(t, 4, func(t failer, random *rand.Rand) {
		level := winnableMaze(t, random).Winnable()
		open := game.Level{Rows: max(level.Rows+random.IntN(2), 2), Cols: level.Cols, Start: level.Start, Rules: level.Rules}
		for _, overwritten := range []bool{false, true} {
			for _, isPlanner := range []bool{false, true} {
				g := newGame(t, open, 1)
				var pilot promiser = newCycle(t, g)
				if isPlanner {
					pilot = autopilot.NewPlanner(&g.Board)
				}
				if other := newGame(t, level, 2); overwritten {
					*g = *other
				} else {
					g = other
				}
				isSureToWin(t, g, pilot)
			}
		}
	})
}

func TestAPlannerGoesOnInACopyOfItsGame(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		course := winnableMaze(t, random)
		g := newGame(t, course.Winnable(), random.Uint64())
		pilot := course.NewPlanner(&g.Board)
		for g.Run(pilot, 1+random.IntN(9)) {
			if g = g.Clone(); !pilot.Guaranteed() || g.Second() > 100_000 {
				t.Fatalf("at second %d the guarantee is withdrawn, or it circles for ever", g.Second())
			}
		}
		if g.Outcome() != game.Won {
			t.Fatalf("%v at length %d", g.Outcome(), g.Length())
		}
	})
}

func TestNothingIsGuaranteedWhereApplesFallBeyondAOneWayPortal(t *testing.T) {
	level := drawn(t, "....#.. ....#.. ....#.. ....#..")
	level.Things = append(level.Things, game.Thing{Kind: game.OneWayPortal, At: game.Cell{Row: 4, Col: 4}, To: game.Cell{Row: 1, Col: 7}})
	level.Goal = 6
	level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: game.Cell{Row: 2, Col: 2}})
	g := newGame(t, level, 1)
	if survey(t, level).NewPlanner(&g.Board).Guaranteed() {
		t.Error("the planner is sure of apples that it cannot reach")
	}
}
