package lanes

// maxLookahead is the largest board on which the lookahead is worth its time.
const maxLookahead = 12_000

// A lookahead measures how well a position is placed for the next apple.
type lookahead struct {
	*trail
	opens      []int32 // by spot: the move on which it can be entered, or reached
	waiting    []spot  // by move: a segment that was reached before it went
	wave, next []spot
}

const reached = -1

func newLookahead(t *trail) *lookahead {
	if len(t.at) > maxLookahead {
		return nil
	}
	return &lookahead{trail: t, opens: make([]int32, len(t.at)), waiting: make([]spot, t.capacity+3)}
}

// meanDistance returns, in 16ths of a move, the mean time to the free cells
// from the end of a path on which the snake eats. Safety is ignored, and a
// head may wait for a segment to go.
func (o *lookahead) meanDistance(path []spot) int32 {
	free := o.capacity - o.length - 1
	if free <= 0 {
		return 0
	}
	arrival := int32(len(path))
	for at := range o.opens {
		o.opens[at] = max(o.freeIn(spot(at))+1-arrival, 0)
	}
	for i, at := range path {
		o.opens[at] = max(o.gone(o.now+i+1)+1-arrival, 0)
	}
	return int32(16 * o.spread(path[len(path)-1], free) / free)
}

// spread sums the times at which a wave from the head meets the free cells.
func (o *lookahead) spread(head spot, free int) (total int) {
	clear(o.waiting)
	o.opens[0], o.opens[head] = reached, reached
	o.wave = append(o.wave[:0], head)
	wave, next := o.wave, o.next
	last := int32(len(o.waiting) - 1)
	for move := int32(1); free > 0 && (move < last || len(wave) > 0); move++ {
		next = next[:0]
		if at := o.waiting[min(move, last)]; at != 0 {
			next = append(next, at)
		}
		for _, from := range wave {
			for _, to := range &o.at[from].out {
				switch opens := o.opens[to]; {
				case opens == reached:
					continue
				case opens > move:
					o.waiting[opens] = to
				case opens > 1:
					next = append(next, to)
				default:
					next = append(next, to)
					free, total = free-1, total+int(move)
				}
				o.opens[to] = reached
			}
		}
		wave, next = next, wave
	}
	o.wave, o.next = wave, next
	return total + free*o.length
}
