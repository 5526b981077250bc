package lanes

const (
	maxRoutes = 60_000 // bounds the work of one survey
	detour    = 40     // how far out of the way, in moves, a survey looks
)

// A field estimates how soon an apple can be reached from each spot. It knows
// the lanes and when each segment goes, but nothing of safety.
type field struct {
	*trail
	routes  []route // in order of length; routes[0] is unused
	newest  []int32 // by spot: its longest route, which is the soonest ready
	nearest spot    // the apple to aim at from spots that the survey missed
}

// A route is one way to an apple that no other beats on both counts.
type route struct {
	from    spot
	steps   int32
	ready   int32 // the earliest arrival that the body in the way allows
	shorter int32 // the next shorter route from the same spot
}

func newField(t *trail) *field {
	return &field{trail: t, routes: make([]route, 1), newest: make([]int32, len(t.at))}
}

// survey works back from the apples.
func (f *field) survey(apples []spot) {
	for _, r := range f.routes {
		f.newest[r.from] = 0
	}
	f.routes, f.nearest = f.routes[:1], apples[0]
	for _, apple := range apples {
		f.offer(apple, 0, 0)
		if f.distance(f.head, apple) < f.distance(f.head, f.nearest) {
			f.nearest = apple
		}
	}
	for i := 1; i < len(f.routes) && len(f.routes) < maxRoutes; i++ {
		r := f.routes[i]
		if head := f.newest[f.head]; head != 0 && r.steps+f.distance(f.head, r.from) > max(f.routes[head].ready, f.routes[head].steps)+detour {
			continue
		}
		ready := max(r.ready, f.freeIn(r.from)+r.steps)
		for _, from := range f.at[r.from].in {
			if from != 0 {
				f.offer(from, r.steps+1, ready)
			}
		}
	}
}

func (f *field) offer(from spot, steps, ready int32) {
	// Routes that are barely sooner are not worth their upkeep.
	const worthwhile = 4
	if ready <= steps+f.distance(f.head, from) {
		ready = 0 // the head cannot get there soon enough to be held up
	}
	last := f.newest[from]
	if last != 0 && ready+worthwhile > f.routes[last].ready {
		return
	}
	f.newest[from] = int32(len(f.routes))
	f.routes = append(f.routes, route{from, steps, ready, last})
}

// movesLeft estimates the moves to an apple for a head that is at a spot after some moves.
func (f *field) movesLeft(at spot, moves int32) int32 {
	i := f.newest[at]
	if i == 0 {
		return f.distance(at, f.nearest) + detour
	}
	best := int32(1 << 24)
	for ; i != 0; i = f.routes[i].shorter {
		r := &f.routes[i]
		best = min(best, max(r.steps, r.ready-moves))
		if r.ready-moves >= r.steps {
			break // shorter routes are ready later still
		}
	}
	return best
}
