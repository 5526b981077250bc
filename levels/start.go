package levels

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/raster"
)

// A floorMap has the cells on which a snake may start.
type floorMap struct{ raster.Bitmap }

func floorOf(level *game.Level) floorMap {
	m := floorMap{raster.NewBitmap(level.Cols, level.Rows)}
	m.Invert()
	m.block(level.Walls)
	m.block(level.Things.Obstacles())
	return m
}

func (m floorMap) isOpen(c game.Cell) bool { return m.At(c.Col-1, c.Row-1) }

// block passes over cells that are off the board, which are for the engine to refuse.
func (m floorMap) block(cells []game.Cell) {
	for _, c := range cells {
		if m.isOpen(c) {
			m.Set(c.Col-1, c.Row-1, false)
		}
	}
}

// run counts the open cells in a straight line beyond one.
func (m floorMap) run(from game.Cell, d game.Direction) (count int) {
	for at := from.Next(d); m.isOpen(at); at = at.Next(d) {
		count++
	}
	return count
}

// fits reports whether a snake has room to lie straight behind its head.
func (m floorMap) fits(head game.Cell, heading game.Direction, length int) bool {
	return m.run(head, heading.Opposite()) >= length-1
}

// bestHeading returns the way with the longest free run, among those that leave room
// for the body. The run is -1 if there is no such way.
func (m floorMap) bestHeading(head game.Cell, length int) (best game.Direction, longest int) {
	longest = -1
	for d := range game.Direction(4) {
		if run := m.run(head, d); run > longest && m.fits(head, d, length) {
			best, longest = d, run
		}
	}
	return best, longest
}

// chooseStart is for a level that names no start. It lays the snake along the longest free
// run from the first cell of the largest room that has no thing, and space enough.
func chooseStart(level *game.Level) {
	room := floorMap{floorOf(level).LargestRoom()}
	tails := floorOf(level)
	for _, thing := range level.Things {
		tails.block(thing.Cells())
	}
	behind := max(level.Length-1, 0)
	// Floor ahead of the snake is best. At worst, the engine will find that it does not fit.
	for _, needed := range [...]int{behind + 1, behind, 0} {
		for at := range game.Cells(level.Rows, level.Cols) {
			if !room.isOpen(at) || !tails.isOpen(at) {
				continue
			}
			heading, run := room.bestHeading(at, 1)
			if run < needed {
				continue
			}
			for range min(behind, run) {
				at = at.Next(heading)
			}
			level.Start, level.Heading = at, heading
			return
		}
	}
}

// faceOpenFloor points the start along its longest free run.
func faceOpenFloor(level *game.Level) {
	level.Heading, _ = floorOf(level).bestHeading(level.Start, level.Length)
}

// faceRightIfOpen is for the start in a code. In Google Snake that always faces right.
func faceRightIfOpen(level *game.Level) {
	level.Heading = game.Right
	floor := floorOf(level)
	if floor.run(level.Start, game.Right) == 0 || !floor.fits(level.Start, game.Right, level.Length) {
		faceOpenFloor(level)
	}
}
