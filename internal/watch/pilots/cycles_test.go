package pilots

import (
	"flag"
	"fmt"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
)

var games = flag.Int("games", 25, "how many seeds a test of many games tries; some try a multiple")

func after(g *game.Game, cycle wayOut, c game.Cell) game.Cell {
	d, _ := cycle(c)
	return g.Neighbor(c, d)
}

func cellsOn(g *game.Game, cycle wayOut) (cells []game.Cell) {
	rows, cols := g.Size()
	for i := range (rows + 2) * (cols + 2) {
		c := game.Cell{Row: i / (cols + 2), Col: i % (cols + 2)}
		_, ok := cycle(c)
		if ok {
			cells = append(cells, c)
		}
	}
	return cells
}

// watch has the planner play, and shows each position with the path ahead.
func watch(g *game.Game, level survey.Level, see func(path []game.Cell)) {
	planner := PlannerFor(&g.Board, level)
	for g.Outcome() == game.Playing {
		d, ok := planner.Steer(&g.Board)
		if !ok {
			return
		}
		see(append([]game.Cell{g.Neighbor(g.Head(), d)}, planner.Path()...))
		g.Step(d)
	}
}

func checkLoop(g *game.Game, cycle wayOut, length int) error {
	cells := cellsOn(g, cycle)
	if len(cells) != length {
		return fmt.Errorf("%d cells, not %d", len(cells), length)
	}
	at := cells[0]
	for i := 1; i <= length; i++ {
		at = after(g, cycle, at)
		_, ok := cycle(at)
		if !ok || g.At(at) == game.Wall || (at == cells[0]) != (i == length) {
			return fmt.Errorf("the loop breaks at %v", at)
		}
	}
	for i := 1; i < g.Length(); i++ {
		_, ok := cycle(g.Segment(i))
		isTailOnTwin := !ok && i == g.Length()-1
		if !isTailOnTwin && (!ok || after(g, cycle, g.Segment(i)) != g.Segment(i-1)) {
			return fmt.Errorf("the body leaves it at %v", g.Segment(i))
		}
	}
	return nil
}

func TestHeldIsOneLoopAlongTheBody(t *testing.T) {
	var moves, held int
	for seed := range uint64(*games) {
		level, g := begin(t, randomLevel(seed), seed)
		course, err := autopilot.Survey(level.Played, nil)
		if err != nil {
			t.Fatal(err)
		}
		length := course.Measures().Length
		cycles := NewCycles(level, &g.Clone().Board)
		watch(g, level, func(path []game.Cell) {
			moves++
			cycle := cycles.Held(&g.Board, path)
			if cycle == nil {
				return
			}
			held++
			if err := checkLoop(g, cycle, length); err != nil {
				t.Fatalf("seed %d, second %d: %v", seed, g.Second(), err)
			}
		})
	}
	if 2*held < moves {
		t.Errorf("a cycle at only %d of %d moves", held, moves)
	}
}

func TestHeldChangesLittle(t *testing.T) {
	var moves, none, unguessed, pairs, changed int
	for seed := range uint64(max(*games/50, 1)) {
		level, g := begin(t, game.Level{Rows: 18, Cols: 30}, 7_000_000+seed)
		cycles := NewCycles(level, &g.Clone().Board)
		var last wayOut
		watch(g, level, func(path []game.Cell) {
			cycle := cycles.Held(&g.Board, path)
			moves++
			if cycles.For("", &g.Board, path) == nil {
				unguessed++
			}
			if cycle == nil {
				none++
			} else if last != nil {
				pairs++
				changed += differences(g, cycle, last)
			}
			last = cycle
		})
	}
	t.Logf("of %d moves, %d have no cycle, and %d none in a replay; %.2f cells change a move",
		moves, none, unguessed, float64(changed)/float64(pairs))
	if changed > 4*pairs {
		t.Fail()
	}
}

func differences(g *game.Game, a, b wayOut) (count int) {
	for _, c := range cellsOn(g, a) {
		_, ok := b(c)
		if !ok || after(g, a, c) != after(g, b, c) {
			count++
		}
	}
	return count
}

func TestFixedIsTheCyclePilots(t *testing.T) {
	for seed := range uint64(*games) {
		level, g := begin(t, randomLevel(seed), seed)
		fixed := NewCycles(level, &g.Board).fixed
		own := seated(t, Cycle, g, level).(*autopilot.Cycle).Direction
		if differences(g, fixed, own)+differences(g, own, fixed) > 0 {
			t.Errorf("seed %d: the cycles differ", seed)
		}
	}
}

func TestFixedCostsNothingOnAnOpenBoard(t *testing.T) {
	level, g := begin(t, game.Level{Rows: 2000, Cols: 2000}, 0)
	var cycles *Cycles
	allocations := testing.AllocsPerRun(1, func() { cycles = NewCycles(level, &g.Board) })
	if allocations > 8 || cycles.fixed == nil || cycles.Held(&g.Board, nil) != nil {
		t.Errorf("%v allocations, or the wrong cycles", allocations)
	}
}

func TestAReplayShowsTheCycleThatWasPlayed(t *testing.T) {
	for name, want := range map[Name]string{Cycle: "fixed", Planner: "held", Greedy: "none"} {
		level, g := begin(t, game.Level{Rows: 15, Cols: 15}, 1)
		cycles := NewCycles(level, &g.Clone().Board)
		pilot := seated(t, name, g, level)
		for g.Length() < 20 && g.Outcome() == game.Playing {
			g.Run(pilot, 1)
		}
		for _, asked := range []Name{name, ""} {
			cycle := cycles.For(asked, &g.Board, nil)
			got := "held"
			if cycle == nil {
				got = "none"
			} else if differences(g, cycle, cycles.fixed) == 0 {
				got = "fixed"
			}
			if got != want {
				t.Errorf("%s's game, asked as %q: %s, not %s", name, asked, got, want)
			}
		}
	}
}

func BenchmarkHeld(b *testing.B) {
	for _, side := range []int{30, 100} {
		level, g := begin(b, game.Level{Rows: side, Cols: side}, 1)
		start := g.Clone()
		b.Run(fmt.Sprint("first/", side), func(b *testing.B) {
			for b.Loop() {
				NewCycles(level, &start.Board).Held(&start.Board, nil)
			}
		})
		cycles := NewCycles(level, &start.Board)
		planner := PlannerFor(&g.Board, level)
		for g.Length() < 300 || cycles.Held(&g.Board, nil) == nil {
			g.Run(planner, 1)
		}
		path := planner.Path()
		b.Run(fmt.Sprint("later/", side), func(b *testing.B) {
			for b.Loop() {
				cycles.Held(&g.Board, path)
			}
		})
	}
}
