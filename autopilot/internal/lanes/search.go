package lanes

import "github.com/snake/snake/game"

// A search finds a cheap path to an apple that its guard admits. It grows
// a beam of paths one move at a time, keeping the best path to each spot.
// Paths are ranked by their cost and by what is still to come, which is the guide's figure
// or else goes by the distance from the apple. Each carries the earliest
// move at which it may arrive safe; with an escape it may arrive sooner, at a price
// (see graceFor). The cheapest few (effort.finalists) are then compared by their lookahead.
type search struct {
	pricer
	effort
	guard     *guard
	guide     *guide     // nil unless the effort calls for one
	lookahead *lookahead // nil on a large board
	notebook

	board   *game.Board
	nearest spot  // the apple that it aims at
	grace   int32 // for how many moves after the apple the body may still be unsafe
	moves   int32 // of the steps in next
	limit   int32 // no path that is ranked higher is worth finishing

	beam, next, spare []step
	places            []int32 // in next, of the steps that are kept
	links             []link
	endings           []ending
	path              []spot
	pathCells         []game.Cell
}

func newSearch(g *guard) *search {
	t := g.trail
	s := &search{pricer: pricer{trail: t}, guard: g, effort: effortFor(t.grid), lookahead: newLookahead(t)}
	s.notebook = newNotebook(t.grid, s.width)
	s.beam, s.spare = make([]step, 0, s.width), make([]step, 0, s.width)
	s.next, s.places = make([]step, 0, 2*s.width), make([]int32, 0, 2*s.width)
	if s.isGuided {
		s.guide = newGuide(&s.pricer, s.isHurried)
	}
	return s
}

// find returns a path from the head to an apple, or nil. It holds until the next search.
func (s *search) find(b *game.Board, apples []spot, prices Prices) []game.Cell {
	s.setPrices(prices)
	// Good paths are often a good deal longer than the shortest.
	expected := 2*s.start(b, apples) + slack
	for s.moves = 1; len(s.beam) > 0 && len(s.links) < 2*s.steps && s.hasRoomFor(len(s.beam)); s.moves++ {
		s.grow()
		if s.isHurried {
			// A narrow beam fills up with paths that coil cheaply and get nowhere, unless it is hurried.
			s.prices[MoveLeft] = max(prices[MoveLeft], 200) + int32(1500*len(s.links)/s.steps)
		}
		s.keepBest()
		if s.guide != nil {
			s.rerank()
		}
		width := (s.steps - len(s.links)) / int(max(expected-s.moves, slack))
		s.thin(min(max(width, s.minWidth), s.width))
		s.advance()
	}
	s.release(s.beam)
	return s.choose()
}

// start makes a beam of the head alone, and returns about how many moves the shortest path has.
func (s *search) start(b *game.Board, apples []spot) int32 {
	s.board, s.nearest = b, s.nearestOf(apples, s.head)
	s.grace, s.limit = graceFor(s.guard.fertile-s.length), unknown
	s.turnPage()
	head, touched := s.noteOf(s.head), s.marks.empty()
	touched.add(head.mark)
	for _, region := range s.at[s.head].region {
		touched.add(s.regionMark(region))
	}
	s.renew(head, 0)
	due := s.gone(s.flawed)
	s.beam = append(s.beam[:0], step{to: head, marks: touched, way: b.Heading(), due: due, toCome: unknown})
	s.links = append(s.links[:0], link{s.head, -1})
	s.endings = s.endings[:0]
	if s.guide == nil {
		return max(due, head.movesLeft)
	}
	s.guide.aim(apples, s.grace)
	route := s.guide.routes[s.head]
	return max(due, head.movesLeft, route.moves, route.due)
}
