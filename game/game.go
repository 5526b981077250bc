package game

import (
	"math/rand/v2"
)

// A Game is a Board that can be moved. It is not safe for concurrent use.
type Game struct {
	Board

	// The head and the heading again, in the forms that a move needs.
	headAt, stride int32
	step           Cell

	free        []int32 // every Floor cell, in the order that the seed's draws rely on
	stock       int     // how many apples to keep on the board
	random      rand.PCG
	seed, dealt uint64

	eaten int
	room  int // the cells that are neither wall nor bare
}

// Step plays one second with the head moving in direction d. A snake longer
// than 1 cannot reverse: asked to, it goes straight on. After the end of the
// game Step does nothing.
func (g *Game) Step(d Direction) { g.Run(always(d), 1) }

type always Direction

func (d always) Steer(*Board) (Direction, bool) { return Direction(d), true }

// Run lets the pilot steer for at most the given number of seconds, or with no
// limit if that is negative. It reports whether the game can go on: false once
// it has ended, or the pilot has no move to offer.
func (g *Game) Run(p Pilot, seconds int) bool {
	for ; seconds != 0 && g.outcome == Playing; seconds-- {
		d, ok := p.Steer(&g.Board)
		if !ok {
			return false
		}
		if d != g.heading {
			g.face(g.Steered(d))
		}
		g.second++
		// Nearly every move is onto floor inside the board, and needs no more than this.
		if at := g.headAt + g.stride; g.grid[at].content() == Floor && g.bare == nil {
			g.slideTo(Cell{g.head.Row + g.step.Row, g.head.Col + g.step.Col}, at)
		} else {
			g.enter(g.destination(g.head, g.heading))
		}
	}
	return g.outcome == Playing
}

func (g *Game) face(d Direction) {
	g.heading, g.step = d, steps[d]
	g.stride = g.index(g.step)
}

// enter moves the head to a cell, whatever that holds.
func (g *Game) enter(next Cell) {
	at := g.index(next)
	switch {
	case g.grid[at].content() != Floor:
		g.play(move{&g.Board, next})
		g.headAt = g.index(g.head)
	case g.bare == nil:
		g.slideTo(next, at)
	default:
		g.slideAmongBare(next, at)
	}
}

// slideTo moves onto floor. The tail's cell takes that one's place among the free cells.
func (g *Game) slideTo(next Cell, at int32) {
	grid, tail := g.grid, g.body.ring[g.body.tail]
	floor := grid[at]
	g.head, g.headAt = next, at
	grid[at] = makeSquare(Body, g.body.slide(at))
	grid[tail], g.free[floor.place()] = floor, tail
}

// slideAmongBare is slideTo where the tail's cell may be bare, and so have no place among the free cells.
// Recordings rely on the order in which it changes their list.
func (g *Game) slideAmongBare(next Cell, at int32) {
	g.takeFloor(g.grid[at].place())
	g.vacate(g.body.ring[g.body.tail])
	g.head, g.headAt = next, at
	g.grid[at] = makeSquare(Body, g.body.slide(at))
}

// Clone returns an independent copy, which will draw the same apples.
func (g *Game) Clone() *Game {
	c := &Game{Board: Board{apples: make([]int32, 0, cap(g.apples))}}
	c.Set(g)
	return c
}

// Set makes a game a clone of another, in the memory that it has.
func (g *Game) Set(other *Game) {
	grid := refill(g.grid, other.grid)
	apples := refill(g.apples, other.apples)
	ring := refill(g.body.ring, other.body.ring)
	free := refill(g.free, other.free)
	*g = *other
	g.grid, g.apples, g.body.ring, g.free = grid, apples, ring, free
}

func refill[T any](memory, with []T) []T { return append(memory[:0], with...) }

// Rehearsal returns a game that goes on from a board of one snake, but in which no more apples fall.
// As the seed is not on the board, only a puzzle is sure to go on as it really will.
func (b *Board) Rehearsal() *Game {
	g := (&Game{Board: *b}).Clone()
	g.rules.RisingWalls = false
	g.headAt = g.index(g.head)
	g.face(g.heading)
	g.listFree(len(g.body.ring))
	return g
}
