package levels

import (
	"io"
	"strings"

	"github.com/snake/snake/game"
)

// A CycleReport is what [InspectCycle] has learnt of a grid, right or wrong.
type CycleReport struct {
	Rows, Cols int // as far as it was read
	// Fault is the cell that the error names or, of a cycle that is too short, the first cell
	// left out. It is zero if the fault is in no cell.
	Fault game.Cell
	// IsSplit says that every step is sound, but that they make several loops.
	IsSplit bool
}

// InspectCycle is [CheckCycle], and also tells where a wrong grid is wrong.
func InspectCycle(name string, r io.Reader) (CycleReport, error) {
	reader := cycleReader{cycleChecker: cycleChecker{source: source{name: name}}, maxSide: maxGridSide}
	err := reader.stream(r, reader.read)
	if err == nil {
		err = reader.end()
	}
	return CycleReport{reader.rows, reader.cols, reader.fault, reader.isSplit}, err
}

// CycleExcerpt returns the letters of a cycle's grid from one corner to another, and holds no others.
// It stops early where the text ends, or can no longer be read as a grid.
func CycleExcerpt(r io.Reader, first, last game.Cell) (rows []string) {
	reader := cycleReader{maxSide: maxGridSide}
	reader.keep = func(text string) {
		if reader.rows+1 >= first.Row {
			part := text[min(first.Col-1, len(text)):min(last.Col, len(text))]
			rows = append(rows, strings.Clone(part))
		}
	}
	// What is wrong with the text is for InspectCycle to say.
	_ = reader.stream(r, func(number int, line string) error {
		if reader.rows == last.Row {
			return io.EOF
		}
		return reader.read(number, line)
	})
	return rows
}
