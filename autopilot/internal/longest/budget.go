package longest

// A Watcher is told now and then what share of the greatest effort has been
// spent, from 0 to 1. It returns false to end the search early.
type Watcher func(share float64) bool

// A budget bounds a search by a count of steps, never by the clock, so that a
// level always gets the same cycle. A step takes some nanoseconds.
type budget struct {
	spent, limit, total int

	watcher  Watcher
	watchAt  int
	hasEnded bool
}

func newBudget(nodes int, watcher Watcher) *budget {
	total := max(min(max(13_000*nodes, 8_000_000), 70_000_000), min(1_600*nodes, 800_000_000))
	return &budget{limit: total, total: total, watcher: watcher}
}

func (b *budget) spend(steps int) { b.spent += steps }

func (b *budget) left() int { return max(b.limit-b.spent, 0) }

// within runs a part of the search with at most some of what is left.
func (b *budget) within(steps int, part func()) {
	limit := b.limit
	b.limit = min(limit, b.spent+steps)
	part()
	b.limit = limit
}

func (b *budget) exhausted() bool {
	if b.spent >= b.watchAt {
		b.watchAt = b.spent + 1<<20
		b.cancelled()
	}
	return b.hasEnded || b.spent >= b.limit
}

func (b *budget) cancelled() bool {
	b.hasEnded = b.hasEnded || b.watcher != nil && !b.watcher(min(float64(b.spent)/float64(b.total), 1))
	return b.hasEnded
}
