package postmortem

import (
	"hash/maphash"
	"math/bits"

	"github.com/snake/snake/game"
)

// A test judges a position, and says how many steps that took.
type test func(*game.Board) (passes bool, steps int)

// A sieve looks for the last position that passes a test. It tests positions ever closer
// together, and only those after the latest that has passed, until it runs out of either them or steps.
type sieve struct {
	sureSearch
	test        test
	latest, end int
	stepsLeft   int
	passed      []int           // at rising seconds
	failed      map[uint64]bool // by shape, since the last meal: a stall mostly goes round one loop
}

func (s sureSearch) newSieve(t test, after, end, steps int) *sieve {
	return &sieve{sureSearch: s, test: t, latest: after, end: end, stepsLeft: steps, failed: map[uint64]bool{}}
}

// run reports whether every position after the latest was tested.
func (s *sieve) run() bool {
	widest := 1 << bits.Len(uint(max(s.end, 0)))
	if !s.visit(0, widest) {
		return false
	}
	for stride := widest / 2; stride > 0; stride /= 2 {
		// A wider stride has been to the even multiples.
		first := max(s.latest, 0)/(2*stride)*(2*stride) + stride
		for second := first; second <= s.end; second += 2 * stride {
			if !s.visit(second, stride) {
				return false
			}
		}
	}
	return true
}

// visit tests a position, and reports false if it may not.
// Positions pass in runs, so from one that does it halves its way to the run's end.
func (s *sieve) visit(second, stride int) bool {
	if second <= s.latest || second > s.end {
		return true
	}
	if !s.mayGoOn() {
		return false
	}
	if s.passes(second) {
		for ahead := stride / 2; ahead > 0 && s.mayGoOn(); ahead /= 2 {
			if s.latest+ahead <= s.end {
				s.passes(s.latest + ahead)
			}
		}
	}
	return true
}

func (s *sieve) mayGoOn() bool { return s.stepsLeft > 0 && s.goesOn() }

// passes tests a position after the latest, and makes it the latest if it does.
func (s *sieve) passes(second int) bool {
	s.stepsLeft -= 1 + max(second-s.tape.Second(), 0)/movesInAStep
	s.tape.SeekNow(second)
	b := s.tape.Board()
	isAfterMeals := second >= s.lastMeal
	var shape uint64
	if isAfterMeals {
		shape = shapeOf(b)
		s.stepsLeft -= b.Length() / movesInAStep
	}
	if isAfterMeals && s.failed[shape] {
		return false
	}
	passes, steps := s.test(b)
	s.stepsLeft -= steps
	if passes {
		s.latest = second
		s.passed = append(s.passed, second)
	} else if isAfterMeals {
		s.failed[shape] = true
	}
	return passes
}

var shapeSeed = maphash.MakeSeed()

// shapeOf returns a hash of how the snake lies, which is all that changes between meals.
func shapeOf(b *game.Board) uint64 {
	shape := uint64(b.Heading())
	for i := range b.Length() {
		at := b.Segment(i)
		shape = maphash.Comparable(shapeSeed, shape^uint64(at.Row)<<32^uint64(at.Col)<<8)
	}
	return shape
}
