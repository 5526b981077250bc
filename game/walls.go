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
			g.takeFloor(g.grid[at].place())
			g.grid[at] = makeSquare(Wall, 0)
			g.room--
			g.goal = min(g.goal, g.room)
			return
		}
	}
}

// takesWall holds for floor that is not near the head, touches no wall even at a corner, and would leave no dead end.
func (g *Game) takesWall(c Cell) bool {
	if g.At(c) != Floor || g.Distance(c, g.head) < wallDistance || g.isNearExit(c) {
		return false
	}
	for d := range Direction(4) {
		side := g.Beside(c, d)
		corner := g.Beside(side, d.TurnRight())
		if g.isInnerWall(side) || g.isInnerWall(corner) || g.At(side) != Wall && g.waysOut(side) < 3 {
			return false
		}
	}
	return true
}

// isNearExit holds where a portal could bring the head too soon for a wall to be seen.
func (b *Board) isNearExit(c Cell) bool {
	for _, portal := range b.things {
		isNearFrom := portal.Kind == Portal && b.Distance(c, portal.At) < wallDistance
		isNearTo := portal.HasTo() && b.Distance(c, portal.To) < wallDistance
		if isNearFrom || isNearTo {
			return true
		}
	}
	return false
}

// isInnerWall takes a pad for a wall, so that every cell can still be reached on foot.
func (b *Board) isInnerWall(c Cell) bool { return b.holds(c) && b.At(c).Blocks() }

func (b *Board) waysOut(c Cell) (ways int) {
	for d := range Direction(4) {
		if !b.At(b.Beside(c, d)).Blocks() {
			ways++
		}
	}
	return ways
}
