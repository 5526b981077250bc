package lanes

import (
	"cmp"
	"slices"

	"github.com/snake/snake/game"
)

// leastPrice keeps a move from paying for itself, which would make paths wander.
const leastPrice = 10

// A step is the end of a path.
type step struct {
	to     spot
	parent int32 // the path that it extends, by its place in the last beam
	cost   int32
	rank   int32 // cost, plus what is expected to come
	due    int32 // the body is safe only if the apple is reached no sooner
	ahead  spot  // the stride of this step, to tell turns from straight moves
	region int32 // the key of the region entered
	// Where, and after how many moves, the path last left a wide face. It may
	// come back elsewhere, if that segment is gone before the apple.
	leftAt    spot
	leftAfter int32
}

// A link is what is kept of a step, to read the path back.
type link struct {
	to       spot
	previous int32
}

// A note is what the search knows of a spot.
type note struct {
	search int32 // the search for which price and apple hold
	price  int32
	layer  int32 // the layer for which best holds
	best   int16 // the best step to the spot, by its place in next
	apple  bool
}

// A search finds a cheap path to an apple that leaves the body safe. It grows
// a beam of paths one move at a time, keeping the best path to each spot.
type search struct {
	pricer
	effort
	board   *game.Board
	compass *compass
	outlook *outlook
	marks   marks

	notes      []note
	count      int32 // searches so far
	layer      int32 // layers so far, over all searches
	beam, next []step
	links      []link
	finished   []step // parent indexes links
}

func newSearch(t *trail) *search {
	return &search{
		pricer: pricer{trail: t}, effort: effortFor(t.capacity), compass: newCompass(t.grid), outlook: newOutlook(t),
		marks: marks{bitOf: make([]int32, len(t.at)+t.regions+1)},
		notes: make([]note, len(t.at)),
	}
}

func (s *search) regionKey(at spot, kind int) int32 { return int32(len(s.at)) + s.at[at].region[kind] }

// find returns a path from the head to an apple, or nil.
func (s *search) find(b *game.Board, apples []spot, prices Prices) []spot {
	s.board = b
	s.count++
	s.setPrices(prices)
	s.compass.aim(s.head, apples)
	s.marks.reset()
	for _, key := range [...]int32{s.head, s.regionKey(s.head, off), s.regionKey(s.head, on)} {
		s.marks.add(s.marks.set(0), key)
	}
	start := step{to: s.head, due: s.gone(s.flawed)}
	s.beam, s.links, s.finished = append(s.beam[:0], start), append(s.links[:0], link{s.head, -1}), s.finished[:0]

	// Good paths are often a good deal longer than the shortest.
	expected := 2*max(start.due, s.compass.movesLeft(s.head)) + slack
	limit := int32(1 << 30)
	for moves := int32(1); len(s.beam) > 0 && len(s.links) < 2*s.steps; moves++ {
		done := len(s.finished)
		s.grow(moves)
		for _, f := range s.finished[done:] {
			limit = min(limit, f.cost+patience)
		}
		if s.hurried {
			// A narrow beam fills up with paths that coil cheaply and get nowhere, unless it is hurried.
			s.prices[MoveLeft] = max(prices[MoveLeft], 200) + int32(1500*len(s.links)/s.steps)
		}
		width := (s.steps - len(s.links)) / int(max(expected-moves, slack))
		s.thin(min(max(width, s.minWidth), maxWidth), limit)
	}
	return s.choose()
}

// grow fills next with the ways of extending the beam by one move.
func (s *search) grow(moves int32) {
	s.layer++
	s.next = s.next[:0]
	for i := range s.beam {
		path, touched := &s.beam[i], s.marks.set(i)
		from := &s.at[path.to]
		for kind, to := range &from.out {
			if to == 0 || s.freeIn(to) > moves || s.marks.has(touched, to) {
				continue
			}
			next := *path
			next.to, next.parent, next.ahead, next.region = to, int32(i), to-path.to, s.regionKey(to, kind)
			if kind == on && from.wraps {
				next.ahead = 1 // any stride will do to price this one move
			}
			switch {
			case from.partner == 0:
			case s.at[to].region[kind] == from.region[kind] || !s.marks.has(touched, next.region):
				next.due = max(next.due, s.gone(s.loopFrom(path.to, kind, s.now+int(moves)-1)))
			case kind == off && s.at[to].wideFace:
				if from.partner != path.leftAt {
					next.due = max(next.due, s.gone(s.now+int(path.leftAfter)))
				}
			case !s.marks.has(touched, from.partner):
				continue // the path would close a small loop by itself, which never pays
			}
			if kind == off && from.wideFace && from.partner != 0 {
				next.leftAt, next.leftAfter = path.to, moves-1
			}
			s.consider(next, path, touched, moves)
		}
	}
}

// consider prices a step, and keeps it if it is the best of its kind so far.
func (s *search) consider(next step, path *step, touched set, moves int32) {
	n := &s.notes[next.to]
	if n.search != s.count {
		n.search, n.price = s.count, s.surroundings(next.to, moves)
		n.apple = s.board.At(s.target(s.board, next.to)) == game.Apple
	}
	next.cost = path.cost + n.price
	if next.ahead != path.ahead {
		next.cost += s.prices[Turn]
	}
	side := s.stride() + 1 - max(next.ahead, -next.ahead)
	for _, neighbor := range [...]spot{next.to + next.ahead, next.to + side, next.to - side} {
		if s.marks.has(touched, neighbor) {
			next.cost += s.prices[Path]
		} else {
			next.cost += s.contact(neighbor, moves)
		}
	}
	next.cost = max(next.cost, path.cost+leastPrice)
	if n.apple {
		if next.due <= moves {
			next.parent += int32(len(s.links) - len(s.beam))
			s.finished = append(s.finished, next)
		}
		return
	}
	next.rank = next.cost + s.prices[MoveLeft]*max(s.compass.movesLeft(next.to), next.due-moves)
	switch {
	case n.layer != s.layer:
		n.layer, n.best = s.layer, int16(len(s.next))
		s.next = append(s.next, next)
	case next.rank < s.next[n.best].rank:
		s.next[n.best] = next
	}
}

// thin makes the best steps in next, none ranked above limit, the new beam.
func (s *search) thin(width int, limit int32) {
	const buckets = 128
	best, worst := limit, -limit
	for i := range s.next {
		best, worst = min(best, s.next[i].rank), max(worst, s.next[i].rank)
	}
	limit = max(min(limit, worst), best)
	// Counting ranks in buckets is several times as fast as sorting them.
	grain := (limit-best)/buckets + 1
	ties := width
	if len(s.next) > width {
		var counts [buckets]int16
		for i := range s.next {
			if rank := s.next[i].rank; rank <= limit {
				counts[(rank-best)/grain]++
			}
		}
		for bucket, count := range &counts {
			if int(count) >= ties {
				limit = min(limit, best+int32(bucket+1)*grain-1)
				break
			}
			ties -= int(count)
		}
	}
	parents := int32(len(s.links) - len(s.beam))
	s.beam = s.beam[:0]
	for _, next := range s.next {
		if next.rank > limit-grain {
			if next.rank > limit || ties == 0 {
				continue
			}
			ties--
		}
		s.beam = append(s.beam, next)
		s.links = append(s.links, link{next.to, parents + next.parent})
	}
	s.marks.inherit(s.beam)
	for i := range s.beam {
		s.marks.add(s.marks.set(i), s.beam[i].to)
		s.marks.add(s.marks.set(i), s.beam[i].region)
	}
}

// choose picks among the cheapest finished paths by their outlook.
func (s *search) choose() []spot {
	slices.SortStableFunc(s.finished, func(a, b step) int { return cmp.Compare(a.cost, b.cost) })
	var best []spot
	var bestCost int32
	for _, end := range s.finished[:min(len(s.finished), finalists)] {
		path := s.readBack(end)
		if s.outlook == nil || len(s.finished) == 1 {
			return path
		}
		cost := end.cost + s.prices[NextApple]*s.outlook.meanDistance(path)/16
		if best == nil || cost < bestCost {
			best, bestCost = path, cost
		}
	}
	return best
}

func (s *search) readBack(end step) []spot {
	path := []spot{end.to}
	for i := end.parent; i > 0; i = s.links[i].previous {
		path = append(path, s.links[i].to)
	}
	slices.Reverse(path)
	return path
}
