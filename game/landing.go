package game

import (
	"math/rand/v2"
	"slices"
)

// Recordings hold a seed, not landings. So how one is drawn must never change.
const (
	landingStreams = 4 << 32 // one for each second
	landingTries   = 64
	landingRun     = 12 // the clear cells ahead that are enough
)

// destination returns the cell that a head reaches, drawing one if it enters a random portal.
func (g *Game) destination(head Cell, d Direction) Cell {
	next := g.Neighbor(head, d)
	if g.At(next) == RandomPortal && len(g.free) > 0 {
		return g.landing(head, d)
	}
	return next
}

// landing draws free cells until one has a clear run ahead, or else takes the best of them.
// It has a stream of its own, so that it does not use up the apples' draws.
func (g *Game) landing(head Cell, d Direction) (best Cell) {
	var stream rand.PCG
	stream.Seed(g.seed+uint64(g.index(head)), landingStreams+uint64(g.second))
	longest := -1
	for try := 0; try < landingTries && longest < landingRun; try++ {
		at := g.cell(g.free[draw(&stream, len(g.free))])
		run := g.clearRun(at, d)
		if run > longest {
			best, longest = at, run
		}
	}
	return best
}

func (b *Board) clearRun(at Cell, d Direction) (run int) {
	for ; run < landingRun; run++ {
		at = b.Beside(at, d)
		if !b.At(at).IsFree() {
			break
		}
	}
	return run
}

// hasLanding reports whether a random portal has anywhere to put a head.
func (b *Board) hasLanding() bool {
	return slices.ContainsFunc(b.grid, func(s square) bool { return s.content() == Floor })
}
