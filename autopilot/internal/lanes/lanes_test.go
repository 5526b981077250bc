package lanes

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/longest"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// drive returns a game that starts on a level's longest cycle, or nil if it has none.
func drive(level game.Level, seed uint64) (*game.Game, *Driver) {
	g, err := game.New(level, seed)
	if err != nil {
		return nil, nil
	}
	f := floor.Of(&g.Board)
	cycles := longest.Find(f, nil).Cycles
	if cycles == nil {
		return nil, nil
	}
	t := track.New(f, cycles[0].Nodes, nil)
	level.Start, level.Goal, level.Bare = f.Cell(t.Cycle[0]), len(t.Cycle), f.Cells(t.Missed(&g.Board))
	g, _ = game.New(level, seed)
	return g, New(&g.Board, t, cycles[0].Pattern, &Fitted)
}

func follow(g *game.Game, d *Driver) { move(g, d, d.Plan(&g.Board)) }

func move(g *game.Game, d *Driver, path []floor.Node) {
	f := d.track.Floor
	for _, next := range path {
		way, _ := f.Way(f.Node(g.Head()), next)
		g.Step(way)
		d.Watch(&g.Board)
	}
}

func randomLevel(random *rand.Rand, side int) game.Level {
	level := game.Level{Rows: 3 + random.IntN(side-2), Cols: 3 + random.IntN(side-2), Rules: game.Rules{Wrap: random.IntN(2) == 0}}
	for range random.IntN(level.Rows * level.Cols / 5) {
		level.Walls = append(level.Walls, game.Cell{Row: 1 + random.IntN(level.Rows), Col: 1 + random.IntN(level.Cols)})
	}
	return level
}

// liesOnCycle tries every way on along the lanes, and knows nothing of regions.
func liesOnCycle(g *grid, path []spot) bool {
	for _, to := range g.at[path[len(path)-1]].out {
		if len(path) == g.capacity && to == path[0] || to != 0 && !slices.Contains(path, to) && liesOnCycle(g, append(path, to)) {
			return true
		}
	}
	return false
}

func TestABodyIsSafeExactlyIfItLiesOnACycle(t *testing.T) {
	verdicts := map[bool]int{}
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 2))
		_, d := drive(randomLevel(random, 7), seed)
		if d == nil {
			continue
		}
		trail := d.trail
		for path := []spot{trail.head}; trail.safe(); {
			to := trail.at[trail.head].out[random.IntN(2)]
			if to == 0 {
				continue
			}
			if slices.Contains(path, to) {
				break
			}
			trail.extend(to, 0)
			path, trail.length = append(path, to), trail.length+1
			if verdicts[trail.safe()]++; trail.safe() != liesOnCycle(trail.grid, path) {
				t.Fatalf("seed %d: safe is %v for %v", seed, trail.safe(), path)
			}
		}
	}
	if min(verdicts[true], verdicts[false]) < 100 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}

func TestTheSearchFindsOnlyPathsThatAreAdmitted(t *testing.T) {
	for seed := range uint64(60) {
		g, d := drive(randomLevel(rand.New(rand.NewPCG(seed, 3)), 12), seed)
		for d != nil && g.Outcome() == game.Playing {
			b, second := &g.Board, g.Second()
			if d.trail.onward == 0 {
				if found := d.search.find(b, d.targets(b), d.weights[2]); found != nil && !d.Admits(b, d.nodes(found...)) {
					t.Fatalf("seed %d, second %d: %v is not safe", seed, g.Second(), found)
				}
			}
			if follow(g, d); g.Outcome().Dead() || g.Second() == second {
				t.Fatalf("seed %d, second %d: %v, or no move", seed, g.Second(), g.Outcome())
			}
		}
	}
}

func TestSwitchesCrossAWrappedEdge(t *testing.T) {
	level := game.Level{Rows: 6, Cols: 10, Rules: game.Rules{Wrap: true}}
	for row := 1; row <= level.Rows; row++ {
		level.Walls = append(level.Walls, game.Cell{Row: row, Col: 5}, game.Cell{Row: row, Col: 6})
	}
	_, d := drive(level, 0)
	crossings := 0
	for _, j := range d.trail.at {
		for _, to := range j.out {
			if j.partner != 0 && j.col == 10 && d.trail.at[to].col == 1 {
				crossings++
			}
		}
	}
	if crossings != 3 {
		t.Errorf("%d switches join the two halves, want one for each pair of rows", crossings)
	}
}

func TestAPathThroughTheBodyIsNotAdmitted(t *testing.T) {
	for seed := range uint64(20) {
		g, d := drive(game.Level{Rows: 6, Cols: 6}, seed)
		for g.Length() < 12 {
			follow(g, d)
			// Once round the head's own block of four, which a long snake cannot go.
			for _, turn := range []func(game.Direction) game.Direction{game.Direction.TurnLeft, game.Direction.TurnRight} {
				var loop []game.Cell
				for at, way := g.Head(), g.Heading(); len(loop) < 4; way = turn(way) {
					at = at.Next(way)
					loop = append(loop, at)
				}
				if g.Length() > 4 && d.guard.admits(loop, true) {
					t.Fatalf("seed %d: %v is admitted", seed, loop)
				}
			}
		}
	}
}

func TestTheFallbackAloneReachesEveryAppleWithinTwoLaps(t *testing.T) {
	for seed := range uint64(150) {
		g, d := drive(randomLevel(rand.New(rand.NewPCG(seed, 5)), 12), seed)
		for fed := 0; d != nil && g.Outcome() == game.Playing; {
			length := g.Length()
			d.retryAt = math.MaxInt
			if follow(g, d); g.Length() > length {
				fed = g.Second()
			}
			if g.Outcome().Dead() || g.Second()-fed > 2*g.Goal() {
				t.Fatalf("seed %d: %v, and no apple from second %d to %d", seed, g.Outcome(), fed, g.Second())
			}
		}
	}
}

// comb is a maze with no loops: a corridor along the top, and dead ends that hang from it, all two cells wide.
func comb(rows, cols int) game.Level {
	level := game.Level{Rows: rows, Cols: cols}
	for i := 2 * cols; i < rows*cols; i++ {
		if i%cols%4 >= 2 {
			level.Walls = append(level.Walls, game.Cell{Row: i/cols + 1, Col: i%cols + 1})
		}
	}
	return level
}

func TestInAMazeWithNoLoopsANarrowBeamSeldomFails(t *testing.T) {
	g, d := drive(comb(20, 22), 1)
	if !d.trail.isTree {
		t.Fatal("the comb has several cycles")
	}
	d.search.width, d.search.minWidth = 2, 2
	failures := 0
	for g.Outcome() == game.Playing {
		before := d.failures
		path := d.Plan(&g.Board)
		failures += d.failures - before
		move(g, d, path)
	}
	if g.Outcome() != game.Won || failures > g.Length()/10 {
		t.Errorf("%v, after %d failed searches for %d apples", g.Outcome(), failures, g.Length())
	}
}
