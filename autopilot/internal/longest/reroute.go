package longest

import "math/bits"

// A rerouter lengthens a cover of one loop by annealing: it sends the loop
// through holes in place of a stretch of itself. That is what works among
// one-cell streets, where push finds no paths and merge no squares.
type rerouter struct {
	*cover
	holes  []node // and some nodes that have been covered since they were listed
	listed []bool
	path   []node
}

// reroute anneals a cycle for an amount of work. At first it often accepts a
// loss of about heat/4 nodes, and at the end none.
func (c *cover) reroute(cycle []node, heat, work int) {
	c.lay(cycle, true)
	r := rerouter{cover: c, listed: make([]bool, len(c.links))}
	for at := range c.Nodes() {
		r.list(at)
	}
	for end := c.spent + work; c.spent < end && len(r.holes) > 0 && !c.exhausted(); c.spend(8) {
		i := c.below(len(r.holes))
		if at := r.holes[i]; !c.isHole(at) {
			r.listed[at], r.holes[i] = false, r.holes[len(r.holes)-1]
			r.holes = r.holes[:len(r.holes)-1]
		} else if fork := c.Next[at][c.below(4)]; !c.isHole(fork) {
			luck := int64(bits.TrailingZeros64(c.random.Uint64()))
			r.try(fork, at, int(int64(heat)*luck*int64(end-c.spent)/int64(4*work)))
		}
	}
}

func (r *rerouter) list(at node) {
	if r.isHole(at) && !r.listed[at] {
		r.listed[at], r.holes = true, append(r.holes, at)
	}
}

// try leaves the loop at a fork, and keeps the new way if it is shorter by no more than loss.
func (r *rerouter) try(fork, first node, loss int) {
	join := r.wander(fork, first)
	if join == 0 {
		return
	}
	side := r.below(2)
	for _, second := range [...]node{r.links[fork][side], r.links[fork][1-side]} {
		if !r.maySkip(fork, second, join, len(r.path)+loss) {
			continue
		}
		for previous, at := fork, second; previous != join; {
			next := r.beyond(previous, at)
			r.toggle(previous, at)
			if previous != fork {
				r.list(previous)
			}
			previous, at = at, next
		}
		previous := fork
		for _, at := range append(r.path, join) {
			r.toggle(previous, at)
			previous = at
		}
		r.keep()
		return
	}
}

// wander walks at random through holes, and returns the node at which it meets the loop again, or 0.
func (r *rerouter) wander(fork, first node) node {
	r.search++
	r.seen[0], r.seen[fork], r.seen[first] = r.search, r.search, r.search
	r.path = append(r.path[:0], first)
	for len(r.path) > 0 {
		r.spend(3)
		next, turn := node(0), r.below(4)
		for d := 0; d < 4 && r.seen[next] == r.search; d++ {
			next = r.Next[r.path[len(r.path)-1]][(d+turn)%4]
		}
		switch {
		case r.seen[next] == r.search:
			r.path = r.path[:len(r.path)-1]
		case !r.isHole(next):
			return next
		default:
			r.seen[next], r.path = r.search, append(r.path, next)
		}
	}
	return 0
}

// maySkip reports whether there are at most so many nodes between two on the loop, and they may go.
func (r *rerouter) maySkip(fork, second, join node, most int) (ok bool) {
	count := 0
	for previous, at := fork, second; count <= most && r.loose(previous, at); previous, at = at, r.beyond(previous, at) {
		if at == join {
			ok = true
			break
		}
		count++
	}
	r.spend(count)
	return ok
}

// deepCycle returns the longest cycle that one step back closes in a depth-first search.
// In a maze of corridors that is a far better start than any other.
func (c *cover) deepCycle() (cycle []node) {
	depth, from := make([]int, len(c.links)), make([]node, len(c.links))
	depth[1] = 1
	var bottom, top node
	for at := node(1); at != 0; {
		next, turn := from[at], c.below(4)
		for d := range 4 {
			if to := c.Next[at][(d+turn)%4]; to != 0 && depth[to] == 0 {
				depth[to], from[to], next = depth[at]+1, at, to
				break
			} else if to != 0 && depth[at]-depth[to] > depth[bottom]-depth[top] {
				bottom, top = at, to
			}
		}
		at = next
	}
	c.spend(8 * c.Size())
	for at := bottom; at != top; at = from[at] {
		cycle = append(cycle, at)
	}
	return append(cycle, top)
}
