package longest

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
)

// largeFloor is the size above which the budget does not stretch to every method.
const largeFloor = 10_000

// A search is the work on one biconnected piece.
type search struct {
	*cover
	bound   int
	found   []Cycle // the longest so far
	isFinal bool    // no other as long could be found that is better to drive on
}

func (s *search) length() int {
	if len(s.found) == 0 {
		return 0
	}
	return len(s.found[0].Nodes)
}

// offer keeps a cycle if it is longer than the best.
func (s *search) offer(cycle []node) {
	if len(cycle) > s.length() {
		s.found = []Cycle{{slices.Clone(cycle), s.pattern}}
	}
}

func (s *search) done() bool { return s.length() >= s.bound || s.exhausted() }

// run searches, unless the piece turns out to have no cycle longer than a rival's.
func (s *search) run(rival int) {
	fitted := s.FittedPattern()
	s.pattern = fitted
	s.layRings()
	s.merge()
	if s.offer(s.mainCycle()); s.length() >= s.bound {
		s.isFinal = true // it is made of the pattern's blocks alone
		return
	}
	if s.bound = min(s.bound, linkBound(s.Graph, s.budget)); s.bound <= rival {
		return
	}
	// Where rings cover so little, the loops are islands that never merge, and a large floor cannot afford to try.
	if s.Size() > largeFloor && 2*s.linkCount < s.Size() {
		s.offer(s.deepCycle())
		s.within(s.left()/2, s.anneal)
		s.isFinal = true
		return
	}
	share, half := max(s.left()/16, min(400*s.Size(), s.left()/3)), s.left()/2
	s.offer(s.grow(fitted, s.bound, share))
	// Half is kept for annealing, so another pattern is tried only if there is a share to spare.
	for shift := 0; shift < 4 && !s.done() && s.left() > half+share; shift++ {
		s.offer(s.grow(s.PlainPattern(shift), s.bound, share))
	}
	s.offer(s.deepCycle())
	s.pattern = s.found[0].Pattern
	s.settle(share)
	s.anneal()
}

// anneal spends what is left on the best cycle, in rounds of rerouting and mending.
func (s *search) anneal() {
	share := s.left() / 16
	var last []node
	for round := 0; !s.done(); round++ {
		if len(last) < s.length() {
			last = s.found[0].Nodes
		}
		s.reroute(last, [...]int{4, 0, 16}[round%3], min(100+s.Size()/200, 400)*s.Size())
		s.merge()
		s.offer(s.mainCycle())
		s.within(share/2, s.fill)
		s.within(share, func() { last = s.knit(s.bound, 500) })
		if s.offer(last); round == 8 {
			s.settle(4 * share)
		}
	}
}

// grow starts afresh from a pattern's rings.
func (s *search) grow(pattern floor.Pattern, enough, work int) (cycle []node) {
	s.pattern = pattern
	s.lay(nil, false)
	s.layRings()
	s.within(work, s.fill)
	s.within(work/2, func() { cycle = s.knit(enough, 100) })
	return cycle
}

// settle backtracks for a cycle as long as the bound, which is quickest to
// find or to rule out, and then for any that is longer than the best.
func (s *search) settle(work int) {
	step := 1
	if s.Chequered {
		step = 2
	}
	until := s.spent + work
	for enough := s.bound; s.Size() <= maxExact && !s.done(); enough = s.length() + step {
		cycle, settled := exact(s.Graph, nil, enough, s.budget, (until-s.spent)*3/4, func([]node) bool { return true })
		switch s.offer(cycle); {
		case cycle == nil && settled:
			s.bound = enough - step
		case !settled && (enough < s.bound || s.length()+step == s.bound):
			return
		}
	}
}

// vary finds more cycles as long as the best. They differ a great deal in how
// well the planner can drive on them, which is for the caller to judge.
func (s *search) vary() {
	const restarts = 8
	keep := func(cycle []node) bool {
		if s.offer(cycle); len(cycle) == s.length() {
			s.found = append(s.found, Cycle{cycle, s.pattern})
		}
		return len(cycle) == s.length()
	}
	start := s.found[0].Nodes
	s.pattern = s.found[0].Pattern
	for try := 0; try <= restarts && !s.exhausted(); try++ {
		if try > 0 {
			if start = s.grow(s.PlainPattern(try%4), s.length(), 300*s.Size()); !keep(start) {
				continue
			}
		}
		keep(s.comb(start))
		s.pattern = s.PlainPattern(try%2 ^ 1)
		keep(s.comb(start))
	}
}
