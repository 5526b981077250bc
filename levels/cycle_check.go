package levels

import (
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/raster"
)

// A cycleGrid is an answer to the cycle problem.
type cycleGrid struct {
	source
	CycleReport
	rowLines           []int
	length, lengthLine int // as it is stated
}

// check reads the grid, and returns its first fault.
func (c *cycleGrid) check() error {
	for _, step := range []func() error{c.read, c.checkRows, c.checkSteps, c.checkLoops} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (c *cycleGrid) blame(at game.Cell, cause string, args ...any) error {
	c.Fault = at
	return c.errorf(c.rowLines[at.Row-1], "cell %v "+cause, append([]any{at}, args...)...)
}

func (c *cycleGrid) checkRows() error {
	for i, row := range c.Grid {
		switch rest := strings.TrimLeft(row, cycleMarks); {
		case strings.Contains(rest, wallGlyph):
			return c.errorf(c.rowLines[i], "this row has walls, and only the cycle of an open board can be checked")
		case rest != "":
			at := game.Cell{Row: i + 1, Col: len(row) - len(rest) + 1}
			return c.blame(at, "is %.1q; expected U, D, L, R, or a dot for a cell off the cycle", rest)
		case len(row) != c.Cols:
			return c.errorf(c.rowLines[i], "row %d has %d cells; expected %d, like the first", i+1, len(row), c.Cols)
		}
	}
	return nil
}

// next returns where a cell points, which is itself if it is off the cycle.
func (c *cycleGrid) next(at game.Cell) game.Cell {
	if way := strings.IndexByte(game.DirectionLetters, c.Grid[at.Row-1][at.Col-1]); way >= 0 {
		return at.Next(game.Direction(way))
	}
	return at
}

func (c *cycleGrid) checkSteps() error {
	for at := range game.Cells(c.Rows, c.Cols) {
		switch to := c.next(at); {
		case to == at:
		case !to.IsWithin(c.Rows, c.Cols):
			return c.blame(at, "leaves the grid")
		case c.next(to) == to:
			return c.blame(at, "points to %v, which is off the cycle", to)
		case c.next(to) == at:
			return c.blame(at, "faces its neighbour %v", to)
		}
	}
	return nil
}

// checkLoops comes after the steps, as a wrong letter also makes some cell be entered twice.
func (c *cycleGrid) checkLoops() error {
	isEntered := raster.NewBitmap(c.Cols+1, c.Rows+1)
	for at := range game.Cells(c.Rows, c.Cols) {
		to := c.next(at)
		if isEntered.At(to.Col, to.Row) {
			return c.blame(to, "is entered twice, from %v and from %v", at, c.first(func(from game.Cell) bool { return c.next(from) == to }))
		}
		isEntered.Set(to.Col, to.Row, to != at)
	}
	// What is still marked after going once round lies on another loop.
	isMarked := func(at game.Cell) bool { return isEntered.At(at.Col, at.Row) }
	cells := 0
	for at := c.first(isMarked); isMarked(at); at = c.next(at) {
		isEntered.Set(at.Col, at.Row, false)
		cells++
	}
	other, longest := c.first(isMarked), c.Rows*c.Cols-c.Rows*c.Cols%2
	switch {
	case cells == 0:
		return c.errorf(c.rowLines[0], "no cell is on the cycle")
	case other != game.Cell{}:
		c.IsSplit = true
		return c.blame(other, "lies on a second loop; the first has %d cells", cells)
	case c.length != cells:
		return c.errorf(c.lengthLine, "the length is given as %d, but the cycle has %d cells", c.length, cells)
	case cells < longest:
		c.Fault = c.first(func(at game.Cell) bool { return c.next(at) == at })
		return c.errorf(c.lengthLine, "a cycle of %d cells is not the longest; a %dx%d grid has one of %d", cells, c.Rows, c.Cols, longest)
	}
	return nil
}

// first returns the zero Cell if none passes the test.
func (c *cycleGrid) first(passes func(game.Cell) bool) game.Cell {
	for at := range game.Cells(c.Rows, c.Cols) {
		if passes(at) {
			return at
		}
	}
	return game.Cell{}
}
