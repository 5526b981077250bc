package longest

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
)

// Serve bends a cycle, without shortening it, until each wanted cell is on it
// or is a twin, as far as it can. A cell that it fails to serve changes nothing.
func Serve(g *floor.Graph, cycle Cycle, wanted []floor.Node) []floor.Node {
	b := newBudget(g.Size(), nil)
	b.limit /= 16
	c := newCover(g, nil, b)
	c.pattern = cycle.Pattern
	return c.serve(cycle.Nodes, wanted)
}

func (c *cover) serve(cycle, wanted []node) []node {
	const tries = 60
	missing := c.unserved(cycle, wanted)
	for _, at := range slices.Clone(missing) {
		if c.exhausted() {
			break
		}
		c.random.Seed(uint64(at), 2)
		c.lay(cycle, true)
		for try := 0; try < tries && slices.Contains(missing, at) && !c.exhausted(); try++ {
			if to := c.Next[at][c.below(4)]; to == 0 || !c.force(at, to, 16<<(2*c.below(4)), try%2 == 1) || c.linkCount < len(cycle) {
				c.undo()
				continue
			}
			if c.merge().longest >= len(cycle) {
				bent := c.mainCycle()
				if still := c.unserved(bent, wanted); len(still) < len(missing) && !slices.Contains(still, at) {
					cycle, missing = bent, still
				}
			}
			c.undo()
		}
	}
	return cycle
}

// unserved returns the wanted nodes that are neither on a cycle nor twins.
func (c *cover) unserved(cycle, wanted []node) []node {
	served := make([]bool, len(c.links))
	for _, at := range cycle {
		served[at] = true
	}
	for _, twin := range c.Twins(cycle, wanted) {
		served[twin.Cell] = true
	}
	c.spend(3 * c.Size())
	return slices.DeleteFunc(slices.Clone(wanted), func(at node) bool { return served[at] })
}

// Along looks for a cycle of at least enough nodes that starts with a snake's
// body and serves the wanted cells. The problem is NP-complete, so on all but
// small floors nil proves nothing.
func Along(g *floor.Graph, pattern floor.Pattern, body, wanted []floor.Node, enough int) []floor.Node {
	b := &budget{limit: 300_000 + 600*g.Size()}
	c := newCover(g, body, b)
	c.pattern = pattern
	c.lay(body, false)
	if len(body) < 2 {
		return nil
	}
	if g.Size() <= maxExact {
		serves := func(cycle []node) bool { return len(c.unserved(cycle, wanted)) == 0 }
		if cycle, settled := exact(g, body, enough, b, b.left()/2, serves); settled {
			return cycle
		}
	}
	c.layRings()
	if !c.close(body[len(body)-1], body[0], g.Size(), 0) {
		return nil
	}
	c.keep()
	if c.fill(); c.linkCount < enough {
		return nil
	}
	cycle := c.knit(enough, 200)
	if len(cycle) < enough {
		return nil
	}
	return c.serve(cycle, wanted)
}
