package autopilot

import (
	"bufio"
	"fmt"
	"io"

	"github.com/snake/snake/game"
)

// maxCycleSide is the greatest side that WriteCycle accepts.
const maxCycleSide = 20_000

// offCycle marks a cell of a grid that is left out.
const offCycle = '.'

// WriteCycle writes a longest cycle of a grid: its length on one line, then a
// line for each row, in which U, D, L or R points to the next cell and a dot
// marks the cell left out when both sides are odd. Each side must be from 2 to
// 20,000. Memory grows only with cols.
func WriteCycle(w io.Writer, rows, cols int) error {
	if err := checkSides(rows, cols); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 256<<10)
	fmt.Fprintln(out, rows*cols-rows*cols%2)
	// Away from the top and bottom, a row is the same as the one two above it.
	const rim = 3
	lines := [2][]byte{make([]byte, cols+1), make([]byte, cols+1)}
	for row := 1; row <= rows; row++ {
		line := lines[row%2]
		if row <= rim || row > rows-rim {
			spellRow(line, rows, cols, row)
		}
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

// ConstructedCycle returns the way on from each cell of the cycle that [WriteCycle] writes.
// It reports false for the cell left out, and for any that is off the grid.
func ConstructedCycle(rows, cols int) (func(game.Cell) (game.Direction, bool), error) {
	if err := checkSides(rows, cols); err != nil {
		return nil, err
	}
	return func(at game.Cell) (game.Direction, bool) {
		isLeftOut := rows*cols%2 == 1 && at == game.Cell{Row: 1, Col: cols}
		if !at.IsWithin(rows, cols) || isLeftOut {
			return 0, false
		}
		return constructed(rows, cols, at.Row, at.Col), true
	}, nil
}

func checkSides(rows, cols int) error {
	switch {
	case rows < 2 || cols < 2:
		return fmt.Errorf("no cycle exists on a %dx%d board; each side must be at least 2", rows, cols)
	case rows > maxCycleSide || cols > maxCycleSide:
		return fmt.Errorf("%dx%d is too large for a cycle; the limit is %d a side", rows, cols, maxCycleSide)
	}
	return nil
}

func spellRow(line []byte, rows, cols, row int) {
	for col := 1; col <= cols; col++ {
		line[col-1] = game.DirectionLetters[constructed(rows, cols, row, col)]
	}
	if row == 1 && rows*cols%2 == 1 {
		line[cols-1] = offCycle
	}
	line[cols] = '\n'
}

// constructed returns the way out of a cell on the constructed cycle.
func constructed(rows, cols, row, col int) game.Direction {
	switch {
	case cols%2 == 0:
		return comb(rows, cols, row, col)
	case rows%2 == 0:
		// Transposing swaps right with down, and left with up.
		return comb(cols, rows, col, row) ^ 1
	// With both sides odd, the comb bulges into the last column, two rows at a time.
	case col == cols && row%2 == 1 && row > 1:
		return game.Up
	case col == cols:
		return game.Left
	case col == cols-1 && row%2 == 1 && row > 1:
		return game.Right
	}
	return comb(rows, cols-1, row, col)
}

// comb is the cycle for an even number of columns: down the first, along the
// bottom row, and back by going up and down the others.
func comb(rows, cols, row, col int) game.Direction {
	switch {
	case row == rows && col < cols:
		return game.Right
	case col%2 == 0 && row > 1:
		return game.Up
	case col%2 == 0, row == rows-1 && col > 1:
		return game.Left
	}
	return game.Down
}
