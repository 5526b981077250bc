package lanes

// maxLookahead is the largest board on which the lookahead is worth its time.
const maxLookahead = 12_000

// A lookahead measures how well a position is placed for the next apple.
type lookahead struct {
	*trail
	opens   []int32 // by spot: the move from now on which it can be entered, or reached
	waiting []spot  // by move: a segment that was reached before it went
	before  []int32 // opens, for a path of no moves
	queue   []spot
}

const reached = -1

func newLookahead(t *trail) *lookahead {
	if len(t.at) > maxLookahead {
		return nil
	}
	return &lookahead{
		trail: t, opens: make([]int32, len(t.at)), before: make([]int32, len(t.at)),
		queue: make([]spot, t.capacity+2), waiting: make([]spot, t.capacity+3),
	}
}

// prepare notes the body as it is before any of the paths.
func (o *lookahead) prepare() {
	for at := range o.before {
		o.before[at] = max(o.freeIn(spot(at)), 0) + 1
	}
}

// meanDistance returns, in 16ths of a move, the mean time to the free cells
// from the end of a path on which the snake eats. Safety is ignored, and a
// head may wait for a segment to go.
func (o *lookahead) meanDistance(path []spot) int32 {
	free := o.capacity - o.length - 1
	if free <= 0 {
		return 0
	}
	copy(o.opens, o.before)
	for i, at := range path {
		o.opens[at] = o.gone(o.now+i+1) + 1
	}
	return int32(16 * o.spread(path[len(path)-1], int32(len(path)), free) / free)
}

// spread sums the times that a wave takes from the head to the free cells. It sets out after some moves.
func (o *lookahead) spread(head spot, arrival int32, free int) (total int) {
	opens, waiting, queue := o.opens, o.waiting, o.queue
	clear(waiting)
	opens[0], opens[head] = reached, reached
	queue[0] = head
	from, end := int32(0), int32(1)
	last := int32(len(waiting) - 1)
	for move := int32(1); free > 0 && (move < last || from < end); move++ {
		wave := queue[from:end]
		from = end
		queue[end] = waiting[min(move, last)]
		end += oneIf(queue[end] != 0)
		met := int32(0)
		for _, at := range wave {
			for _, to := range &o.at[at].out {
				wait := opens[to] - arrival
				opens[to] = reached
				if wait > move {
					waiting[wait] = to
					continue
				}
				isNew := oneIf(wait > reached-arrival)
				queue[end] = to
				end += isNew
				met += isNew & oneIf(wait <= 1)
			}
		}
		free -= int(met)
		total += int(met * move)
	}
	return total + free*o.length
}
