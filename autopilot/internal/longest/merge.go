package longest

import "slices"

// A tally is the size of a cover.
type tally struct {
	longest int // the nodes on the main loop
	covered int // the nodes on any
}

// merge joins loops wherever two run along opposite sides of a 2x2 square:
//
//	a━b              a b
//	      becomes    ┃ ┃
//	x━y              x y
//
// Squares between the pattern's blocks go first.
func (c *cover) merge() (t tally) {
	sizes := c.numberLoops()
	root := make([]int32, len(sizes))
	for i := range root {
		root[i] = int32(i)
	}
	find := func(loop int32) int32 {
		for ; root[loop] != loop; loop = root[loop] {
			root[loop] = root[root[loop]]
		}
		return loop
	}
	loops := len(sizes) - 1
	join := func(a, b, x, y node) {
		if one, other := find(c.loop[a]), find(c.loop[x]); one != other && c.linked(a, b) && c.linked(x, y) && c.loose(a, b) && c.loose(x, y) {
			for _, link := range [...][2]node{{a, b}, {x, y}, {a, x}, {b, y}} {
				c.toggle(link[0], link[1])
			}
			root[one], sizes[other], sizes[one] = other, sizes[one]+sizes[other], 0
			loops--
		}
	}
	for _, choosy := range [...]bool{true, false} {
		for a := node(1); int(a) <= c.Size() && loops > 1; a++ {
			square := c.Square(a)
			right, far, down := square[1], square[2], square[3]
			if far != 0 && c.loop[a] != c.loop[far] && (!choosy || c.pattern.Between(c.Cell(a))) {
				join(a, right, down, far)
				join(a, down, right, far)
			}
		}
	}
	c.main = int32(slices.Index(sizes, slices.Max(sizes)))
	if c.body != nil {
		c.main = find(c.loop[c.body[0]])
	}
	c.outside = c.outside[:0]
	for at := range c.Nodes() {
		if c.loop[at] = find(c.loop[at]); c.loop[at] != c.main || c.main == 0 {
			c.outside = append(c.outside, at)
		}
	}
	for _, size := range sizes {
		t.covered += size
	}
	t.longest = sizes[c.main]
	c.spend(3 * c.Size())
	return t
}

// numberLoops numbers the loops from 1, and returns their sizes.
func (c *cover) numberLoops() []int {
	clear(c.loop)
	sizes := []int{0}
	for first := range c.Nodes() {
		if c.loop[first] != 0 || c.isHole(first) {
			continue
		}
		size := 0
		for previous, at := first, c.links[first][0]; c.loop[at] == 0; previous, at = at, c.beyond(previous, at) {
			c.loop[at] = int32(len(sizes))
			size++
		}
		sizes = append(sizes, size)
	}
	return sizes
}

// mainCycle returns the main loop, as merge last found it.
func (c *cover) mainCycle() []node {
	switch {
	case c.main == 0:
		return nil
	case c.body != nil:
		return c.cycle(c.body[0])
	}
	return c.cycle(node(slices.Index(c.loop, c.main)))
}

// knit forces links from the nodes outside the main loop, and keeps each that
// does no harm. It stops at a cycle of enough nodes, or after some tries without a gain.
func (c *cover) knit(enough, patience int) []node {
	worth := func(t tally) int { return 2*t.longest + t.covered }
	now := c.merge()
	c.keep()
	mostCovered := now.covered
	best, outside := c.mainCycle(), slices.Clone(c.outside)
	for tries := 0; tries < patience && len(best) < enough && len(outside) > 0 && !c.exhausted(); tries++ {
		a := outside[c.below(len(outside))]
		b := c.Next[a][c.below(4)]
		if b == 0 || c.linked(a, b) {
			continue
		}
		c.spend(8)
		// Merging costs far more than forcing, so a hopeless change is dropped before it.
		if !c.force(a, b, 16<<(2*c.below(6)), c.below(2) == 0) || worth(tally{c.linkCount, c.linkCount}) < worth(now) {
			c.undo()
			continue
		}
		next := c.merge()
		// A cover of more nodes than any before is kept even in pieces, which later tries may join.
		if worth(next) < worth(now) && next.covered <= mostCovered {
			c.undo()
			continue
		}
		c.keep()
		if worth(next) > worth(now) || next.covered > mostCovered {
			tries, mostCovered = 0, max(mostCovered, next.covered)
		}
		if now, outside = next, append(outside[:0], c.outside...); now.longest > len(best) {
			best = c.mainCycle()
		}
	}
	return best
}
