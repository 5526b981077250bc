package rivals

import (
	"cmp"

	"github.com/snake/snake/game"
)

// easy heads for the nearest apple as a beginner does. It sees a wall in front of
// it, but not a pocket or the other head, and often goes on a cell too far.
func easy(f *field) game.Direction {
	const lateness, fluster = 0.35, 0.04
	s, whim := f.snakes[me], f.whim()
	// A second turn straight after the first is the one that people miss.
	if hasJustTurned := f.marks[f.next[f.next[s.head][s.heading.Opposite()]][s.heading.Opposite()]] != (mark{number: s.laid - 2}); hasJustTurned && whim < fluster {
		return s.heading
	}
	return f.best(func(d game.Direction) int {
		if d == s.heading && whim < lateness {
			return 1
		}
		return -f.crowFlight(f.next[s.head][d])
	})
}

// normal takes the shortest way to an apple that leaves it room, and shuns a longer snake's head. It never hunts.
func normal(f *field) game.Direction {
	const lateness = 0.1
	s := f.snakes[me]
	other := f.snakes[foe]
	isLate := f.whim() < lateness
	return f.best(func(d game.Direction) int {
		u := f.move(me, d)
		defer f.takeBack(u)
		own := f.divide(me)[me]
		score := 1000 * min(own.cells, 2*s.length())
		for _, to := range f.next[other.head] {
			if to == f.snakes[me].head && other.length() >= s.length() {
				score -= 1000 * s.length()
			}
		}
		if u.mark.apple || isLate && d == s.heading {
			return score
		}
		return score - min(cmp.Or(own.nearest, f.crowFlight(f.snakes[me].head)), 999)
	})
}
