package levels

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// A cycleChecker judges a grid a row at a time, in memory that grows only with its width.
type cycleChecker struct {
	source
	rows, cols int
	window     [3]row // the row being judged, between its neighbours
	firstLine  int

	// A wrong letter also makes some cell be entered twice, so that is told only if no step is bad.
	badStep, enteredTwice     *Error
	badStepAt, enteredTwiceAt game.Cell

	firstLeftOut game.Cell
	fault        game.Cell // where the error that was returned lies, if in a cell
	isSplit      bool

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

func (c *cycleChecker) add(next row) error {
	if rest := strings.TrimLeft(next.text, directionLetters+"."); rest != "" {
		at := game.Cell{Row: c.rows + 1, Col: len(next.text) - len(rest) + 1}
		c.fault = at
		c.cols = max(c.cols, len(next.text))
		return c.errorf(next.line, "cell %v is %.1q; expected U, D, L, R, or a dot for a cell off the cycle", at, rest)
	}
	if c.rows == 0 {
		c.cols = len(next.text)
		c.firstLine = next.line
		c.pieces = make([]piece, 2*len(next.text))
	} else if len(next.text) != c.cols {
		return c.errorf(next.line, "row %d has %d cells; expected %d, like the first", c.rows+1, len(next.text), c.cols)
	}
	if c.firstLeftOut == (game.Cell{}) && strings.Contains(next.text, ".") {
		c.firstLeftOut = game.Cell{Row: c.rows + 1, Col: strings.Index(next.text, ".") + 1}
	}
	c.shift(next)
	c.rows++
	return nil
}

// shift takes in a row, which lets the one above it be judged.
func (c *cycleChecker) shift(next row) {
	c.window = [3]row{c.window[1], c.window[2], next}
	for col := 0; c.rows > 0 && col < c.cols && c.badStep == nil; col++ {
		if c.window[1].text[col] != '.' {
			c.checkCell(game.Cell{Row: c.rows, Col: col + 1})
		}
	}
	if c.rows > 0 {
		c.joinRow()
	}
}

// letter returns 0 for a cell off the grid.
func (c *cycleChecker) letter(at game.Cell) byte {
	if text := c.window[at.Row-c.rows+1].text; at.Col >= 1 && at.Col <= len(text) {
		return text[at.Col-1]
	}
	return 0
}

func (c *cycleChecker) checkCell(at game.Cell) {
	line := c.window[1].line
	own := c.letter(at)
	entry := game.Cell{}
	for d := range game.Direction(4) {
		beside := at.Next(d)
		letter := c.letter(beside)
		leaves, enters := own == directionLetters[d], letter == directionLetters[d.Opposite()]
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
	above, this := c.window[0].text, c.window[1].text
	for col := range c.cols {
		at := c.cols + col
		c.pieces[at] = piece{parent: at, cells: 1, first: game.Cell{Row: c.rows, Col: col + 1}, line: c.window[1].line}
		if col > 0 && (this[col] == 'L' || this[col-1] == 'R') {
			c.join(at-1, at)
		}
		if above != "" && (this[col] == 'U' || above[col] == 'D') {
			c.join(col, at)
		}
	}
	// Every root is in this row, which now becomes the one above.
	for col := range c.cols {
		c.pieces[c.cols+col].parent = c.root(c.cols + col)
	}
	for col := range c.cols {
		c.pieces[col] = c.pieces[c.cols+col]
		c.pieces[col].parent -= c.cols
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
func (c *cycleChecker) finish(length, line int) *Error {
	c.shift(row{})
	longest := c.rows*c.cols - c.rows*c.cols%2
	switch {
	case c.badStep != nil, c.enteredTwice != nil:
		c.fault = cmp.Or(c.badStepAt, c.enteredTwiceAt)
		return cmp.Or(c.badStep, c.enteredTwice)
	case len(c.loops) == 0:
		return c.errorf(c.firstLine, "no cell is on the cycle")
	case len(c.loops) > 1:
		c.fault = c.loops[1].first
		c.isSplit = true
		return c.errorf(c.loops[1].line, "cell %v lies on a second loop; the first has %d cells", c.loops[1].first, c.loops[0].cells)
	case length != c.loops[0].cells:
		return c.errorf(line, "the length is given as %d, but the cycle has %d cells", length, c.loops[0].cells)
	case length < longest:
		c.fault = c.firstLeftOut
		return c.errorf(line, "a cycle of %d cells is not the longest; a %dx%d grid has one of %d", length, c.rows, c.cols, longest)
	}
	return nil
}
