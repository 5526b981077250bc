package lanes

import "github.com/snake/snake/game"

const (
	waitPrice   = 160  // of a move that only passes the time
	strayPrice  = 800  // the most that one move can add to what is still to come
	mostWait    = 400  // moves that a route is expected to wait until it is safe
	leeway      = 4000 // how much dearer than the head's a route may be
	roughLeeway = 80   // the same in moves
)

// A route is the cheapest way from a spot to an apple that the guide knows.
type route struct {
	rank  int32 // its cost with that of waiting, from the soonest that the head could be there; 0 if there is none
	cost  int32
	moves int32
	due   int32 // the earliest move on which it can end, for the body that is in its way
	way   game.Direction
}

// A guide tells a narrow beam which way to go, by a search back from the apples.
// It has the search's prices, and knows when each segment goes, but not that a path can meet itself.
type guide struct {
	*pricer
	isRough bool    // it only counts moves, and ignores the body
	routes  []route // by spot
	met     []spot
	queue   queue
	// A spot with no route is taken to be further off than any with one.
	reach, longest int32 // the greatest rank, and the most moves
}

func newGuide(p *pricer, isRough bool) *guide {
	return &guide{pricer: p, isRough: isRough, routes: make([]route, len(p.at))}
}

// aim finds the routes of the spots that are about as near an apple as the head, or of the nearest maxVisits.
func (g *guide) aim(apples []spot, grace int32) {
	for _, at := range g.met {
		g.routes[at] = route{}
	}
	g.met, g.queue = g.met[:0], g.queue[:0]
	for _, apple := range apples {
		g.offer(apple, route{rank: 1})
		for _, corner := range g.cornersOf[g.cell(apple)] {
			g.offer(corner.at, route{rank: 1})
		}
	}
	g.reach, g.longest = 0, 0
	if g.isRough {
		g.count()
	} else {
		g.price(grace)
	}
}

// price is Dijkstra's search.
func (g *guide) price(grace int32) {
	limit := int32(unknown)
	for len(g.queue) > 0 && g.reach <= limit && len(g.met) < maxVisits {
		var at spot
		g.reach, at = g.queue.pop()
		switch {
		case g.reach > g.routes[at].rank: // it has been offered a better one since
		case at == g.head:
			limit = g.reach + leeway
		default:
			g.extendBack(at, grace)
		}
	}
}

// extendBack offers a spot's route to those that lead into it.
func (g *guide) extendBack(at spot, grace int32) {
	rest, arrival := g.routes[at], g.distance(g.head, at)
	var sides [4]int32
	price := g.surroundings(at, arrival)
	for d, stride := range &g.strides {
		sides[d] = g.touch[ageSteps+g.age(at+stride, arrival)]
		price += sides[d]
	}
	for kind, from := range &g.at[at].in {
		if from == 0 {
			continue
		}
		// A path that has been through this switch before closes no loop by it, so the wait may be needless.
		safeAt := min(g.gone(g.loopFrom(from, kind, never))-grace, arrival+rest.moves+mostWait)
		r := route{moves: rest.moves + 1, way: g.at[from].way[kind]}
		r.due = max(rest.due, g.freeIn(at)+rest.moves, safeAt)
		turn := g.prices[Turn] * oneIf(r.way != rest.way)
		r.cost = rest.cost + max(price-sides[r.way.Opposite()]+turn, leastPrice)
		r.rank = max(rest.rank+1, r.costAfter(arrival))
		g.offer(from, r)
	}
}

// count is a plain flood, as the spots are met in order of their moves.
func (g *guide) count() {
	head := &g.routes[g.head]
	for i := 0; i < len(g.met) && len(g.met) < maxVisits && (head.rank == 0 || g.longest < head.moves+roughLeeway); i++ {
		g.longest = g.routes[g.met[i]].moves + 1
		for _, from := range &g.at[g.met[i]].in {
			if from != 0 && g.routes[from].rank == 0 {
				g.routes[from] = route{rank: 1, moves: g.longest}
				g.met = append(g.met, from)
			}
		}
	}
}

func (g *guide) offer(at spot, r route) {
	switch known := g.routes[at].rank; {
	case known == 0:
		g.met = append(g.met, at)
	case known <= r.rank:
		return
	}
	g.routes[at] = r
	g.longest = max(g.longest, r.moves)
	g.queue.push(r.rank, at)
}

// costAfter adds what it costs to wait, for a path that has made some moves when it takes the route.
func (r *route) costAfter(moves int32) int32 {
	return r.cost + waitPrice*max(r.due-r.moves-moves, 0)
}

// rerank ranks the steps that are kept by the guide's routes, in place of the distance from the apple.
func (s *search) rerank() {
	hurry := s.prices[MoveLeft] * oneIf(s.isHurried)
	for _, place := range s.places {
		st := &s.next[place]
		r := &s.guide.routes[st.to.at]
		toCome, left := s.guide.reach+s.prices[MoveLeft]*st.to.movesLeft, s.guide.longest+st.to.movesLeft
		if r.rank != 0 {
			toCome, left = r.costAfter(s.moves), max(r.moves, r.due-s.moves)
		}
		// A path can come back out of a pocket, though no route does.
		st.toCome = min(toCome, st.toCome+strayPrice)
		wait := st.due - s.moves - left
		st.rank = st.cost + st.toCome + hurry*left + s.debt(wait) + max(waitPrice, hurry)*max(wait-s.grace, 0)
	}
}
