package autopilot_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func floorOf(b *game.Board) (cells []game.Cell) {
	rows, cols := b.Size()
	for at := range rows * cols {
		if c := (game.Cell{Row: at/cols + 1, Col: at%cols + 1}); b.At(c) != game.Wall && b.At(c) != game.Sealed {
			cells = append(cells, c)
		}
	}
	return cells
}

// bruteLongest tries every path.
func bruteLongest(b *game.Board) (longest int) {
	free := map[game.Cell]bool{}
	for _, c := range floorOf(b) {
		free[c] = true
	}
	var extend func(first, at game.Cell, length int)
	extend = func(first, at game.Cell, length int) {
		for d := range game.Direction(4) {
			if next := b.Neighbor(at, d); next == first && length > 2 {
				longest = max(longest, length)
			} else if free[next] {
				free[next] = false
				extend(first, next, length+1)
				free[next] = true
			}
		}
	}
	for _, first := range floorOf(b) {
		free[first] = false
		extend(first, first, 1)
	}
	return longest
}

// cycleOf walks a course, and fails unless it is one cycle of its stated length.
func cycleOf(t failer, course *autopilot.Course, b *game.Board) (cycle []game.Cell) {
	t.Helper()
	marked := slices.DeleteFunc(floorOf(b), func(c game.Cell) bool { _, ok := course.Direction(c); return !ok })
	for i := range marked {
		at := marked[0]
		if i > 0 {
			d, _ := course.Direction(cycle[i-1])
			at = b.Neighbor(cycle[i-1], d)
		}
		if d, ok := course.Direction(at); !ok || (b.Neighbor(at, d) == marked[0]) != (i == len(marked)-1) {
			t.Fatalf("the cycle breaks at %v", at)
		}
		cycle = append(cycle, at)
	}
	if len(cycle) != course.Measures().Length {
		t.Fatalf("the cycle has %d cells, and is said to have %d", len(cycle), course.Measures().Length)
	}
	return cycle
}

func TestTheCycleOfASmallMazeIsTheLongest(t *testing.T) {
	seeds(t, func(t failer, random *rand.Rand) {
		level := randomMaze(random, 5, 5)
		b, course := &newGame(t, level, 0).Board, survey(t, level)
		cycleOf(t, course, b)
		if m, want := course.Measures(), bruteLongest(b); m.Length != want || m.Bound != want || m.Floor != len(floorOf(b)) {
			t.Fatalf("%+v measures %+v; the longest cycle has %d", level, m, want)
		}
	})
}

// plantedMaze has walls only off a cycle that is grown at random, so it has a cycle through its whole floor.
func plantedMaze(random *rand.Rand, rows, cols int) game.Level {
	cycle := []game.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 2, Col: 2}, {Row: 2, Col: 1}}
	level := game.Level{Rows: rows, Cols: cols}
	free := func(c game.Cell) bool {
		return c.Row >= 1 && c.Col >= 1 && c.Row <= rows && c.Col <= cols && !slices.Contains(cycle, c)
	}
	for range 12 * rows * cols {
		i, d := random.IntN(len(cycle)-1), game.Direction(random.IntN(4))
		if a, b := cycle[i].Next(d), cycle[i+1].Next(d); free(a) && free(b) {
			cycle = slices.Insert(cycle, i+1, a, b)
		}
	}
	for at := range rows * cols {
		if c := (game.Cell{Row: at/cols + 1, Col: at%cols + 1}); free(c) {
			level.Walls = append(level.Walls, c)
		}
	}
	return level
}

func TestAFullCycleIsFound(t *testing.T) {
	for seed := range uint64(12) {
		level := plantedMaze(rand.New(rand.NewPCG(seed, 1)), 9+int(seed), 10+2*int(seed))
		course := survey(t, level)
		if m := course.Measures(); len(cycleOf(t, course, &newGame(t, level, 0).Board)) != m.Floor || !reflect.DeepEqual(course.Winnable(), level) {
			t.Errorf("seed %d: %+v; want a cycle through the whole floor, and the level unchanged", seed, m)
		}
	}
}

func TestASurveyIsRepeatableAndCanBeCutShort(t *testing.T) {
	level := levels.Builtin()[11].Level // streets, where the bound is never reached
	b := &newGame(t, level, 0).Board
	first := survey(t, level)
	if !slices.Equal(cycleOf(t, first, b), cycleOf(t, survey(t, level), b)) || first.Measures().Length != 158 {
		t.Errorf("the two cycles differ, or %+v is not 158 long", first.Measures())
	}
	hasty, err := autopilot.Survey(level, func(float64) bool { return false })
	if err != nil || len(cycleOf(t, hasty, b)) == 0 || hasty.Measures().Length >= 158 || hasty.Measures().Bound < 158 {
		t.Errorf("cut short, it gives %+v, %v", hasty.Measures(), err)
	}
}

func TestWinnable(t *testing.T) {
	at := func(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }
	// A ring of 14, with a street across it and a dead end.
	const streets = "@.....* .##.#.# ......#"
	for name, test := range map[string]struct {
		level        game.Level
		goal, apples int
		bare         []game.Cell
	}{
		"a twin is not bare":           {level: drawn(t, "##### #@..# #...# #...# #####"), goal: 8},
		"no goal":                      {level: drawn(t, streets), goal: 14, bare: []game.Cell{at(1, 7), at(2, 4)}},
		"a short goal":                 {level: withGoal(drawn(t, streets), 7), goal: 7, bare: []game.Cell{at(1, 7)}},
		"a goal too long for a detour": {level: withGoal(drawn(t, streets), 12), goal: 12, bare: []game.Cell{at(1, 7), at(2, 4)}},
		"no cycle":                     {level: drawn(t, "@.* .#. .#."), apples: 1},
		"an open board":                {level: game.Level{Rows: 3, Cols: 3}},
	} {
		got := survey(t, test.level).Winnable()
		if got.Goal != test.goal || len(got.Things) != test.apples || !slices.Equal(got.Bare, test.bare) {
			t.Errorf("%s: got goal %d, apples %v and bare cells %v", name, got.Goal, got.Things, got.Bare)
		}
	}
}

func TestAListedApplePicksAmongEqualCycles(t *testing.T) {
	// The cycle can take either way round the pillar, but not both.
	for _, picture := range []string{"@.....# .####.# .##*..# .##.#.# ......#", "@.....# .####.# .##...# .##.#.# .....*#"} {
		level := drawn(t, picture)
		if got := survey(t, level).Winnable(); len(got.Things) != 1 || len(got.Bare) != 3 {
			t.Errorf("%s: got apples %v and bare cells %v", picture, got.Things, got.Bare)
		}
	}
}

func TestALargeFloorOfDenseWallsGetsALongCycle(t *testing.T) {
	t.Parallel()
	const side = 300
	random := rand.New(rand.NewPCG(3, 1))
	level := game.Level{Rows: side, Cols: side, Start: game.Cell{Row: side / 2, Col: side / 2}}
	for at := range side * side {
		c := game.Cell{Row: at/side + 1, Col: at%side + 1}
		if random.IntN(10) < 3 && c.Row != level.Start.Row {
			level.Walls = append(level.Walls, c)
		}
	}
	course := survey(t, level)
	if length, bound := len(cycleOf(t, course, &newGame(t, level, 0).Board)), course.Measures().Bound; 100*length < 85*bound {
		t.Errorf("the cycle has %d cells, and the bound is %d", length, bound)
	}
}
