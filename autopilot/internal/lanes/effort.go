package lanes

// The search's effort is bounded by counts and never by the clock, so that a
// seed fixes a game. Changing one calls for fitting the weights again.
const (
	patience  = 800    // how much dearer than a finished path another may be
	slack     = 40     // moves that a search always expects still to make
	maxVisits = 60_000 // spots in one flood of the lanes
)

// An effort is the part of that which depends on the board.
type effort struct {
	steps     int  // that a search aims to stay within; it stops at twice as many
	width     int  // of the beam
	minWidth  int  // of the beam, when the search is running out of steps
	finalists int  // finished paths whose lookahead is measured
	pause     int  // moves between one failed search and the next
	isGuided  bool // the distance from the apple would mislead the beam
	isHurried bool // progress toward the apple counts for more as the steps run out
}

// effortFor gives a small board a beam that holds nearly every path worth having. A larger one has a
// guide, and less for each apple the larger it is, so that it keeps moving.
func effortFor(g *grid) effort {
	e := effort{steps: 200_000, width: 400, minWidth: 24, finalists: 8, pause: 2 + g.capacity/500}
	e.isGuided = g.hasWalls || g.wraps
	switch {
	case g.capacity > 200*200, g.hasWalls && g.capacity > 110*110:
		// On an open board of this size, a guide costs more than it saves.
		e.steps, e.width, e.minWidth = max(1_200_000_000/g.capacity, 20_000), 200, 12
		e.pause, e.isHurried = 200, true
	case g.isTree:
		// Every path in the beam can be finished, so a few are enough.
		e.width = min(max(45_000/g.capacity, 8), 64)
		e.minWidth = e.width
	case g.hasWalls && g.capacity <= 50*50:
		// A wider beam saves no moves here.
		e.finalists, e.width = 32, 280
	case g.hasWalls:
		// Paths are several times as long among walls.
		e.steps, e.width = 100_000, 200
	case g.capacity > 40*40:
		e.steps, e.width, e.isGuided = 600_000, min(2_000_000/g.capacity, 300), true
	}
	return e
}

// graceFor returns how long an escape is worth looking for, given the free cells that its two ways must share.
func graceFor(free int) int32 { return int32(min(max(free, 0)*35/100, 200)) }
