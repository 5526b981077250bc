package levels

import (
	"cmp"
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
	return c.Row >= 1 && c.Row <= m.rows && c.Col >= 1 && c.Col <= m.cols && !m.blocked[m.index(c)]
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

// flood blocks the room that a cell is in, and returns its cells.
func (m wallMap) flood(first game.Cell) []game.Cell {
	m.block(first)
	room := []game.Cell{first}
	for i := 0; i < len(room); i++ {
		for d := range game.Direction(4) {
			if next := room[i].Next(d); m.open(next) {
				m.block(next)
				room = append(room, next)
			}
		}
	}
	return room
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

// largestRoom returns the cells of that which have no apple, in reading order.
func largestRoom(level *game.Level) (largest []game.Cell) {
	m, apples := newWallMap(level, level.Walls), newWallMap(level, level.Apples)
	for i := range m.blocked {
		if first := m.cell(i); m.open(first) && apples.open(first) {
			if room := m.flood(first); len(room) > len(largest) {
				largest = room
			}
		}
	}
	largest = slices.DeleteFunc(largest, func(c game.Cell) bool { return !apples.open(c) })
	slices.SortFunc(largest, func(a, b game.Cell) int { return cmp.Compare(m.index(a), m.index(b)) })
	return largest
}

// chooseStart is for a level that names no start. It lays the snake along the longest free
// run from the first cell of the largest room that has no apple, and space enough.
func chooseStart(level *game.Level) {
	m, room := newWallMap(level, level.Walls), largestRoom(level)
	if len(room) == 0 {
		return
	}
	level.Start = room[0]
	behind := max(level.Length-1, 0)
	for _, ahead := range [...]int{1, 0} {
		for _, tail := range room {
			heading, run := m.bestHeading(tail, 1)
			if run < behind+ahead {
				continue
			}
			level.Start, level.Heading = tail, heading
			for range behind {
				level.Start = level.Start.Next(heading)
			}
			return
		}
	}
}

// faceOpenFloor points the start along its longest free run.
func faceOpenFloor(level *game.Level) {
	level.Heading, _ = newWallMap(level, level.Walls).bestHeading(level.Start, level.Length)
}

// faceRightIfOpen is for the start in a code. In Google Snake that always faces right.
func faceRightIfOpen(level *game.Level) {
	m := newWallMap(level, level.Walls)
	level.Heading = game.Right
	if !m.open(level.Start.Next(game.Right)) || !m.fits(level.Start, game.Right, level.Length) {
		faceOpenFloor(level)
	}
}
