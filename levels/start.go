package levels

import (
	"iter"
	"slices"

	"github.com/snake/snake/game"
)

// A wallMap says where a level's walls are.
type wallMap struct {
	rows, cols int
	blocked    []bool
}

func newWallMap(level *game.Level, walls []game.Cell) wallMap {
	m := wallMap{level.Rows, level.Cols, make([]bool, level.Rows*level.Cols)}
	for _, c := range walls {
		m.block(c)
	}
	return m
}

func (m wallMap) index(c game.Cell) int { return (c.Row-1)*m.cols + c.Col - 1 }

func (m wallMap) cell(i int) game.Cell { return game.Cell{Row: i/m.cols + 1, Col: i%m.cols + 1} }

func (m wallMap) block(c game.Cell) { m.blocked[m.index(c)] = true }

func (m wallMap) open(c game.Cell) bool {
	return c.IsWithin(m.rows, m.cols) && !m.blocked[m.index(c)]
}

// run counts the open cells in a straight line beyond one, up to a limit.
func (m wallMap) run(from game.Cell, d game.Direction, limit int) (count int) {
	for at := from.Next(d); count < limit && m.open(at); at = at.Next(d) {
		count++
	}
	return count
}

// fits reports whether a snake has room to lie straight behind its head.
func (m wallMap) fits(head game.Cell, heading game.Direction, length int) bool {
	return m.run(head, heading.Opposite(), length-1) >= length-1
}

// flood blocks the room that a cell is in, and returns its size.
func (m wallMap) flood(first game.Cell) (size int) {
	m.block(first)
	for queue := []game.Cell{first}; len(queue) > 0; queue = queue[1:] {
		size++
		for d := range game.Direction(4) {
			if next := queue[0].Next(d); m.open(next) {
				m.block(next)
				queue = append(queue, next)
			}
		}
	}
	return size
}

// cellsBut yields the open cells, in reading order, that are not blocked on another map.
func (m wallMap) cellsBut(other wallMap) iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for i := range m.blocked {
			if !m.blocked[i] && !other.blocked[i] && !yield(m.cell(i)) {
				return
			}
		}
	}
}

// bestHeading returns the way with the longest free run, among those that leave room
// for the body. The run is -1 if there is no such way.
func (m wallMap) bestHeading(head game.Cell, length int) (best game.Direction, longest int) {
	longest = -1
	for d := range game.Direction(4) {
		if !m.fits(head, d, length) {
			continue
		}
		if run := m.run(head, d, game.MaxSide); run > longest {
			best, longest = d, run
		}
	}
	return best, longest
}

// largestRoom returns a map on which only that room is open.
func largestRoom(level *game.Level, apples wallMap) wallMap {
	unseen := newWallMap(level, obstacles(level))
	var first game.Cell
	largest := 0
	for at := range unseen.cellsBut(apples) {
		if size := unseen.flood(at); size > largest {
			first, largest = at, size
		}
	}
	room, rest := newWallMap(level, obstacles(level)), newWallMap(level, obstacles(level))
	if largest > 0 {
		rest.flood(first)
	}
	for at := range rest.cellsBut(room) {
		room.block(at)
	}
	return room
}

// chooseStart is for a level that names no start. It lays the snake along the longest free
// run from the first cell of the largest room that has no apple, and space enough.
func chooseStart(level *game.Level) {
	apples := newWallMap(level, markedCells(level.Things))
	room := largestRoom(level, apples)
	behind := max(level.Length-1, 0)
	// Floor ahead of the snake is best.
	for _, needed := range [...]int{behind + 1, behind} {
		for tail := range room.cellsBut(apples) {
			heading, run := room.bestHeading(tail, 1)
			if run < needed {
				continue
			}
			level.Start, level.Heading = tail, heading
			for range behind {
				level.Start = level.Start.Next(heading)
			}
			return
		}
	}
	for first := range room.cellsBut(apples) {
		level.Start = first // where the engine will find that the snake does not fit
		return
	}
}

// faceOpenFloor points the start along its longest free run.
func faceOpenFloor(level *game.Level) {
	level.Heading, _ = newWallMap(level, obstacles(level)).bestHeading(level.Start, level.Length)
}

// faceRightIfOpen is for the start in a code. In Google Snake that always faces right.
func faceRightIfOpen(level *game.Level) {
	level.Heading = game.Right
	walls := obstacles(level)
	isBlocked := level.Start.Col == level.Cols || slices.Contains(walls, level.Start.Next(game.Right))
	if isBlocked || level.Length > 1 && !newWallMap(level, walls).fits(level.Start, game.Right, level.Length) {
		faceOpenFloor(level)
	}
}
