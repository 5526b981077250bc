package lanes

// The search's effort is bounded by counts and never by the clock, so that a
// seed fixes a game. Changing one calls for fitting the weights again.
const (
	maxWidth  = 200 // paths in the beam
	finalists = 8   // finished paths whose outlook is measured
	patience  = 800 // how much dearer than a finished path another may be
	slack     = 40  // moves that a search always expects still to make
)

// An effort is the part of that which depends on the board's size.
type effort struct {
	steps    int  // that a search aims to stay within; it stops at twice as many
	minWidth int  // of the beam, when the search is running out of steps
	pause    int  // moves between one failed search and the next
	hurried  bool // progress toward the apple counts for more as the steps run out
}

// effortFor gives a large board less for each apple, since it has more of them.
func effortFor(cells int) effort {
	const fullSteps, largestAtFull = 100_000, 50 * 50
	if cells <= largestAtFull {
		return effort{steps: fullSteps, minWidth: 24, pause: 2}
	}
	return effort{steps: max(fullSteps*largestAtFull/cells, 20_000), minWidth: 12, pause: min(cells/100, 200), hurried: true}
}
