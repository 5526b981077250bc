package main

import (
	"bytes"
	"math/rand/v2"
	"slices"
)

var (
	arrows = []rune("→↓←↑")
	steps  = [4]cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
)

type cell struct{ row, col int }

// A board knows its floor cells by their indexes. There are at most 64, so that a set of them is one word.
type board struct {
	rows, cols int
	floor      []cell
	next       [][4]int // the neighbour each way, or -1
	twin       []int    // under the outline's symmetry
	marks      []rune
}

// drawOutline lays short bars of wall, each with its image in a mirror or under a half turn.
func drawOutline(rows, cols int, random *rand.Rand) board {
	twinOf := func(c cell) cell { return cell{c.row, cols - 1 - c.col} }
	if random.IntN(3) == 0 {
		twinOf = func(c cell) cell { return cell{rows - 1 - c.row, cols - 1 - c.col} }
	}
	for {
		walls := map[cell]bool{}
		for len(walls) < rows*cols/4 {
			at, step := cell{random.IntN(rows), random.IntN(cols)}, steps[random.IntN(4)]
			for n := 2 + random.IntN(2); n > 0 && min(at.row, at.col) >= 0 && at.row < rows && at.col < cols; n-- {
				walls[at], walls[twinOf(at)] = true, true
				at = cell{at.row + step.row, at.col + step.col}
			}
		}
		if b := newBoard(rows, cols, walls, twinOf); b.isRoomy() && b.meetsEdges() {
			return b
		}
	}
}

func newBoard(rows, cols int, walls map[cell]bool, twinOf func(cell) cell) board {
	b := board{rows: rows, cols: cols}
	for i := range rows * cols {
		if at := (cell{i / cols, i % cols}); !walls[at] {
			b.floor = append(b.floor, at)
		}
	}
	for _, at := range b.floor {
		var next [4]int
		for way, step := range steps {
			next[way] = slices.Index(b.floor, cell{at.row + step.row, at.col + step.col})
		}
		b.next = append(b.next, next)
		b.twin = append(b.twin, slices.Index(b.floor, twinOf(at)))
		b.marks = append(b.marks, '.')
	}
	return b
}

// isRoomy holds if the floor is in one piece, with two loops or more to turn round in.
func (b board) isRoomy() bool {
	reached, ends := []int{0}, 0
	for i := 0; i < len(reached); i++ {
		for _, to := range b.next[reached[i]] {
			if to < 0 {
				continue
			}
			ends++
			if !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return len(reached) == len(b.floor) && ends/2 > len(b.floor)
}

// meetsEdges holds if the top row, the bottom row and the first column have floor. The last column has by symmetry.
func (b board) meetsEdges() bool {
	isInFirstColumn := func(c cell) bool { return c.col == 0 }
	return b.floor[0].row == 0 && b.floor[len(b.floor)-1].row == b.rows-1 && slices.ContainsFunc(b.floor, isInFirstColumn)
}

func (b board) scatter(marks string, random *rand.Rand) {
	copy(b.marks, []rune(marks))
	random.Shuffle(len(b.marks), func(i, j int) { b.marks[i], b.marks[j] = b.marks[j], b.marks[i] })
}

// with returns a copy that has another mark on one cell.
func (b board) with(at int, mark rune) board {
	b.marks = slices.Clone(b.marks)
	b.marks[at] = mark
	return b
}

// String returns the rows, with spaces between them.
func (b board) String() string {
	rows := make([][]byte, b.rows)
	for i := range b.rows * b.cols {
		mark := '#'
		if at := slices.Index(b.floor, cell{i / b.cols, i % b.cols}); at >= 0 {
			mark = b.marks[at]
		}
		rows[i/b.cols] = append(rows[i/b.cols], string(mark)...)
	}
	return string(bytes.Join(rows, []byte(" ")))
}
