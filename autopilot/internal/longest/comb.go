package longest

import "math/bits"

// A comber turns a cover's edges until many run side by side, as that is where
// the planner can change lanes. No move changes how many nodes are covered.
type comber struct {
	*cover
	squares [][4]node // by the node at the top left: the corners, clockwise; or zero
	worth   []int8    // by the same: what two edges side by side are worth there
}

// comb returns a cycle with more edges side by side, which is usually no shorter.
func (c *cover) comb(cycle []node) []node {
	const sweeps = 40
	m := comber{cover: c, squares: make([][4]node, len(c.links)), worth: make([]int8, len(c.links))}
	for a := range c.Nodes() {
		if m.squares[a] = c.Square(a); m.squares[a][0] != 0 {
			m.worth[a] = 1
			if c.pattern.Between(c.Cell(a)) {
				m.worth[a] = 2
			}
		}
	}
	c.lay(cycle, true)
	for sweep := 0; sweep < sweeps && !c.exhausted(); sweep++ {
		for a := range c.Nodes() {
			if c.below(2) == 0 {
				m.try(a)
			}
		}
		c.spend(6 * c.Size())
	}
	return c.knit(len(cycle), 50)
}

// edges returns a bit for each side of a square that is a link, clockwise from the top.
func (m *comber) edges(a node) (sides uint8) {
	square := &m.squares[a]
	for i, at := range square {
		if m.linked(at, square[(i+1)%4]) {
			sides |= 1 << i
		}
	}
	return sides
}

func (m *comber) score(a node) int8 {
	if sides := m.edges(a); sides == 0b0101 || sides == 0b1010 {
		return m.worth[a]
	}
	return 0
}

// around scores a square and the four that share its sides.
func (m *comber) around(a node) int8 {
	score := m.score(a)
	for _, other := range &m.Next[a] {
		score += m.score(other)
	}
	return score
}

// try swaps a square's two links for its other two sides. That turns two
// opposite edges, or moves a corner across to a hole. It is undone if it scores less.
func (m *comber) try(a node) {
	square, sides := &m.squares[a], m.edges(a)
	if bits.OnesCount8(sides) != 2 {
		return
	}
	for i, at := range square {
		if untouched := sides&(1<<i|1<<((i+3)%4)) == 0; untouched && !m.isHole(at) {
			return
		}
	}
	before := m.around(a)
	m.flipSquare(square, sides)
	if m.around(a) < before {
		m.flipSquare(square, ^sides)
	}
}

func (m *comber) flipSquare(square *[4]node, links uint8) {
	// Links are broken first, so that no node has three.
	for _, sides := range [...]uint8{links, ^links} {
		for i, at := range square {
			if sides>>i&1 != 0 {
				m.flip(at, square[(i+1)%4])
			}
		}
	}
}
