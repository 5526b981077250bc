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
	region int32 // the key of the region entered
	// The path has come back to a wide region by another switch than it left by.
	// It may, if the segment that left is gone before the apple.
	cameBack bool
	way      game.Direction
}

// A link is what is kept of a step, to read the path back.
type link struct {
	to       spot
	previous int32
}

// A search finds a cheap path to an apple that its guard admits. It grows
// a beam of paths one move at a time, keeping the best path to each spot.
// Paths are ranked by cost and distance from the apple. Each carries the earliest
// move at which it may arrive safe; with an escape it may arrive sooner, at a price
// (see graceFor). The cheapest few (effort.finalists) are then compared by their
// lookahead. The last apple needs no way out, so it gets a shortest path.
type search struct {
	pricer
	effort
	board     *game.Board
	guard     *guard
	grace     int32 // for how many moves after the apple the body may still be unsafe
	heuristic *heuristic
	lookahead *lookahead
	marks     marks

	strides    [4]spot // by direction
	notes      []note  // of the spots that this search has met
	noteAt     []int32 // by spot: its place in notes, if that note is of the spot
	layer      int32   // layers so far, over all searches
	beam, next []step
	links      []link
	finished   []step // parent indexes links
}

func newSearch(g *guard) *search {
	t := g.trail
	return &search{
		pricer: pricer{trail: t}, guard: g, effort: effortFor(t.grid), heuristic: newHeuristic(t.grid), lookahead: newLookahead(t),
		marks:  marks{bitOf: make([]int32, len(t.at)+t.regions+1)},
		noteAt: make([]int32, len(t.at)), next: make([]step, 0, 4*maxWidth),
		strides: [4]spot{game.Right: 1, game.Down: t.stride(), game.Left: -1, game.Up: -t.stride()},
	}
}

func (s *search) regionKey(at spot, kind int) int32 { return int32(len(s.at)) + s.at[at].region[kind] }

// find returns a path from the head to an apple, or nil.
func (s *search) find(b *game.Board, apples []spot, prices Prices) []game.Cell {
	s.board, s.grace = b, graceFor(s.guard.fertile-s.length)
	s.notes = s.notes[:0]
	s.setPrices(prices)
	s.heuristic.aim(s.head, apples)
	s.marks.reset()
	for _, key := range [...]int32{s.head, s.regionKey(s.head, off), s.regionKey(s.head, on)} {
		s.marks.add(s.marks.set(0), key)
	}
	s.note(s.head, 0)
	start := step{to: s.head, way: b.Heading(), due: s.gone(s.flawed)}
	s.beam, s.links, s.finished = append(s.beam[:0], start), append(s.links[:0], link{s.head, -1}), s.finished[:0]

	// Good paths are often a good deal longer than the shortest.
	expected := 2*max(start.due, s.heuristic.movesLeft(s.head)) + slack
	limit := int32(1 << 30)
	for moves := int32(1); len(s.beam) > 0 && len(s.links) < 2*s.steps; moves++ {
		done := len(s.finished)
		s.grow(moves)
		ended := slices.DeleteFunc(s.finished[done:], func(f step) bool {
			return f.due > moves && (f.cost > limit || !s.guard.admits(s.cellsOf(s.readBack(f)), true))
		})
		s.finished = s.finished[:done+len(ended)]
		for _, f := range ended {
			limit = min(limit, f.cost+patience)
		}
		if s.hurried {
			// A narrow beam fills up with paths that coil cheaply and get nowhere, unless it is hurried.
			s.prices[MoveLeft] = max(prices[MoveLeft], 200) + int32(1500*len(s.links)/s.steps)
		}
		width := (s.steps - len(s.links)) / int(max(expected-moves, slack))
		s.thin(min(max(width, s.minWidth), s.width), limit)
	}
	return s.cellsOf(s.choose())
}

// cellsOf returns the cells of a finished path, whose last spot may stand for a twin.
func (s *search) cellsOf(path []spot) []game.Cell {
	if path == nil {
		return nil
	}
	cells, last := s.cells(path), len(path)-1
	if cells[last] = s.target(s.board, path[last]); s.board.At(cells[last]) != game.Apple {
		cells[last] = s.appleCorner(s.board, path[last]).twin
	}
	return cells
}

// grow fills next with the ways of extending the beam by one move.
func (s *search) grow(moves int32) {
	s.layer++
	s.next = s.next[:0]
	for i := range s.beam {
		path, touched := &s.beam[i], s.marks.set(i)
		from, here := &s.at[path.to], &s.notes[s.noteAt[path.to]]
		for kind, to := range &from.out {
			exit := &here.exits[kind]
			if exit.opens > moves || s.marks.has(touched, to) {
				continue
			}
			due, cameBack := path.due, path.cameBack
			switch {
			case from.partner == 0:
			case exit.toItself:
				due = max(due, s.gone(s.now+int(moves)-1))
			case !s.marks.has(touched, exit.region):
				due = max(due, exit.due)
			case s.marks.has(touched, from.partner) && (!cameBack || !s.at[to].wide[kind]):
			case s.at[to].wide[kind]:
				if left, by := s.lastLeft(i, moves, s.at[to].region[kind]); by != from.partner {
					due, cameBack = max(due, s.gone(s.now+int(left))), true
				}
			default:
				continue // the path would close a small loop by itself, which never pays
			}
			if to == here.twinTo && max(due-s.grace, exit.opens) < moves {
				s.finishOnTwin(i, here.twinFrom, due+1, s.debt(due+1-moves))
			}
			there := s.note(to, moves)
			wait := due - moves
			if wait > there.mostLeft {
				continue // it would come to the apple before it is safe
			}
			cost := path.cost + s.price(there, to, path.way, from.way[kind], touched, moves)
			debt := s.debt(wait - there.movesLeft)
			next := s.place(there, cost+debt+s.prices[MoveLeft]*max(there.movesLeft, wait-s.grace), wait <= s.grace)
			if next == nil {
				continue
			}
			next.to, next.parent, next.cost, next.due, next.region = to, int32(i), cost, due, exit.region
			next.cameBack, next.way = cameBack, from.way[kind]
			if there.apple {
				next.parent += int32(len(s.links) - len(s.beam))
				next.cost += debt
			}
		}
	}
}

// debt prices being unsafe for some moves after the apple.
func (s *search) debt(moves int32) int32 { return s.prices[Debt] * min(max(moves, 0), s.grace) }

// lastLeft returns after how many moves a path of the beam last left a region that it has been in, and from which spot.
func (s *search) lastLeft(path int, moves, region int32) (after int32, from spot) {
	at := s.links[len(s.links)-len(s.beam)+path]
	for after = moves - 2; at.previous >= 0; after-- {
		before := s.links[at.previous]
		j, kind := &s.at[before.to], off
		if j.out[on] == at.to {
			kind = on
		}
		if j.partner != 0 && j.region[kind] == region {
			return after, before.to
		}
		at = before
	}
	return 0, 0
}

// finishOnTwin ends a path of the beam at its corner's twin, if it came the right way.
func (s *search) finishOnTwin(path int, from spot, due, debt int32) {
	if before := s.links[len(s.links)-len(s.beam)+path].previous; before >= 0 && s.links[before].to == from {
		s.finished = append(s.finished, step{to: s.beam[path].to, parent: before, cost: s.beam[path].cost + debt, due: due})
	}
}

// price returns what it costs to enter a spot.
func (s *search) price(n *note, at spot, lastWay, way game.Direction, touched set, moves int32) int32 {
	price := n.price
	if way != lastWay {
		price += s.prices[Turn]
	}
	for turn := range game.Direction(3) {
		d := (way + 3 + turn) & 3
		switch {
		case n.around[d] == closed:
			price += s.prices[Wall]
		case s.marks.has(touched, at+s.strides[d]):
			price += s.prices[Path]
		default:
			price += s.touch[ageSteps+s.age(n.around[d]-moves)]
		}
	}
	return max(price, leastPrice)
}

// place returns where to put a step to a spot, or nil if it is not worth keeping.
func (s *search) place(n *note, rank int32, inTime bool) *step {
	switch {
	case n.apple && !inTime:
		return nil
	case n.apple:
		s.finished = append(s.finished, step{})
		return &s.finished[len(s.finished)-1]
	case n.layer != s.layer:
		n.layer, n.best = s.layer, int16(len(s.next))
		s.next = s.next[:n.best+1]
	case rank >= s.next[n.best].rank:
		return nil
	}
	s.next[n.best].rank = rank
	return &s.next[n.best]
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
	for i := range s.next {
		next := &s.next[i]
		if next.rank > limit-grain {
			if next.rank > limit || ties == 0 {
				continue
			}
			ties--
		}
		s.beam = append(s.beam, *next)
		s.links = append(s.links, link{next.to, parents + next.parent})
	}
	s.marks.inherit(s.beam)
	for i := range s.beam {
		s.marks.add(s.marks.set(i), s.beam[i].to)
		s.marks.add(s.marks.set(i), s.beam[i].region)
	}
}

// choose picks among the cheapest finished paths by their lookahead.
func (s *search) choose() []spot {
	slices.SortStableFunc(s.finished, func(a, b step) int { return cmp.Compare(a.cost, b.cost) })
	var best []spot
	var bestCost int32
	for _, end := range s.finished[:min(len(s.finished), s.finalists)] {
		path := s.readBack(end)
		if s.lookahead == nil || len(s.finished) == 1 {
			return path
		}
		cost := end.cost + s.prices[NextApple]*s.lookahead.meanDistance(path)/16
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
