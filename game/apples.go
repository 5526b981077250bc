package game

import "math/bits"

// Recordings hold a seed, not apples. So the generator, its stream, the way a
// draw is reduced and the order of the free list must never change.
const pcgStream = 3190

// restock places apples uniformly over the free cells until there are enough.
func (g *Game) restock() {
	for len(g.apples) < g.stock && len(g.free) > 0 {
		place := g.draw(len(g.free))
		at := g.free[place]
		g.free = g.unlist(g.free, place)
		g.addApple(at)
	}
}

func (g *Game) addApple(at int32) {
	g.grid[at] = makeSquare(Apple, len(g.apples))
	g.apples = append(g.apples, at)
}

func (g *Game) removeApple(place int) {
	g.apples = g.unlist(g.apples, place)
}

// unlist drops list[place] by moving the last entry there.
func (g *Game) unlist(list []int32, place int) []int32 {
	last := list[len(list)-1]
	list[place] = last
	g.grid[last] = makeSquare(g.grid[last].content(), place)
	return list[:len(list)-1]
}

// draw returns a uniform number below n, by Lemire's method. It is spelled out
// because math/rand/v2 fixes PCG's output, but not how IntN reduces it.
func (g *Game) draw(n int) int {
	bound := uint64(n)
	for {
		high, low := bits.Mul64(g.random.Uint64(), bound)
		if low >= -bound%bound {
			return int(high)
		}
	}
}
