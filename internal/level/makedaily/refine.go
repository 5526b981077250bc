package main

import (
	"math/rand/v2"
	"slices"
)

const (
	tries      = 600 // changes to one outline
	flawCost   = 4   // for a thing that is not needed, or a win by greed
	singleCost = 1   // for a thing with nothing on its twin cell
)

// refine changes a board again and again, and keeps what costs no more, or only a little.
// It returns the most symmetric of the flawless boards that it met.
func refine(b board, par int, random *rand.Rand) (best board, ok bool) {
	cost := 1000
	for range tries {
		changed := b.changed(random)
		limit := cost + int(random.ExpFloat64())
		flaws := changed.flaws(par, limit-changed.singles())
		if flaws+changed.singles() > limit {
			continue
		}
		b, cost = changed, flaws+changed.singles()
		if flaws == 0 && (!ok || b.singles() < best.singles()) {
			best, ok = b, true
		}
	}
	return best, ok
}

// changed moves one thing or the start. An arrow is turned too.
func (b board) changed(random *rand.Rand) board {
	from, to := random.IntN(len(b.marks)), random.IntN(len(b.marks))
	for b.marks[from] == '.' {
		from = random.IntN(len(b.marks))
	}
	mark := b.marks[from]
	if slices.Contains(arrows, mark) {
		mark = arrows[random.IntN(4)]
	}
	return b.with(from, b.marks[to]).with(to, mark)
}

// flaws returns their cost, but stops looking once that is past a limit.
func (b board) flaws(wanted, limit int) (cost int) {
	par := b.par()
	if par <= 0 {
		return 1000
	}
	cost = max(wanted-par, par-wanted-2, 0)
	if cost <= limit && b.greedWins(b.start()) {
		cost += flawCost
	}
	for at, mark := range b.marks {
		if cost <= limit && mark != '.' && mark != '@' && !b.needs(at, par) {
			cost += flawCost
		}
	}
	return cost
}

// needs holds if the par would be another without a thing. A box or an arrow must also be more than a wall.
func (b board) needs(at, par int) bool {
	differs := func(mark rune) bool {
		other := b.with(at, mark).par()
		return other != par && other != tooOpen
	}
	mayBeWall := b.marks[at] == 'o' || slices.Contains(arrows, b.marks[at])
	return differs('.') && (!mayBeWall || differs('#'))
}

func (b board) singles() (cost int) {
	for at, mark := range b.marks {
		if mark != '.' && b.marks[b.twin[at]] == '.' {
			cost += singleCost
		}
	}
	return cost
}
