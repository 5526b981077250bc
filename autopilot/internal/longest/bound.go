package longest

import "github.com/snake/snake/autopilot/internal/floor"

// linkBound is the greatest number of links that leaves no node with more than
// two, as a cycle has one link for each of its nodes. It is found as a flow in
// which each node of one colour sends up to two links, and each of the other
// takes up to two. Without colours every node does both, and each link counts twice.
func linkBound(g *floor.Graph, b *budget) int {
	f := flow{
		Graph: g, sends: make([][4]bool, len(g.Next)), sent: make([]int8, len(g.Next)), taken: make([]int8, len(g.Next)),
		level: make([]int32, len(g.Next)), tried: make([]int8, len(g.Next)),
	}
	total := 0
	for gained := true; gained; {
		if b.cancelled() {
			return g.Size()
		}
		gained = false
		for _, at := range f.layer() {
			for f.sent[at] < 2 && f.send(at) {
				f.sent[at]++
				total, gained = total+1, true
			}
		}
	}
	if g.Chequered {
		return total &^ 1
	}
	return total / 2
}

// A flow is the state of Hopcroft and Karp's method, which sends along many shortest paths in a round.
type flow struct {
	*floor.Graph
	sends       [][4]bool // by node and direction
	sent, taken []int8
	level       []int32 // by sender: its distance from one with a link to spare, from 1
	tried       []int8  // by sender: how many directions this round has used up
	queue       []node
}

// layer starts a round, and returns the senders with a link to spare.
func (f *flow) layer() []node {
	clear(f.level)
	clear(f.tried)
	f.queue = f.queue[:0]
	for at := range f.Nodes() {
		if f.sent[at] < 2 && (!f.Chequered || f.Colour(at) == 0) {
			f.level[at], f.queue = 1, append(f.queue, at)
		}
	}
	spare := len(f.queue)
	for i := 0; i < len(f.queue); i++ {
		at := f.queue[i]
		for d, taker := range f.Next[at] {
			if f.sends[at][d] {
				continue
			}
			for way, rival := range f.Next[taker] {
				if f.sends[rival][way^2] && f.level[rival] == 0 {
					f.level[rival], f.queue = f.level[at]+1, append(f.queue, rival)
				}
			}
		}
	}
	return f.queue[:spare]
}

// send finds a node one more taker, moving other senders on if need be.
func (f *flow) send(at node) bool {
	for d, taker := range f.Next[at] {
		if taker != 0 && !f.sends[at][d] && f.taken[taker] < 2 {
			f.taken[taker]++
			f.sends[at][d] = true
			return true
		}
	}
	for ; f.tried[at] < 4; f.tried[at]++ {
		d := f.tried[at]
		if f.sends[at][d] {
			continue
		}
		for way, rival := range f.Next[f.Next[at][d]] {
			if f.sends[rival][way^2] && f.level[rival] == f.level[at]+1 && f.send(rival) {
				f.sends[rival][way^2], f.sends[at][d] = false, true
				return true
			}
		}
	}
	return false
}
