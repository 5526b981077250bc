package game

import "math/rand/v2"

// wallDistance is how many moves a rising wall keeps from the head.
const wallDistance = 4

// raiseWall puts a wall on the first cell that its stream names and that can take one, if any does.
func (g *Game) raiseWall(number int) {
	stream := rand.NewPCG(g.seed, wallStreams+uint64(number))
	for range dealTries {
		if c := g.drawCell(stream); g.takesWall(c) {
			at := g.index(c)
			g.free = g.unlist(g.free, g.grid[at].place())
			g.grid[at] = makeSquare(Wall, 0)
			g.room--
			g.goal = min(g.goal, g.room)
			return
		}
	}
}

// takesWall holds for floor that is not near the head, touches no wall even at a corner, and would leave no dead end.
func (g *Game) takesWall(c Cell) bool {
	if g.At(c) != Floor || g.Distance(c, g.head) < wallDistance {
		return false
	}
	for d := range Direction(4) {
		side := g.Neighbor(c, d)
		if g.isInnerWall(side) || g.isInnerWall(g.Neighbor(side, d.TurnRight())) || g.At(side) != Wall && g.waysOut(side) < 3 {
			return false
		}
	}
	return true
}

func (b *Board) isInnerWall(c Cell) bool { return b.holds(c) && b.At(c) == Wall }

func (b *Board) waysOut(c Cell) (ways int) {
	for d := range Direction(4) {
		if b.At(b.Neighbor(c, d)) != Wall {
			ways++
		}
	}
	return ways
}
