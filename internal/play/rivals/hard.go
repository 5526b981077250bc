package rivals

import (
	"slices"

	"github.com/snake/snake/game"
)

const (
	mostEffort = 450_000 // cells looked at for one move
	mostTurns  = 24
)

// What things are worth, as tuned against plain alpha-beta.
const (
	win  = 1_000_000
	draw = -5000 // only a clearly lost position is worse

	segmentWorth = 20  // for each row and column of the board, so that an apple repays the way to it
	boardWorth   = 484 // of all the territory
	appleWorth   = 15  // of each that a snake reaches first
	hungerCost   = 20  // of each move to the nearest of those
	detourMoves  = 5   // added to the way to one that the other snake reaches first
	crampCost    = 300 // of each segment for which a snake has no cell of territory
)

// hard searches ever deeper, by alpha-beta, as if the other snake knew each of its moves.
// It looks only at the ways by which it could last longest on its own.
func hard(f *field) game.Direction {
	ways := f.lastingWays()
	if len(ways) == 0 {
		return f.snakes[me].heading
	}
	for turns := 1; len(ways) > 1 && turns <= mostTurns; turns++ {
		best, bestAt := -2*win, 0
		for i, d := range ways {
			if score := f.reply(d, turns, best, 2*win); score > best && (turns == 1 || f.effort < mostEffort) {
				best, bestAt = score, i
			}
		}
		// If every way loses, the last that did not is the one that needs the deepest answer.
		if best <= -win && turns > 1 {
			break
		}
		ways[0], ways[bestAt] = ways[bestAt], ways[0]
		if best >= win || f.effort >= mostEffort {
			break
		}
	}
	return ways[0]
}

// search returns the worth of the position, looking some turns ahead.
func (f *field) search(turns, alpha, beta int) int {
	ways, count := f.ways(me)
	_, foeCount := f.ways(foe)
	switch {
	case count == 0 && foeCount == 0:
		return f.bothCrash(turns)
	case count == 0:
		return -win - turns
	case turns == 0 || f.effort >= mostEffort:
		return f.worth()
	}
	for _, d := range f.ordered(me, turns, ways[:count]) {
		if score := f.reply(d, turns, alpha, beta); score > alpha {
			alpha, f.favourite[me][turns] = score, d
		}
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// reply returns the worth of my way against the foe's best answer.
func (f *field) reply(mine game.Direction, turns, alpha, beta int) int {
	ways, count := f.ways(foe)
	f.effort += 10
	if count == 0 {
		return win + turns
	}
	for _, d := range f.ordered(foe, turns, ways[:count]) {
		score := f.bothCrash(turns)
		if f.next[f.snakes[me].head][mine] != f.next[f.snakes[foe].head][d] {
			first, second := f.move(me, mine), f.move(foe, d)
			score = f.search(turns-1, alpha, beta)
			f.takeBack(second)
			f.takeBack(first)
		}
		if score < beta {
			beta, f.favourite[foe][turns] = score, d
		}
		if alpha >= beta {
			break
		}
	}
	return beta
}

// ordered puts first the way that was last best at this depth, which prunes the most.
func (f *field) ordered(side, turns int, ways []game.Direction) []game.Direction {
	if i := slices.Index(ways, f.favourite[side][turns]); i > 0 {
		ways[0], ways[i] = ways[i], ways[0]
	}
	return ways
}

func (f *field) bothCrash(turns int) int {
	lead := f.snakes[me].length() - f.snakes[foe].length()
	switch {
	case lead > 0:
		return win + turns
	case lead < 0:
		return -win - turns
	}
	return draw
}

// worth judges a position by length, territory and apples, and by how far each snake is from having room for its body.
func (f *field) worth() int {
	shares := f.divide(me, foe)
	var worths [2]int
	for side, s := range f.snakes {
		share := shares[side]
		hunger := share.nearest
		if hunger == 0 {
			hunger = f.crowFlight(s.head) + detourMoves
		}
		worths[side] = segmentWorth*f.span*s.length() + boardWorth*share.cells/min(len(f.next), horizon) +
			appleWorth*share.apples - hungerCost*hunger - crampCost*max(s.length()-share.cells, 0)
	}
	return worths[me] - worths[foe]
}
