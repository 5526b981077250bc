package autopilot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func widen(t failer, level game.Level) game.Level {
	wide, err := autopilot.Widen(level)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return wide
}

// narrowLevel returns a playable level with many walls, any start, and often several apples.
func narrowLevel(random *rand.Rand, side int) game.Level {
	for {
		level := game.Level{Rows: 1 + random.IntN(side), Cols: 1 + random.IntN(side), Length: 1 + random.IntN(side)}
		level.Start = game.Cell{Row: 1 + random.IntN(level.Rows), Col: 1 + random.IntN(level.Cols)}
		level.Heading = game.Direction(random.IntN(4))
		level.Rules = game.Rules{Wrap: random.IntN(2) == 0, Apples: []int{1, 1, 3, 5000}[random.IntN(4)]}
		density := random.IntN(5)
		for i := range level.Rows * level.Cols {
			if random.IntN(10) < density {
				level.Walls = append(level.Walls, game.Cell{Row: i/level.Cols + 1, Col: i%level.Cols + 1})
			}
		}
		if _, err := game.New(level, 0); err == nil {
			return level
		}
	}
}

func TestBothPilotsFillAllOfAWidenedLevel(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		level := narrowLevel(random, 8)
		want := 4 * len(floorOf(&newGame(t, level, 0).Board))
		course, err := autopilot.Survey(widen(t, level), func(float64) bool {
			t.Fatalf("the survey searched %+v", level)
			return false
		})
		if err != nil || course.Measures().Length != want {
			t.Fatalf("%+v: no cycle of %d: %v", level, want, err)
		}
		g := newGame(t, course.Winnable(), random.Uint64())
		other := g.Clone()
		pilot, err := course.NewCycle(&g.Board)
		if err != nil {
			t.Fatalf("%+v: %v", level, err)
		}
		isSureToWin(t, g, pilot)
		isSureToWin(t, other, course.NewPlanner(&other.Board))
		if g.Length() != want || other.Length() != want {
			t.Fatalf("%+v: lengths %d and %d; want %d", level, g.Length(), other.Length(), want)
		}
	})
}

// Past 400 cells, the search for a cycle along the body cannot backtrack.
func TestALongStartIsSureOnALargeWidenedLevel(t *testing.T) {
	someSeeds(t, 10, func(t failer, random *rand.Rand) {
		level := narrowLevel(random, 30)
		level.Rules.Apples = 5000 // so that the tail never moves out of the way
		course := survey(t, widen(t, level))
		g := newGame(t, course.Winnable(), 1)
		if !isSure(course, g, "cycle") || !isSure(course, g, "planner") {
			t.Fatalf("no guarantee on %+v", level)
		}
	})
}

func TestWidenGrowsEverything(t *testing.T) {
	cell := func(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }
	wide := widen(t, game.Level{
		Rows: 2, Cols: 5, Start: cell(1, 3), Length: 3, Goal: 5, RivalStart: cell(2, 4), RivalHeading: game.Left,
		Walls: []game.Cell{cell(2, 1)}, Things: game.Lay(game.Apple, cell(1, 5)), Bare: []game.Cell{cell(2, 5)},
	})
	got := fmt.Sprint(wide.Rows, wide.Cols, wide.Start, wide.Length, wide.Goal, wide.RivalStart)
	if want := fmt.Sprint(4, 10, cell(1, 5), 3, 20, cell(4, 8)); got != want {
		t.Errorf("got %s; want %s", got, want)
	}
	for corner, block := range map[game.Cell][]game.Cell{
		cell(3, 1): wide.Walls, cell(1, 9): wide.Things.CellsOf(game.Apple), cell(3, 9): wide.Bare,
	} {
		right := corner.Next(game.Right)
		if !slices.Equal(block, []game.Cell{corner, right, right.Next(game.Down), corner.Next(game.Down)}) {
			t.Errorf("the block at %v is %v", corner, block)
		}
	}
}

func TestWidenRefusesASideThatWouldBeTooLong(t *testing.T) {
	widen(t, game.Level{Rows: 1000, Cols: 1000})
	_, err := autopilot.Widen(game.Level{Rows: 3, Cols: 1001})
	if err == nil || !strings.Contains(err.Error(), "6x2002") {
		t.Errorf("got %v", err)
	}
}

// corridors returns a maze of one-cell corridors with no loop.
func corridors(side int) game.Level {
	random := rand.New(rand.NewPCG(1, 1))
	isOpen := map[game.Cell]bool{{Row: 1, Col: 1}: true}
	for trail := []game.Cell{{Row: 1, Col: 1}}; len(trail) > 0; {
		from := trail[len(trail)-1]
		trail = trail[:len(trail)-1]
		for _, way := range random.Perm(4) {
			door := from.Next(game.Direction(way))
			to := door.Next(game.Direction(way))
			if min(to.Row, to.Col) >= 1 && max(to.Row, to.Col) <= side && !isOpen[to] {
				isOpen[door], isOpen[to] = true, true
				trail = append(trail, from, to)
				break
			}
		}
	}
	level := game.Level{Rows: side, Cols: side}
	for i := range side * side {
		if c := (game.Cell{Row: i/side + 1, Col: i%side + 1}); !isOpen[c] {
			level.Walls = append(level.Walls, c)
		}
	}
	return level
}

// BenchmarkWidenedMaze times all from the narrow level to a pilot that is sure to win.
func BenchmarkWidenedMaze(b *testing.B) {
	for _, side := range []int{250, 500, 1000} {
		level := corridors(side)
		for _, name := range []string{"cycle", "planner"} {
			b.Run(fmt.Sprintf("%s/%d", name, side), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					course := survey(b, widen(b, level))
					if !isSure(course, newGame(b, course.Winnable(), 1), name) {
						b.Fatal("no guarantee")
					}
				}
			})
		}
	}
}

func isSure(course *autopilot.Course, g *game.Game, pilot string) bool {
	if pilot == "planner" {
		return course.NewPlanner(&g.Board).Guaranteed()
	}
	cycle, err := course.NewCycle(&g.Board)
	return err == nil && cycle.Guaranteed()
}

func TestAWidenedPortalKeepsTheLaneAndTheRestIsFilled(t *testing.T) {
	pair := game.Thing{Kind: game.Portal, At: game.Cell{Row: 1, Col: 3}, To: game.Cell{Row: 3, Col: 2}}
	wide, err := autopilot.Widen(game.Level{Rows: 4, Cols: 4, Things: game.Things{pair}})
	if err != nil {
		t.Fatal(err)
	}
	course, err := autopilot.Survey(wide, nil)
	if err != nil {
		t.Fatal(err)
	}
	g, _ := game.New(course.Winnable(), 1)
	if out := g.Neighbor(game.Cell{Row: 2, Col: 4}, game.Right); out != (game.Cell{Row: 6, Col: 5}) {
		t.Errorf("the head comes out at %v", out)
	}
	g.Run(course.NewPlanner(&g.Board), -1)
	if g.Outcome() != game.Won || g.Length() != 4*14 {
		t.Errorf("%v at length %d", g.Outcome(), g.Length())
	}
}
