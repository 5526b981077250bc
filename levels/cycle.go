package levels

import (
	"io"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
)

// directionLetters spells the directions in cycle grids and recordings.
const directionLetters = "RDLU"

// maxGridSide is the limit for a cycle that is only checked, and not played.
const maxGridSide = 1_000_000

// ReadCycle reads an answer to the cycle problem: a length, then a grid in
// which U, D, L or R points to the next cell and a dot is off the cycle. It
// returns the grid's rows if that is a longest cycle, and otherwise an [*Error]
// that names the first bad cell.
func ReadCycle(name string, r io.Reader) ([]string, error) {
	s, err := readSource(name, r)
	if err != nil {
		return nil, err
	}
	return s.cycle(maxGridSide)
}

func (s source) cycleLevel() (Entry, error) {
	rows, err := s.cycle(game.MaxSide)
	if err != nil {
		return Entry{}, err
	}
	level := game.Level{Rows: len(rows), Cols: len(rows[0])}
	if rows[0][0] == '.' {
		level.Start = game.Cell{Row: 1, Col: 2}
	}
	return Entry{Format: FormatCycle, Level: level, Cycle: rows}, nil
}

func gridRow(line string) string { return strings.ToUpper(strings.Join(strings.Fields(line), "")) }

func isGridRow(line string) bool {
	if !strings.ContainsRune("RDLUrdlu.", rune(line[0])) {
		return false
	}
	row := gridRow(line)
	return len(row) > 1 && strings.Trim(row, directionLetters+".") == "" && strings.Trim(row, ".") != ""
}

// A cycleGrid is the rows of a grid, with the line that each is on.
type cycleGrid struct {
	source
	rows    []string
	numbers []int
}

func (s source) cycle(maxSide int) ([]string, error) {
	g := cycleGrid{source: s}
	length, lengthLine := 0, 0
	for number, line := range s.lines() {
		if lengthLine == 0 {
			var err error
			if length, err = strconv.Atoi(line); err != nil {
				return nil, s.errorf(number, "found %s; expected the length of the cycle, and then its grid", quote(line))
			}
			lengthLine = number
		} else if len(g.rows) == maxSide || len(gridRow(line)) > maxSide {
			return nil, s.errorf(number, "the grid passes the limit of %d a side here", maxSide)
		} else if err := g.addRow(number, gridRow(line)); err != nil {
			return nil, err
		}
	}
	if len(g.rows) == 0 {
		return nil, s.errorf(max(lengthLine, 1), "the file ends here; expected the length of a cycle, and then its grid")
	}
	if err := g.checkSteps(); err != nil {
		return nil, err
	}
	cells, err := g.checkOneLoop()
	if err != nil {
		return nil, err
	}
	rows, cols := len(g.rows), len(g.rows[0])
	switch longest := rows*cols - rows*cols%2; {
	case length != cells:
		return nil, s.errorf(lengthLine, "the length is given as %d, but the cycle has %d cells", length, cells)
	case cells < longest:
		return nil, s.errorf(lengthLine, "a cycle of %d cells is not the longest; a %dx%d grid has one of %d", cells, rows, cols, longest)
	}
	return g.rows, nil
}

func (g *cycleGrid) addRow(number int, row string) error {
	if rest := strings.TrimLeft(row, directionLetters+"."); rest != "" {
		at := game.Cell{Row: len(g.rows) + 1, Col: len(row) - len(rest) + 1}
		return g.errorf(number, "cell %v is %.1q; expected U, D, L, R, or a dot for a cell off the cycle", at, rest)
	}
	if len(g.rows) > 0 && len(row) != len(g.rows[0]) {
		return g.errorf(number, "row %d has %d cells; expected %d, like the first", len(g.rows)+1, len(row), len(g.rows[0]))
	}
	g.rows, g.numbers = append(g.rows, row), append(g.numbers, number)
	return nil
}

func (g *cycleGrid) holds(c game.Cell) bool {
	return c.Row >= 1 && c.Row <= len(g.rows) && c.Col >= 1 && c.Col <= len(g.rows[0])
}

// next returns the cell that c points to, or false if c is off the cycle.
func (g *cycleGrid) next(c game.Cell) (game.Cell, bool) {
	if !g.holds(c) {
		return c, false
	}
	d := strings.IndexByte(directionLetters, g.rows[c.Row-1][c.Col-1])
	return c.Next(game.Direction(d)), d >= 0
}

// cells yields the cells on the cycle in reading order, each with the one it points to.
func (g *cycleGrid) cells(yield func(from, to game.Cell) bool) {
	for row := range g.rows {
		for col := range len(g.rows[row]) {
			from := game.Cell{Row: row + 1, Col: col + 1}
			if to, ok := g.next(from); ok && !yield(from, to) {
				return
			}
		}
	}
}

func (g *cycleGrid) checkSteps() error {
	for from, to := range g.cells {
		line := g.numbers[from.Row-1]
		switch beyond, ok := g.next(to); {
		case !g.holds(to):
			return g.errorf(line, "cell %v leaves the grid", from)
		case !ok:
			return g.errorf(line, "cell %v points to %v, which is off the cycle", from, to)
		case beyond == from:
			return g.errorf(line, "cell %v faces its neighbour %v", from, to)
		}
	}
	// A wrong letter also makes some cell be entered twice, so that is looked for last.
	for at := range g.cells {
		var entries []game.Cell
		for d := range game.Direction(4) {
			if to, ok := g.next(at.Next(d)); ok && to == at {
				entries = append(entries, at.Next(d))
			}
		}
		if len(entries) > 1 {
			return g.errorf(g.numbers[at.Row-1], "cell %v is entered twice, from %v and from %v", at, entries[0], entries[1])
		}
	}
	return nil
}

func (g *cycleGrid) checkOneLoop() (length int, err error) {
	cols := len(g.rows[0])
	seen := make([]bool, len(g.rows)*cols)
	mark := func(c game.Cell) *bool { return &seen[(c.Row-1)*cols+c.Col-1] }
	for first := range g.cells {
		if length > 0 && !*mark(first) {
			return 0, g.errorf(g.numbers[first.Row-1], "cell %v lies on a second loop; the first has %d cells", first, length)
		}
		for at := first; !*mark(at); at, _ = g.next(at) {
			*mark(at) = true
			length++
		}
	}
	if length == 0 {
		return 0, g.errorf(g.numbers[0], "no cell is on the cycle")
	}
	return length, nil
}
