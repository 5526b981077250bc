package maze

import (
	"math/rand/v2"
	"slices"
)

// A cover gives nodes up to two links each. When all have two, it is a set of
// loops that between them pass through every node.
type cover struct {
	*graph
	links [][2]node
	laid  []int32 // by node: its place in the body, from 1 at the tail
}

// findTour returns each node's successor on a cycle through every node that
// runs along the body, or nil if it finds none. The problem is NP-complete, so
// nil proves nothing.
func (g *graph) findTour(body []node, random rand.Source) []node {
	c := &cover{graph: g, links: make([][2]node, len(g.next)), laid: make([]int32, len(g.next))}
	for i, at := range body {
		c.laid[at] = int32(i + 1)
		if i > 0 {
			if g.dark(at) == g.dark(body[i-1]) {
				return nil
			}
			c.link(body[i-1], at)
		}
	}
	if !c.complete() {
		return nil
	}
	const attempts = 24
	for range attempts {
		if c.merge() == 1 {
			return c.orient(body)
		}
		c.stir(random)
	}
	return nil
}

func (c *cover) linked(a, b node) bool { return b != 0 && (c.links[a][0] == b || c.links[a][1] == b) }

// loose reports whether there is a link that is not part of the body.
func (c *cover) loose(a, b node) bool {
	return c.linked(a, b) && (c.laid[a] == 0 || c.laid[b] == 0 || abs(int(c.laid[a]-c.laid[b])) != 1)
}

func (c *cover) short(at node) bool { return c.links[at][0] == 0 || c.links[at][1] == 0 }

func (c *cover) swap(at, old, to node) { c.links[at][slices.Index(c.links[at][:], old)] = to }

func (c *cover) link(a, b node) { c.swap(a, 0, b); c.swap(b, 0, a) }

func (c *cover) unlink(a, b node) { c.swap(a, b, 0); c.swap(b, a, 0) }

// complete gives every node two links, by bipartite matching.
func (c *cover) complete() bool {
	from := make([]node, len(c.next))
	for _, at := range c.nodes {
		for c.dark(at) && c.short(at) {
			if !c.augment(at, from) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(c.nodes, c.short)
}

// augment finds a path from a dark node to a light one that is short of a
// link, which alternates between new links and loose ones, and flips it.
func (c *cover) augment(start node, from []node) bool {
	queue := []node{start}
	from[start] = start
	defer func() {
		for _, at := range queue {
			from[at] = 0
		}
	}()
	for i := 0; i < len(queue); i++ {
		at, dark := queue[i], c.dark(queue[i])
		if !dark && c.short(at) {
			c.flipPath(start, at, from)
			return true
		}
		for _, to := range c.next[at] {
			if to != 0 && from[to] == 0 && c.dark(to) != dark && (dark && !c.linked(at, to) || !dark && c.loose(at, to)) {
				from[to] = at
				queue = append(queue, to)
			}
		}
	}
	return false
}

func (c *cover) flipPath(start, end node, from []node) {
	for light := end; ; {
		dark := from[light]
		if dark == start {
			c.link(dark, light)
			return
		}
		c.unlink(dark, from[dark])
		c.link(dark, light)
		light = from[dark]
	}
}

// A rung is two loose links, a-b and x-y, on opposite sides of a 2x2 square.
// Turning it into a-x and b-y joins two loops into one, or splits one.
type rung struct{ a, b, x, y node }

func (c *cover) rungAt(a node) (rung, bool) {
	right, down := c.next[a][0], c.next[a][1]
	corner := c.next[right][1]
	for _, r := range [...]rung{{a, right, down, corner}, {a, down, right, corner}} {
		if c.loose(r.a, r.b) && c.loose(r.x, r.y) && !c.linked(r.a, r.x) && !c.linked(r.b, r.y) {
			return r, true
		}
	}
	return rung{}, false
}

func (c *cover) turn(r rung) {
	c.unlink(r.a, r.b)
	c.unlink(r.x, r.y)
	c.link(r.a, r.x)
	c.link(r.b, r.y)
}

// merge joins the loops that it can, and returns how many are left.
func (c *cover) merge() int {
	root := make([]node, len(c.next))
	loops := 0
	for _, first := range c.nodes {
		if root[first] == 0 {
			loops++
			c.walk(first, c.links[first][0], func(at, _ node) { root[at] = first })
		}
	}
	find := func(at node) node {
		for root[at] != at {
			root[at] = root[root[at]]
			at = root[at]
		}
		return at
	}
	for _, at := range c.nodes {
		if r, ok := c.rungAt(at); ok && find(r.a) != find(r.x) {
			root[find(r.a)] = find(r.x)
			c.turn(r)
			loops--
		}
	}
	return loops
}

// stir turns rungs at random, which makes others that merge may be able to use.
func (c *cover) stir(random rand.Source) {
	for _, at := range c.nodes {
		if r, ok := c.rungAt(at); ok && random.Uint64()%3 == 0 {
			c.turn(r)
		}
	}
}

// walk goes once round a loop, from first by way of second.
func (c *cover) walk(first, second node, visit func(at, next node)) {
	for at, next := first, second; ; {
		visit(at, next)
		if next == first {
			return
		}
		at, next = next, c.links[next][0]+c.links[next][1]-at
	}
}

func (c *cover) orient(body []node) []node {
	second := c.links[body[0]][0]
	if len(body) > 1 {
		second = body[1]
	}
	successor := make([]node, len(c.next))
	c.walk(body[0], second, func(at, next node) { successor[at] = next })
	return successor
}
