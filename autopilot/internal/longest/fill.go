package longest

// anyHole stands for whichever hole is nearest.
const anyHole = -1

// push gives a node one more link, at the cost of none elsewhere. It finds a
// path whose steps are in turn not links and links, and swaps the two kinds:
//
//	from   a━b   c━d   to      becomes      from━a   b━c   d━to
//
// It looks at no more than reach nodes, and returns where the path ends, or 0.
func (c *cover) push(from, to node, reach int) node {
	c.search++
	c.seen[0], c.seen[from] = c.search, c.search
	c.queue = append(c.queue[:0], swap{freed: street{end: from}})
	defer func() { c.spend(6 * len(c.queue)) }()
	turn := c.below(4)
	for i := 0; i < len(c.queue) && i < reach; i++ {
		at := c.queue[i].freed.end
		for d := range 4 {
			first := c.Next[at][(d+turn)%4]
			if c.seen[first] == c.search || c.linked(at, first) {
				continue
			}
			taken := c.street(at, first)
			if taken.end == to || to == anyHole && c.isHole(taken.end) {
				c.swapBack(i, taken)
				return taken.end
			}
			if c.links[taken.end][1] == 0 || c.seen[taken.end] == c.search {
				continue
			}
			c.seen[taken.end] = c.search
			for _, first := range c.links[taken.end] {
				if freed := c.street(taken.end, first); c.seen[freed.end] != c.search && c.links[freed.end][1] != 0 && c.loose(taken.end, first) {
					c.seen[freed.end] = c.search
					c.queue = append(c.queue, swap{taken, freed, int32(i)})
				}
			}
		}
	}
	return 0
}

// A swap is two steps of such a path.
type swap struct {
	taken, freed street
	before       int32 // the swap that this one follows, by its place in the queue
}

func (c *cover) swapBack(last int, taken street) {
	for i := int32(last); i > 0; i = c.queue[i].before {
		c.toggleStreet(c.queue[i].freed)
		c.toggleStreet(taken)
		taken = c.queue[i].taken
	}
	c.toggleStreet(taken)
}

// close joins two ends. Until it can, it moves them on into holes. If neither
// can move, it gives up to spare nodes back.
func (c *cover) close(a, b node, reach, spare int) bool {
	meet := func() bool {
		return a == b || (!c.Chequered || c.byStreets || c.Colour(a) != c.Colour(b)) && c.push(a, b, reach) != 0
	}
	for stuck, limit := 0, c.spent+64*reach; stuck < 2 && c.spent < limit; {
		if meet() {
			return true
		}
		if next := c.push(a, anyHole, reach); next != 0 {
			a, stuck = next, 0
		} else {
			a, b, stuck = b, a, stuck+1
		}
	}
	for range spare {
		if c.below(2) == 0 {
			a, b = b, a
		}
		if !c.loose(a, c.links[a][0]) {
			continue
		}
		back := c.street(a, c.links[a][0])
		c.toggleStreet(back)
		if a = back.end; meet() {
			return true
		}
	}
	return false
}

// fill covers holes two or more at a time. The nearest go first, as a long path disturbs the pattern.
func (c *cover) fill() {
	for reach := 8; reach < 8*c.Size(); reach *= 8 {
		for at := range c.Nodes() {
			if !c.isHole(at) || c.exhausted() {
				continue
			}
			if end := c.push(at, anyHole, reach); end != 0 && c.close(end, at, reach, 0) {
				c.keep()
			} else {
				c.undo()
			}
		}
	}
}

// force links two neighbours, and mends what that breaks. If it cannot, the caller must undo it.
func (c *cover) force(a, b node, reach int, byStreets bool) bool {
	c.byStreets = byStreets
	defer func() { c.held, c.byStreets = [2]node{}, false }()
	made := c.street(a, b)
	if made.end == a {
		return false
	}
	ends := [2]node{a, made.end}
	for i, at := range ends {
		if c.isHole(at) {
			continue
		}
		first := c.links[at][c.below(2)]
		if first == 0 || !c.loose(at, first) {
			return false
		}
		broken := c.street(at, first)
		if ends[i] = broken.end; broken.end == a || broken.end == made.end {
			return false
		}
		c.toggleStreet(broken)
	}
	c.toggleStreet(made)
	c.held = [2]node{a, b}
	return c.close(ends[0], ends[1], reach, 4)
}
