package longest

// A street is a path whose inner nodes have no other neighbours, so that a
// loop takes either all of it or none. Often it is just one step.
type street struct{ start, first, end node }

// street follows a step, unless the cover is being changed one step at a time.
func (c *cover) street(start, first node) street {
	s := street{start, first, first}
	for previous, linked := start, c.linked(start, first); c.byStreets && s.end != start; c.spend(1) {
		next := c.onlyWayOn(previous, s.end)
		if next == 0 || c.linked(s.end, next) != linked || !c.loose(s.end, next) {
			break
		}
		previous, s.end = s.end, next
	}
	return s
}

// onlyWayOn returns a node's other neighbour, if it has just two.
func (c *cover) onlyWayOn(previous, at node) (way node) {
	for _, next := range &c.Next[at] {
		if next != 0 && next != previous {
			if way != 0 {
				return 0
			}
			way = next
		}
	}
	return way
}

func (c *cover) toggleStreet(s street) {
	c.toggle(s.start, s.first)
	for previous, at := s.start, s.first; at != s.end; {
		next := c.onlyWayOn(previous, at)
		c.toggle(at, next)
		previous, at = at, next
	}
}
