package lanes

// maxVisits bounds the work of one flood of the lanes.
const maxVisits = 60_000

// A heuristic estimates the moves from each spot to an apple. It ignores the
// body: an estimate that knows when each segment goes leads to longer games.
type heuristic struct {
	*grid
	nearest spot // the apple that is nearest to the head as the crow flies

	// Only among walls or across edges, where that would mislead:
	moves   []int32 // by spot: one more than its distance along the lanes, or 0
	reached []spot
}

func newHeuristic(g *grid) *heuristic {
	c := &heuristic{grid: g}
	if g.hasWalls || g.wraps {
		c.moves = make([]int32, len(g.at))
	}
	return c
}

func (c *heuristic) aim(head spot, apples []spot) {
	c.nearest = apples[0]
	for _, apple := range apples {
		if c.distance(head, apple) < c.distance(head, c.nearest) {
			c.nearest = apple
		}
	}
	if c.moves != nil {
		c.floodBack(apples)
	}
}

func (c *heuristic) floodBack(apples []spot) {
	for _, at := range c.reached {
		c.moves[at] = 0
	}
	c.reached = append(c.reached[:0], apples...)
	for _, apple := range apples {
		for _, corner := range c.cornersOf[c.cell(apple)] {
			c.reached = append(c.reached, corner.at)
		}
	}
	for _, at := range c.reached {
		c.moves[at] = 1
	}
	for i := 0; i < len(c.reached) && len(c.reached) < maxVisits; i++ {
		for _, from := range c.at[c.reached[i]].in {
			if from != 0 && c.moves[from] == 0 {
				c.moves[from] = c.moves[c.reached[i]] + 1
				c.reached = append(c.reached, from)
			}
		}
	}
}

// mostMovesLeft bounds a path from a spot to the apple. Where there is only one cycle, none is longer than that.
func (c *heuristic) mostMovesLeft(at spot) int32 {
	if !c.isTree {
		return closed
	}
	return (c.at[c.nearest].place - c.at[at].place + int32(c.capacity)) % int32(c.capacity)
}

func (c *heuristic) movesLeft(at spot) int32 {
	if c.moves == nil {
		return c.distance(at, c.nearest)
	}
	if c.moves[at] == 0 {
		// The flood stopped short of here, so it is further than anywhere that it got.
		return c.moves[c.reached[len(c.reached)-1]] + c.distance(at, c.nearest)
	}
	return c.moves[at] - 1
}
