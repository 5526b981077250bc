package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/snake/snake/game"
)

func TestAQueueGivesTheLowestRankFirst(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 7))
	var q queue
	var ranks []int32
	for range 5000 {
		if len(ranks) == 0 || random.IntN(5) < 3 {
			rank := random.Int32N(200)
			q.push(rank, rank+1)
			ranks = append(ranks, rank)
			continue
		}
		slices.Sort(ranks)
		if rank, at := q.pop(); rank != ranks[0] || at != rank+1 {
			t.Fatalf("got spot %d with rank %d, want rank %d", at, rank, ranks[0])
		}
		ranks = ranks[1:]
	}
}

func TestWhatEarlierSearchesLeaveChangesNoGame(t *testing.T) {
	for seed := range uint64(30) {
		level := randomLevel(rand.New(rand.NewPCG(seed, 8)), 14)
		g, keeps := drive(level, seed)
		if keeps == nil {
			continue
		}
		twin, forgets := drive(level, seed)
		forgets.search.keptMarks = 0
		for g.Outcome() == game.Playing {
			path, other := keeps.Plan(&g.Board), forgets.Plan(&twin.Board)
			if !slices.Equal(path, other) {
				t.Fatalf("seed %d, second %d: %v and %v", seed, g.Second(), path, other)
			}
			move(g, keeps, path)
			move(twin, forgets, other)
		}
	}
}

func TestASearchStopsBeforeItsMarksRunOut(t *testing.T) {
	g, d := drive(game.Level{Rows: 300, Cols: 300}, 1)
	s := d.search
	s.keptMarks = maxMarks
	for key := int32(len(s.marks.markOf) - 1); len(s.marks.keys) < maxMarks-100; key-- {
		s.marks.of(key)
	}
	if path := s.find(&g.Board, d.targets(&g.Board), d.weights[0]); path != nil || len(s.marks.keys) > maxMarks {
		t.Fatalf("%d marks, and a path of %d moves", len(s.marks.keys), len(path))
	}
	s.keptMarks = 0
	if s.find(&g.Board, d.targets(&g.Board), d.weights[0]) == nil {
		t.Error("the next search does not start afresh")
	}
}

// cheapest returns the cost of the best path that a search finds, or a great one if it finds none.
func cheapest(s *search, g *game.Game, d *Driver) int {
	const failure = 100_000
	if s.find(&g.Board, d.targets(&g.Board), d.weights.at(g.Length(), g.Goal())) == nil {
		return failure
	}
	return int(s.limit)
}

func TestAGuideBringsANarrowBeamNearToAWideOne(t *testing.T) {
	g, d := drive(game.Level{Rows: 28, Cols: 28}, 1)
	narrow, guided := newSearch(d.guard), newSearch(d.guard)
	narrow.width, guided.width = 8, 8
	guided.guide = newGuide(&guided.pricer, false)
	var wide, withGuide, without int
	for ; g.Length() < g.Goal()/2; follow(g, d) {
		wide += cheapest(d.search, g, d)
		withGuide += cheapest(guided, g, d)
		without += cheapest(narrow, g, d)
	}
	if 3*(withGuide-wide) > without-wide {
		t.Errorf("the paths cost %d with a wide beam; with a narrow one, %d guided and %d not", wide, withGuide, without)
	}
}

func TestARoughGuideCountsTheMovesAlongTheLanes(t *testing.T) {
	g, d := drive(comb(12, 14), 1)
	guide, apple := newGuide(&d.search.pricer, true), d.targets(&g.Board)[0]
	guide.aim([]spot{apple}, 0)
	if guide.routes[d.trail.head].rank == 0 {
		t.Fatal("the head has no route")
	}
	for _, at := range guide.met[1:] {
		least := int32(unknown)
		for _, to := range d.trail.at[at].out {
			if guide.routes[to].rank != 0 {
				least = min(least, guide.routes[to].moves)
			}
		}
		if moves := guide.routes[at].moves; moves != least+1 {
			t.Fatalf("%v is %d moves off, and the nearer of its ways out %d", d.trail.cell(at), moves, least)
		}
	}
}
