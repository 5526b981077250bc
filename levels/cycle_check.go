package levels

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/grid"
)

// A cycleChecker judges a grid a row at a time, in memory that grows only with its width.
type cycleChecker struct {
	source
	CycleReport
	window    [3]grid.Line // the row being judged, between its neighbours
	firstLine int

	// A wrong letter also makes some cell be entered twice, so that is told only if no step is bad.
	badStep, enteredTwice     *Error
	badStepAt, enteredTwiceAt game.Cell

	firstLeftOut game.Cell

	pieces []piece // of path, by column: the row above, and then this one
	loops  []piece // the two that start first
}

// A piece is a set of cells that the rows so far join, as a node of a union-find.
type piece struct {
	parent, cells int
	first         game.Cell
	line          int // of the first
}

func byFirstCell(a, b piece) int { return cmp.Or(a.first.Row-b.first.Row, a.first.Col-b.first.Col) }

func (c *cycleChecker) add(next grid.Line) error {
	if rest := strings.TrimLeft(next.Text, game.DirectionLetters+"."); rest != "" {
		at := game.Cell{Row: c.Rows + 1, Col: len(next.Text) - len(rest) + 1}
		c.Fault = at
		c.Cols = max(c.Cols, len(next.Text))
		return c.errorf(next.Number, "cell %v is %.1q; expected U, D, L, R, or a dot for a cell off the cycle", at, rest)
	}
	if c.Rows == 0 {
		c.Cols = len(next.Text)
		c.firstLine = next.Number
		c.pieces = make([]piece, 2*len(next.Text))
	} else if len(next.Text) != c.Cols {
		return c.errorf(next.Number, "row %d has %d cells; expected %d, like the first", c.Rows+1, len(next.Text), c.Cols)
	}
	if c.firstLeftOut == (game.Cell{}) && strings.Contains(next.Text, ".") {
		c.firstLeftOut = game.Cell{Row: c.Rows + 1, Col: strings.Index(next.Text, ".") + 1}
	}
	c.shift(next)
	c.Rows++
	return nil
}

// shift takes in a row, which lets the one above it be judged.
func (c *cycleChecker) shift(next grid.Line) {
	c.window = [3]grid.Line{c.window[1], c.window[2], next}
	for col := 0; c.Rows > 0 && col < c.Cols && c.badStep == nil; col++ {
		if c.window[1].Text[col] != '.' {
			c.checkCell(game.Cell{Row: c.Rows, Col: col + 1})
		}
	}
	if c.Rows > 0 {
		c.joinRow()
	}
}

// letter returns 0 for a cell off the grid.
func (c *cycleChecker) letter(at game.Cell) byte {
	if text := c.window[at.Row-c.Rows+1].Text; at.Col >= 1 && at.Col <= len(text) {
		return text[at.Col-1]
	}
	return 0
}

func (c *cycleChecker) checkCell(at game.Cell) {
	line := c.window[1].Number
	own := c.letter(at)
	entry := game.Cell{}
	for d := range game.Direction(4) {
		beside := at.Next(d)
		letter := c.letter(beside)
		leaves, enters := own == game.DirectionLetters[d], letter == game.DirectionLetters[d.Opposite()]
		switch {
		case leaves && letter == 0:
			c.badStep = c.errorf(line, "cell %v leaves the grid", at)
		case leaves && letter == '.':
			c.badStep = c.errorf(line, "cell %v points to %v, which is off the cycle", at, beside)
		case leaves && enters:
			c.badStep = c.errorf(line, "cell %v faces its neighbour %v", at, beside)
		case enters && entry != game.Cell{} && c.enteredTwice == nil:
			c.enteredTwice = c.errorf(line, "cell %v is entered twice, from %v and from %v", at, entry, beside)
			c.enteredTwiceAt = at
		case enters:
			entry = beside
		}
	}
	if c.badStep != nil {
		c.badStepAt = at
	}
}

func (c *cycleChecker) joinRow() {
	above, this := c.window[0].Text, c.window[1].Text
	for col := range c.Cols {
		at := c.Cols + col
		c.pieces[at] = piece{parent: at, cells: 1, first: game.Cell{Row: c.Rows, Col: col + 1}, line: c.window[1].Number}
		if col > 0 && (this[col] == 'L' || this[col-1] == 'R') {
			c.join(at-1, at)
		}
		if above != "" && (this[col] == 'U' || above[col] == 'D') {
			c.join(col, at)
		}
	}
	// Every root is in this row, which now becomes the one above.
	for col := range c.Cols {
		c.pieces[c.Cols+col].parent = c.root(c.Cols + col)
	}
	for col := range c.Cols {
		c.pieces[col] = c.pieces[c.Cols+col]
		c.pieces[col].parent -= c.Cols
	}
}

func (c *cycleChecker) root(at int) int {
	for p := c.pieces; p[at].parent != at; at = p[at].parent {
		p[at].parent = p[p[at].parent].parent
	}
	return at
}

func (c *cycleChecker) join(earlier, newest int) {
	from, to := &c.pieces[c.root(earlier)], &c.pieces[newest]
	if from == to {
		c.loops = append(c.loops, *to)
		slices.SortFunc(c.loops, byFirstCell)
		c.loops = c.loops[:min(len(c.loops), 2)]
		return
	}
	if byFirstCell(*from, *to) < 0 {
		to.first, to.line = from.first, from.line
	}
	from.parent, to.cells = newest, to.cells+from.cells
}

// finish holds the grid against the length that was given on a line.
func (c *cycleChecker) finish(length, line int) error {
	c.shift(grid.Line{})
	longest := c.Rows*c.Cols - c.Rows*c.Cols%2
	switch {
	case c.badStep != nil, c.enteredTwice != nil:
		c.Fault = cmp.Or(c.badStepAt, c.enteredTwiceAt)
		return cmp.Or(c.badStep, c.enteredTwice)
	case len(c.loops) == 0:
		return c.errorf(c.firstLine, "no cell is on the cycle")
	case len(c.loops) > 1:
		c.Fault = c.loops[1].first
		c.IsSplit = true
		return c.errorf(c.loops[1].line, "cell %v lies on a second loop; the first has %d cells", c.loops[1].first, c.loops[0].cells)
	case length != c.loops[0].cells:
		return c.errorf(line, "the length is given as %d, but the cycle has %d cells", length, c.loops[0].cells)
	case length < longest:
		c.Fault = c.firstLeftOut
		return c.errorf(line, "a cycle of %d cells is not the longest; a %dx%d grid has one of %d", length, c.Rows, c.Cols, longest)
	}
	return nil
}
