package lanes

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/longest"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// A stray is a snake that has left safety by random moves, and has an escape.
type stray struct {
	*game.Game
	driver *Driver
	escape escape
	seed   uint64
}

func strays(games uint64, side int) iter.Seq[stray] {
	return func(yield func(stray) bool) {
		for seed := range games {
			random := rand.New(rand.NewPCG(seed, 6))
			level := randomLevel(random, side)
			g, lead := drive(level, seed)
			_, d := drive(level, seed)
			for ; d != nil && g.Outcome() == game.Playing; follow(g, lead) {
				for range 8 {
					s := stray{Game: g.Clone(), driver: d, seed: seed}
					s.wander(random)
					if s.escape = d.guard.findEscape(); !d.Safe() && d.guard.holds(s.escape) && !yield(s) {
						return
					}
				}
			}
		}
	}
}

func (s stray) wander(random *rand.Rand) {
	d, t := s.driver, s.driver.trail
	d.TakeOver(&s.Board)
	for range 1 + random.IntN(12) {
		to := t.at[t.head].out[random.IntN(2)]
		if to == 0 || t.freeIn(to) > 1 || t.onward != 0 && to != t.onward {
			continue
		}
		next := t.cell(to)
		if c := t.appleCorner(&s.Board, to); c.from == t.head && t.onward == 0 {
			next = c.twin
		}
		move(s.Game, d, d.nodes(next))
	}
}

func TestAnEscapeAloneBringsTheBodyToSafety(t *testing.T) {
	var meals, secondWays int
	for s := range strays(150, 10) {
		d := s.driver
		for d.escape = s.escape; !d.Safe() && s.Outcome() == game.Playing; {
			second, length := s.Second(), s.Length()
			d.TakeOver(&s.Board)    // as in a copy of the game
			d.retryAt = math.MaxInt // with no search
			if follow(s.Game, d); s.Outcome().Dead() || s.Second() == second {
				t.Fatalf("seed %d, second %d: %v, or no move", s.seed, s.Second(), s.Outcome())
			}
			meals += s.Length() - length
		}
		if way := s.escape.ways[1]; len(way) > 0 && d.trail.head == way[len(way)-1] {
			secondWays++
		}
	}
	if min(meals, secondWays) < 50 {
		t.Errorf("too few of one case: %d meals on a stem, %d second ways", meals, secondWays)
	}
}

// walkOn moves a body, given tail first, and returns nil if it runs into itself.
func walkOn(body, path []spot, grows bool) []spot {
	body = slices.Clone(body)
	for _, at := range path {
		if slices.Contains(body, at) {
			return nil
		}
		if body = append(body, at); !grows {
			body = body[1:]
		}
	}
	return body
}

func TestNoAppleBlocksAnEscape(t *testing.T) {
	escapes := 0
	for s := range strays(400, 7) {
		escapes++
		trail, e := s.driver.trail, s.escape
		if trail.onward != 0 && (len(e.stem) == 0 || e.stem[0] != trail.onward) {
			t.Fatalf("seed %d: %v does not lead on from a twin", s.seed, e)
		}
		body := make([]spot, trail.length)
		for at, second := range trail.entered {
			if second >= trail.tailSecond() {
				body[second-trail.tailSecond()] = spot(at)
			}
		}
		for _, grows := range []bool{false, true} {
			atFork := walkOn(body, e.stem, grows)
			for _, way := range e.ways {
				if end := walkOn(atFork, way, false); atFork == nil || end == nil || !liesOnCycle(trail.grid, end) {
					t.Fatalf("seed %d: %v does not bring %v to safety", s.seed, e, body)
				}
			}
			for _, at := range e.ways[0] {
				covered := slices.Contains(atFork, at) && (slices.Contains(e.stem, at) || s.At(trail.cell(at)) == game.Body)
				if slices.Contains(e.ways[1], at) && !covered {
					t.Fatalf("seed %d: an apple at %d blocks both ways of %v from %v", s.seed, at, e, body)
				}
			}
		}
	}
	if escapes < 1000 {
		t.Errorf("only %d escapes were tried", escapes)
	}
}

func TestAHeadOnATwinNeitherCoversItsCornerNorHasAChoice(t *testing.T) {
	switches := 0
	for seed := range uint64(20) {
		g, d := drive(game.Level{Rows: 7, Cols: 7}, seed)
		for trail := d.trail; g.Outcome() == game.Playing; follow(g, d) {
			if trail.onward == 0 {
				continue
			}
			if !d.guard.mayHoldApple(trail.head, nil) {
				t.Fatalf("seed %d, second %d: the corner counts as covered", seed, g.Second())
			}
			for _, to := range trail.at[trail.head].out {
				if to != 0 && to != trail.onward {
					if switches++; d.guard.mayEnter(to) {
						t.Fatalf("seed %d, second %d: %d may be entered from the twin", seed, g.Second(), to)
					}
				}
			}
		}
	}
	if switches == 0 {
		t.Error("no twin was entered at a corner with a switch")
	}
}

func TestAnEscapeNeedsACellForTheApple(t *testing.T) {
	for s := range strays(10, 8) {
		guard := *s.driver.guard
		if guard.fertile = s.Length() + len(s.escape.stem); guard.holds(s.escape) {
			t.Fatalf("seed %d: %v holds", s.seed, s.escape)
		}
	}
}

func TestEscapesNeedOneAppleThatFallsOnTheTrack(t *testing.T) {
	cells := []game.Cell{{Row: 2, Col: 2}, {Row: 2, Col: 3}}
	for name, test := range map[string]struct {
		level   game.Level
		fertile int
	}{
		"one apple":            {game.Level{Rows: 2, Cols: 4}, 8},
		"some bare cells":      {game.Level{Rows: 2, Cols: 4, Bare: cells}, 6},
		"two listed":           {game.Level{Rows: 2, Cols: 4, Things: game.Lay(game.Apple, cells...)}, 0},
		"a second yet to fall": {game.Level{Rows: 2, Cols: 2, Bare: []game.Cell{{Row: 2, Col: 1}, {Row: 2, Col: 2}}, Rules: game.Rules{Apples: 2}}, 0},
		"a dead end":           {game.Level{Rows: 2, Cols: 4, Walls: []game.Cell{{Row: 2, Col: 4}}}, 0},
	} {
		g, err := game.New(test.level, 1)
		if err != nil {
			t.Fatal(err)
		}
		f := floor.Of(&g.Board)
		cycle := longest.Find(f, nil).Cycles[0]
		if d := New(&g.Board, track.New(f, cycle.Nodes, nil), cycle.Pattern, &Fitted); d.guard.fertile != test.fertile {
			t.Errorf("%s: escapes count on %d cells, want %d", name, d.guard.fertile, test.fertile)
		}
	}
}

func TestTwoWaysThatOneAppleCouldBlockAreNoEscape(t *testing.T) {
	tried := 0
	for s := range strays(20, 8) {
		guard, e := s.driver.guard, s.escape
		isOpen := func(at spot) bool { return guard.mayHoldApple(at, e.stem) }
		e.ways[1] = e.ways[0]
		if slices.ContainsFunc(e.ways[0], isOpen) {
			tried++
			if guard.holds(e) {
				t.Fatalf("seed %d: %v holds", s.seed, e)
			}
		}
	}
	if tried == 0 {
		t.Error("no way could hold an apple")
	}
}
