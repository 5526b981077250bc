package lanes

import "math/bits"

// spread returns how far behind the best a path may be. Its term is scaled so that the fit can nudge it
// like any price, and grows on boards that are larger than any that was fitted.
func (s *search) spread() int32 {
	const unit, least, fitted = 16, 40, 30 * 30
	growth := max(2*s.capacity/fitted-1, 1)
	return unit * max(s.prices[Spread], least) * int32(growth)
}

// claim orders the steps to one spot, by rank and then by their place in next. It is below 0, which stands for no step.
func claim(rank int32, place int) int64 { return (int64(rank)-1<<31)<<16 | int64(place) }

// keepBest keeps the best step to each spot.
func (s *search) keepBest() {
	next := s.next
	places, count := s.places[:len(next)], int32(0)
	for i := range next {
		st := &next[i]
		isBest := oneIf(st.to.claim == claim(st.rank, i))
		st.to.claim *= int64(1 - isBest)
		places[count] = int32(i)
		count += isBest
	}
	s.places = places[:count]
}

// thin keeps the best few of the steps that are left, and none that is hopeless.
func (s *search) thin(width int) {
	next, places := s.next, s.places
	best, worst := s.limit, -s.limit
	for _, place := range places {
		best, worst = min(best, next[place].rank), max(worst, next[place].rank)
	}
	limit := s.limit
	// A guide's rank leaps where it has misjudged, and an apple on a twin may be worth a very long wait.
	if s.guide == nil && len(s.twinOf) == 0 {
		limit = min(limit, best+s.spread())
	}
	if len(places) <= width && worst <= limit {
		return
	}
	tiedFrom, ties := limit+1, int32(0)
	if len(places) > width {
		tiedFrom, limit, ties = s.cutOff(int32(width), best, min(limit, worst))
	}
	count := int32(0)
	for _, place := range places {
		rank := next[place].rank
		isTied := oneIf(rank >= tiedFrom) & oneIf(rank <= limit)
		places[count] = place
		count += oneIf(rank < tiedFrom) | isTied&oneIf(ties > 0)
		ties -= isTied
	}
	s.places = places[:count]
}

// cutOff returns the ranks among which the beam gets full, and how many of those steps fit.
// Counting ranks in buckets is several times as fast as sorting them.
func (s *search) cutOff(width, best, limit int32) (from, to, room int32) {
	const buckets = 128
	shift := bits.Len32(uint32(limit-best)/buckets) & 31
	var counts [buckets]int16
	for _, place := range s.places {
		rank := s.next[place].rank
		counts[(rank-best)>>shift&(buckets-1)] += int16(oneIf(rank <= limit))
	}
	for bucket, count := range &counts {
		if int32(count) >= width {
			from = best + int32(bucket)<<shift
			return from, min(limit, from+1<<shift-1), width
		}
		width -= int32(count)
	}
	return limit + 1, limit, 0
}
