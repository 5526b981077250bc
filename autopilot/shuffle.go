package autopilot

import (
	"math/rand/v2"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/forest"
)

// shuffleRounds is enough to leave no trace of a comb.
const shuffleRounds = 16

// Shuffled returns the course with a random cycle through the same cells. A seed always gives the same one.
func (c *Course) Shuffled(seed uint64) *Course {
	if c.track == nil {
		return c
	}
	l := loops{Graph: c.floor, after: make([]floor.Node, len(c.floor.Next)), random: rand.NewPCG(seed, 0)}
	for _, at := range c.track.Cycle {
		l.after[at] = c.track.After(at)
	}
	for round := range shuffleRounds {
		l.shuffle(l.switches(round % 2))
	}
	cycle := []floor.Node{c.track.Cycle[0]}
	for at := l.after[cycle[0]]; at != cycle[0]; at = l.after[at] {
		cycle = append(cycle, at)
	}
	shuffled := *c
	shuffled.track = track.New(c.floor, cycle, nil)
	return &shuffled
}

// NewRandomCycle is [Course.NewCycle] on the cycle of [Course.Shuffled], if that is sure to win.
func (c *Course) NewRandomCycle(b *game.Board, seed uint64) (*Cycle, error) {
	if c.floor.Matches(b) {
		pilot, err := c.Shuffled(seed).cycle(b)
		if err == nil && pilot.guaranteed {
			return pilot, nil
		}
	}
	return c.NewCycle(b)
}

// loops are a cycle that may for a moment be in pieces.
type loops struct {
	*floor.Graph
	after  []floor.Node // by node; 0 off the cycle
	random *rand.PCG    // whose numbers, unlike those of a rand.Rand, are fixed for ever
}

// A railSwitch is two opposite corners of a square of four cells, which each lead to one of the others.
// Throwing it swaps those, which splits one loop or joins two.
type railSwitch [2]floor.Node

func (l loops) throw(s railSwitch) { l.after[s[0]], l.after[s[1]] = l.after[s[1]], l.after[s[0]] }

// switches returns those on the squares of one chessboard colour, in random order.
// Such squares share no side, so throwing one leaves the others as they are.
func (l loops) switches(colour int) (all []railSwitch) {
	add := func(s railSwitch, one, other floor.Node) {
		a, b := l.after[s[0]], l.after[s[1]]
		if a != 0 && b != 0 && (a == one && b == other || a == other && b == one) {
			all = append(all, s)
			place := l.random.Uint64() % uint64(len(all))
			all[place], all[len(all)-1] = s, all[place]
		}
	}
	for at := range l.Nodes() {
		if l.Colour(at) != colour {
			continue
		}
		cell := l.Cell(at)
		right, below := l.Node(cell.Next(game.Right)), l.Node(cell.Next(game.Down))
		across := l.Node(cell.Next(game.Right).Next(game.Down))
		add(railSwitch{at, across}, right, below)
		add(railSwitch{right, below}, at, across)
	}
	return all
}

// shuffle throws switches at random, and then joins the loops along a random spanning tree.
// There is such a tree, since the same switches held them together before.
func (l loops) shuffle(switches []railSwitch) {
	for _, s := range switches {
		if l.random.Uint64()%2 == 0 {
			l.throw(s)
		}
	}
	joined := make(forest.Forest, len(l.after))
	for at := range l.Nodes() {
		if l.after[at] != 0 {
			joined.Join(at, l.after[at])
		}
	}
	for _, s := range switches {
		if joined.Join(s[0], s[1]) {
			l.throw(s)
		}
	}
}
