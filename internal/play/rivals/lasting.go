package rivals

import (
	"slices"

	"github.com/snake/snake/game"
)

// lastingEffort bounds the search for a long walk, in steps for each way.
const lastingEffort = 4000

// lastingWays returns the ways by which my snake, left alone, lasts until its
// tail has made room, or else those by which it lasts longest. That fills a pocket well.
func (f *field) lastingWays() (lasting []game.Direction) {
	ways, count := f.ways(me)
	enough, longest := min(max(f.snakes[me].length(), f.snakes[foe].length())+2, lastingEffort/8), 0
	for _, d := range ways[:count] {
		steps := lastingEffort
		moves := f.walk(d, enough, &steps)
		if moves > longest {
			lasting, longest = nil, moves
		}
		if moves == longest {
			lasting = append(lasting, d)
		}
	}
	return lasting
}

// walk returns the most moves, up to a limit, that it finds for my snake from a first one on.
// It tries the tightest cell first, which hugs the walls and leaves no gaps.
func (f *field) walk(first game.Direction, limit int, steps *int) (moves int) {
	u := f.move(me, first)
	f.snakes[foe].tail++
	ways, count := f.ways(me)
	slices.SortStableFunc(ways[:count], func(a, b game.Direction) int { return f.exits(a) - f.exits(b) })
	for _, d := range ways[:count] {
		*steps--
		if moves < limit-1 && *steps > 0 {
			moves = max(moves, f.walk(d, limit-1, steps))
		}
	}
	f.snakes[foe].tail--
	f.takeBack(u)
	return moves + 1
}

// exits counts the free cells beside the one that a way leads to.
func (f *field) exits(d game.Direction) (count int) {
	for _, to := range f.next[f.next[f.snakes[me].head][d]] {
		if f.isFree(to, 2) {
			count++
		}
	}
	return count
}
