package levels

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/grid"
)

// maxCycleSize is the limit for a file that is only checked, and not played. It holds 16,000 cells a side.
const maxCycleSize = 256 << 20

// A CycleReport is what [InspectCycle] has learnt of a grid, right or wrong.
type CycleReport struct {
	Grid       []string // its rows, as far as it was read
	Rows, Cols int
	// Fault is the cell that the error names or, of a cycle that is too short, the first cell
	// left out. It is zero if the fault is in no cell.
	Fault game.Cell
	// IsSplit says that every step is sound, but that they make several loops.
	IsSplit bool
}

// CheckCycle reads an answer to the cycle problem: a length, then a grid in
// which U, D, L or R points to the next cell and a dot is off the cycle. It
// returns the grid's size if that is a longest cycle, and otherwise an [*Error]
// that names the first bad cell.
func CheckCycle(name string, r io.Reader) (rows, cols int, err error) {
	report, err := InspectCycle(name, r)
	if err != nil {
		return 0, 0, err
	}
	return report.Rows, report.Cols, nil
}

// InspectCycle is [CheckCycle], and also tells where a wrong grid is wrong.
func InspectCycle(name string, r io.Reader) (CycleReport, error) {
	s := source{name: name}
	data, err := s.readAll(r, maxCycleSize)
	if err == nil {
		s, err = newSource(name, data)
	}
	if err != nil {
		return CycleReport{}, err
	}
	c := cycleGrid{source: s.unwrapped()}
	err = c.check()
	return c.CycleReport, err
}

// isWalledCycle holds for what "snake cycle --level" prints: a length, and so many letters among walls.
func (s source) isWalledCycle() bool {
	length, rows, _ := strings.Cut(strings.TrimSpace(s.text), "\n")
	stated, _ := strconv.Atoi(strings.TrimSpace(length))
	return stated > 0 && stated == countAny(rows, game.DirectionLetters) &&
		strings.Contains(rows, wallGlyph) && strings.Trim(rows, game.DirectionLetters+".# \t\n") == ""
}

func (s source) cycleLevel() (Entry, error) {
	c := cycleGrid{source: s}
	err := c.check()
	if max(c.Rows, c.Cols) > game.MaxSide {
		err = s.errorf(c.rowLines[min(game.MaxSide, c.Rows-1)], "%v", errTooLarge)
	}
	entry := Entry{Format: formatCycle, Cycle: c.Grid, Level: game.Level{Rows: c.Rows, Cols: c.Cols}}
	if err == nil && c.Grid[0][0] == '.' {
		entry.Level.Start = game.Cell{Row: 1, Col: 2}
	}
	return entry, err
}

// walledCycle keeps only the walls, and whether the edges wrap, as the pilots find the cycle again.
func (s source) walledCycle() (Entry, error) {
	entry := Entry{Format: formatCycle}
	rows := grid.Lines(s.text, 1).Edited(strings.TrimSpace).Without(grid.Line.IsEmpty)[1:]
	last, width := len(rows)-1, rows.Width()
	entry.Level.Rules.Wrap = rows[:1].Has("U") || rows[last:].Has("D") || rows.Columns(0, 1).Has("L") || rows.Columns(width-1, width).Has("R")
	withoutLetters := strings.NewReplacer("U", ".", "D", ".", "L", ".", "R", ".")
	err := s.draw(&entry, rows.Edited(withoutLetters.Replace), rows[0].Number, 1)
	return entry, cmp.Or(err, s.checkPlayable(entry.Level, rows[0].Number))
}
