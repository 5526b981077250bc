package longest

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

type node = floor.Node

// A cover is a set of loops that share no node: each node has two links, or is
// a hole with none. While it is being changed, two nodes may be ends, with one.
type cover struct {
	*floor.Graph
	*budget
	random  *rand.PCG
	pattern floor.Pattern

	links     [][2]node
	linkCount int
	journal   [][2]node // the links made or broken since the last change that was kept
	body      []node    // a path that must stay whole, if any
	inBody    []int32   // by node: its place in that, from 1
	held      [2]node   // one more link that must stay

	// byStreets has a change take or give up whole streets, which may lose nodes.
	byStreets bool

	// What merge last found.
	loop    []int32 // by node: its loop, or 0
	main    int32   // the longest loop, or the body's
	outside []node  // the nodes that are not on that one

	// Scratch space for searches.
	seen   []int32
	search int32
	queue  []swap
}

func newCover(g *floor.Graph, body []node, b *budget) *cover {
	size := len(g.Next)
	c := &cover{
		Graph: g, budget: b, random: rand.NewPCG(1, 1), body: body,
		links: make([][2]node, size), inBody: make([]int32, size), loop: make([]int32, size),
		seen: make([]int32, size),
	}
	for i, at := range body {
		c.inBody[at] = int32(i + 1)
	}
	return c
}

// below returns a random number less than n, the same on every platform.
func (c *cover) below(n int) int { return int(c.random.Uint64() >> 32 * uint64(n) >> 32) }

func (c *cover) isHole(at node) bool { return c.links[at] == [2]node{} }

func (c *cover) linked(a, b node) bool { return b != 0 && (c.links[a][0] == b || c.links[a][1] == b) }

// loose reports whether a link may be broken.
func (c *cover) loose(a, b node) bool {
	apart := c.inBody[a] - c.inBody[b]
	return (apart*apart != 1 || c.inBody[a] == 0 || c.inBody[b] == 0) && c.held != [2]node{a, b} && c.held != [2]node{b, a}
}

// beyond returns the node after at, coming from previous.
func (c *cover) beyond(previous, at node) node { return c.links[at][0] + c.links[at][1] - previous }

// toggle makes a link, or breaks it if it is there.
func (c *cover) toggle(a, b node) {
	c.journal = append(c.journal, [2]node{a, b})
	c.flip(a, b)
}

func (c *cover) flip(a, b node) {
	if c.linkCount++; c.linked(a, b) {
		c.linkCount -= 2
	}
	c.toggleHalf(a, b)
	c.toggleHalf(b, a)
}

func (c *cover) toggleHalf(a, b node) {
	switch links := &c.links[a]; {
	case links[0] == b:
		links[0], links[1] = links[1], 0
	case links[1] == b:
		links[1] = 0
	case links[0] == 0:
		links[0] = b
	default:
		links[1] = b
	}
}

func (c *cover) keep() { c.journal = c.journal[:0] }

func (c *cover) undo() {
	for i := len(c.journal) - 1; i >= 0; i-- {
		c.flip(c.journal[i][0], c.journal[i][1])
	}
	c.keep()
}

// lay starts again with one path, or with one loop if it is closed.
func (c *cover) lay(path []node, closed bool) {
	clear(c.links)
	c.linkCount = 0
	for i := 1; i < len(path); i++ {
		c.toggle(path[i-1], path[i])
	}
	if closed && len(path) > 0 {
		c.toggle(path[len(path)-1], path[0])
	}
	c.keep()
	c.spend(c.Size())
}

// layRings puts a ring round each block of the pattern that is all holes.
func (c *cover) layRings() {
	var ring []node
	for first := range c.Nodes() {
		corner := c.Cell(first)
		height, width := int(c.pattern.Rows[corner.Row]), int(c.pattern.Cols[corner.Col])
		if height < 2 || width < 2 {
			continue
		}
		ring = ring[:0]
		at := first
		for d, side := range [4]int{game.Right: width, game.Down: height, game.Left: width, game.Up: height} {
			for i := 1; i < side && at != 0 && c.isHole(at) && !slices.Contains(ring, at); i++ {
				ring, at = append(ring, at), c.Next[at][d]
			}
		}
		// Through a portal, the way round may not close.
		if len(ring) == 2*(height+width-2) && at == first {
			for i, at := range ring {
				c.toggle(at, ring[(i+1)%len(ring)])
			}
			c.keep()
		}
	}
	c.spend(2 * c.Size())
}

// cycle returns the loop through a node. If that is the body's tail, it runs the way of the body.
func (c *cover) cycle(first node) []node {
	second := c.links[first][0]
	if len(c.body) > 1 {
		second = c.body[1]
	}
	cycle := []node{first}
	for previous, at := first, second; at != first; previous, at = at, c.beyond(previous, at) {
		cycle = append(cycle, at)
	}
	c.spend(len(cycle))
	return cycle
}
