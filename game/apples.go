package game

import (
	"math/bits"
	"math/rand/v2"
)

// Recordings hold a seed, not apples. So the generator, its streams, the way a
// draw is reduced and the order of the free list must never change.
const (
	pcgStream    = 3190
	appleStreams = 1 << 32 // one for each dealt apple
	wallStreams  = 2 << 32
	dealTries    = 32
)

// restock places apples uniformly over the free cells until there are enough.
func (g *Game) restock() {
	for len(g.apples) < g.stock && len(g.free) > 0 {
		place := g.nextPlace()
		at := g.free[place]
		g.takeFloor(place)
		g.addApple(at)
	}
}

// nextPlace picks among the free cells. Their order depends on the snake's
// path, so a dealt apple names cells of the board until it finds a free one.
func (g *Game) nextPlace() int {
	if g.rules.Dealt {
		g.dealt++
		g.random.Seed(g.seed, appleStreams+g.dealt)
		for range dealTries {
			if square := g.grid[g.index(g.drawCell(&g.random))]; square.content() == Floor {
				return square.place()
			}
		}
	}
	return draw(&g.random, len(g.free))
}

func (g *Game) drawCell(stream *rand.PCG) Cell {
	n := draw(stream, g.rows*g.cols)
	return Cell{n/g.cols + 1, n%g.cols + 1}
}

func (g *Game) addApple(at int32) {
	g.grid[at] = makeSquare(Apple, len(g.apples))
	g.apples = append(g.apples, at)
}

func (g *Game) takeApple(place int) { g.apples = g.unlist(g.apples, place) }

func (g *Game) takeFloor(place int) { g.free = g.unlist(g.free, place) }

// unlist drops list[place] by moving the last entry there.
func (g *Game) unlist(list []int32, place int) []int32 {
	last := list[len(list)-1]
	list[place] = last
	g.grid[last] = makeSquare(g.grid[last].content(), place)
	return list[:len(list)-1]
}

// draw returns a uniform number below n, by Lemire's method. It is spelled out
// because math/rand/v2 fixes PCG's output, but not how IntN reduces it.
func draw(stream *rand.PCG, n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(stream.Uint64(), bound)
		if low >= -bound%bound {
			return int(high)
		}
	}
}
