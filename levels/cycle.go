package levels

import (
	"io"
	"strings"

	"github.com/snake/snake/game"
)

// maxGridSide is the limit for a cycle that is only checked, and not played.
const maxGridSide = 1_000_000

// A CycleReport is what [InspectCycle] has learnt of a grid, right or wrong.
type CycleReport struct {
	Rows, Cols int // as far as it was read
	// Fault is the cell that the error names or, of a cycle that is too short, the first cell
	// left out. It is zero if the fault is in no cell.
	Fault game.Cell
	// IsSplit says that every step is sound, but that they make several loops.
	IsSplit bool
}

// CheckCycle reads an answer to the cycle problem: a length, then a grid in
// which U, D, L or R points to the next cell and a dot is off the cycle. It
// returns the grid's size if that is a longest cycle, and otherwise an [*Error]
// that names the first bad cell. It never holds the whole grid.
func CheckCycle(name string, r io.Reader) (rows, cols int, err error) {
	report, err := InspectCycle(name, r)
	if err != nil {
		return 0, 0, err
	}
	return report.Rows, report.Cols, nil
}

// InspectCycle is [CheckCycle], and also tells where a wrong grid is wrong.
func InspectCycle(name string, r io.Reader) (CycleReport, error) {
	return source{name: name}.readCycle(r, maxGridSide, func(string) bool { return true })
}

// CycleExcerpt returns the letters of a cycle's grid from one corner to another, and holds no others.
// It stops early where the text ends, or can no longer be read as a grid.
func CycleExcerpt(r io.Reader, first, last game.Cell) (rows []string) {
	number := 0
	// What is wrong with the text is for InspectCycle to say.
	_, _ = source{}.readCycle(r, maxGridSide, func(row string) bool {
		if number++; number >= first.Row {
			rows = append(rows, strings.Clone(row[min(first.Col-1, len(row)):min(last.Col, len(row))]))
		}
		return number < last.Row
	})
	return rows
}

func (s source) cycleLevel() (Entry, error) {
	if rows := s.walledCycle(); rows != nil {
		return s.wallsOfCycle(rows)
	}
	entry := Entry{Format: formatCycle}
	report, err := s.readCycle(strings.NewReader(s.text), game.MaxSide, func(row string) bool {
		entry.Cycle = append(entry.Cycle, row)
		return true
	})
	entry.Level = game.Level{Rows: report.Rows, Cols: report.Cols}
	if err == nil && entry.Cycle[0][0] == '.' {
		entry.Level.Start = game.Cell{Row: 1, Col: 2}
	}
	return entry, err
}
