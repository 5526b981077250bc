// Package longest finds a long cycle of a floor, and a length that none exceeds.
//
// It covers the floor with loops, starting from rings round 2x2 blocks, and
// merges them into one. Annealing helps among one-cell streets, and
// backtracking settles small floors. docs/algorithms.md has the pictures.
package longest

import "github.com/snake/snake/autopilot/internal/floor"

// A Cycle is a cycle with the blocks that it mostly keeps to.
type Cycle struct {
	Nodes   []node
	Pattern floor.Pattern
}

// A Result is what a search found.
type Result struct {
	Cycles []Cycle // the longest, all of one length; nil if the floor has none
	Bound  int     // no cycle is longer
	Piece  []node  // the biconnected piece that they lie in, in rising order
}

// Find searches a floor. The watcher may be nil.
func Find(g *floor.Graph, watcher Watcher) (result Result) {
	b := newBudget(g.Size(), watcher)
	best := &search{}
	for _, piece := range g.Pieces() {
		if len(piece) <= best.length() {
			break
		}
		part := g.Part(piece)
		s := &search{bound: part.ColourBound()}
		if s.bound > best.length() && (best.length() == 0 || !b.exhausted()) {
			s.cover = newCover(part, nil, b)
			// A quarter is kept for other pieces, and for variety.
			b.within(min(b.left(), newBudget(len(piece), nil).total)*3/4, func() { s.run(best.length()) })
		}
		if result.Bound = max(result.Bound, s.bound); s.length() > best.length() {
			best, result.Piece = s, piece
		}
	}
	if best.length() > 0 && !best.isFinal {
		best.vary()
	}
	for _, cycle := range best.found {
		for i, at := range cycle.Nodes {
			cycle.Nodes[i] = result.Piece[at-1]
		}
	}
	result.Cycles = best.found
	return result
}
