package lanes

// The search's effort is bounded by counts and never by the clock, so that a
// seed fixes a game. Changing one calls for fitting the weights again.
const (
	maxWidth = 400 // paths in the beam
	patience = 800 // how much dearer than a finished path another may be
	slack    = 40  // moves that a search always expects still to make
)

// An effort is the part of that which depends on the board's size.
type effort struct {
	steps     int  // that a search aims to stay within; it stops at twice as many
	width     int  // of the beam
	minWidth  int  // of the beam, when the search is running out of steps
	finalists int  // finished paths whose lookahead is measured
	pause     int  // moves between one failed search and the next
	hurried   bool // progress toward the apple counts for more as the steps run out
}

// effortFor gives a wider beam to a larger board, where it pays more. A board
// too large to fill in minutes gets less for each apple, so that it keeps moving.
func effortFor(g *grid) effort {
	const fullSteps, largestAtFull = 200_000, 110 * 110
	e := effort{steps: fullSteps, width: maxWidth, minWidth: 24, finalists: 8, pause: 2 + g.capacity/500}
	switch {
	case g.capacity > largestAtFull:
		return effort{steps: max(fullSteps/2*largestAtFull/g.capacity, 20_000), width: 200, minWidth: 12, finalists: 8, pause: 200, hurried: true}
	case g.isTree:
		// Every path in the beam can be finished, so a few are enough.
		e.width = min(max(32_000/g.capacity, 8), 64)
		e.minWidth = e.width
	case g.hasWalls && g.capacity <= 50*50:
		// A wider beam saves no moves here.
		e.finalists, e.width = 32, 280
	case g.hasWalls:
		// Paths are several times as long among walls.
		e.steps, e.width = fullSteps/2, 200
	case g.capacity > 80*80:
		e.width = 300
	}
	return e
}

// graceFor returns how long an escape is worth looking for, given the free cells that its two ways must share.
func graceFor(free int) int32 { return int32(min(max(free, 0)*35/100, 200)) }
