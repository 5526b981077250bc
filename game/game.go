package game

import (
	"math/rand/v2"
	"slices"
)

// A Game is a Board that can be moved. It is not safe for concurrent use.
type Game struct {
	Board

	free   []int32 // every Floor cell, in the order that the seed's draws rely on
	stock  int     // how many apples to keep on the board
	random rand.PCG
}

// Step plays one second with the head moving in direction d. A snake longer
// than 1 cannot reverse: asked to, it goes straight on. After the end of the
// game Step does nothing.
func (g *Game) Step(d Direction) {
	if g.outcome != Playing {
		return
	}
	if d%4 != g.heading.Opposite() || g.body.length == 1 {
		g.heading = d % 4
	}
	g.second++

	next := g.head.Next(g.heading)
	if g.rules.Wrap {
		next = g.wrap(next)
	}
	at := g.index(next)
	target := g.grid[at]
	switch target.content() {
	case Floor:
		// The tail's cell takes the place of the head's among the free cells.
		tail := g.body.pop()
		g.free[target.place()] = tail
		g.grid[tail] = target
		g.advance(next, at)
	case Apple:
		g.removeApple(target.place())
		g.advance(next, at)
		if g.body.length == g.goal {
			g.outcome = Won
		} else {
			g.restock()
		}
	case Body:
		switch {
		case target.place() != g.body.tail:
			g.outcome = HitBody
		case g.rules.TailChase:
			g.body.pop()
			g.advance(next, at)
		default:
			g.outcome = HitTail
		}
	default:
		g.outcome = HitWall
	}
}

func (g *Game) advance(head Cell, at int32) {
	g.head = head
	g.grid[at] = makeSquare(Body, g.body.push(at))
}

// Run lets the pilot steer for at most the given number of seconds, or with no
// limit if that is negative. It reports whether the game can go on: false once
// it has ended, or the pilot has no move to offer.
func (g *Game) Run(p Pilot, seconds int) bool {
	for ; seconds != 0 && g.outcome == Playing; seconds-- {
		d, ok := p.Steer(&g.Board)
		if !ok {
			return false
		}
		g.Step(d)
	}
	return g.outcome == Playing
}

// Clone returns an independent copy, which will draw the same apples.
func (g *Game) Clone() *Game {
	c := *g
	c.grid = slices.Clone(g.grid)
	c.apples = append(make([]int32, 0, cap(g.apples)), g.apples...)
	c.body.ring = slices.Clone(g.body.ring)
	c.free = slices.Clone(g.free)
	return &c
}
