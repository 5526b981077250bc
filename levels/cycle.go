package levels

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// directionLetters spells the directions in cycle grids and recordings.
const directionLetters = "RDLU"

// maxGridSide is the limit for a cycle that is only checked, and not played.
const maxGridSide = 1_000_000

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

func (s source) cycleLevel() (Entry, error) {
	if rows := s.walledCycle(); rows != nil {
		return s.wallsOfCycle(rows)
	}
	rows, err := s.cycle()
	if err != nil {
		return Entry{}, err
	}
	level := game.Level{Rows: len(rows), Cols: len(rows[0])}
	if rows[0][0] == '.' {
		level.Start = game.Cell{Row: 1, Col: 2}
	}
	return Entry{Format: formatCycle, Level: level, Cycle: rows}, nil
}

func gridRow(line string) string { return strings.ToUpper(strings.Join(strings.Fields(line), "")) }

func isCycleRow(line string) bool {
	if !strings.ContainsRune("RDLUrdlu.", rune(line[0])) {
		return false
	}
	line, _ = cutRemark(withoutFence(line))
	row := gridRow(line)
	return len(row) > 1 && strings.Trim(row, directionLetters+".") == "" && strings.Trim(row, ".") != ""
}

func (s source) cycle() ([]string, error) {
	r := cycleReader{cycleChecker: cycleChecker{source: s}, maxSide: game.MaxSide}
	var grid []string
	r.keep = func(text string) { grid = append(grid, text) }
	for number, line := range s.lines() {
		if err := r.read(number, line); err != nil {
			return nil, err
		}
	}
	if err := r.end(); err != nil {
		return nil, err
	}
	return grid, nil
}

// A row is a line of a cycle grid.
type row struct {
	text string
	line int
}

// A cycleReader finds the length and the grid among fences and chat.
type cycleReader struct {
	cycleChecker
	maxSide            int
	keep               func(text string) // unless it is nil, is given each row
	length, lengthLine int
	chat               row // the last line of it
}

func (r *cycleReader) read(number int, line string) error {
	if strings.Contains(line, "#") && strings.Trim(line, directionLetters+".#") == "" && strings.Trim(line, ".#") != "" {
		return r.errorf(number, "this row has walls, and only the cycle of an open board can be checked")
	}
	line, _ = cutRemark(withoutFence(line))
	text := gridRow(line)
	length, err := strconv.Atoi(line)
	switch {
	case line == "":
	case err == nil && r.rows == 0:
		r.length, r.lengthLine = length, number
	case !isMeantAsRow(line, text, r.cols):
		r.chat = row{line, number}
	case r.lengthLine == 0:
		r.chat = cmp.Or(r.chat, row{line, number})
	case r.rows > 0 && r.chat.line > r.firstLine:
		return r.errorf(r.chat.line, "found %s in the middle of the grid", readable.Quote(r.chat.text))
	case r.rows == r.maxSide || len(text) > r.maxSide:
		return r.errorf(number, "the grid passes the limit of %d a side here", r.maxSide)
	default:
		if r.keep != nil {
			r.keep(text)
		}
		return r.add(row{text, number})
	}
	return nil
}

// isMeantAsRow holds for a row even with a wrong letter or two, but not for words.
func isMeantAsRow(line, text string, cols int) bool {
	wrong := len(text)
	for _, letter := range directionLetters + "." {
		wrong -= strings.Count(text, string(letter))
	}
	return wrong == 0 || len(text) == cols && (line == text || 2*wrong < cols) || line == text && 2*wrong <= len(text)
}

func (r *cycleReader) end() error {
	switch {
	case r.lengthLine == 0 && r.chat.line != 0:
		return r.errorf(r.chat.line, "found %s; expected the length of the cycle, and then its grid", readable.Quote(r.chat.text))
	case r.rows == 0 && r.chat.line > r.lengthLine:
		return r.errorf(r.chat.line, "found %s; expected a row of U, D, L and R", readable.Quote(r.chat.text))
	case r.rows == 0:
		return r.errorf(max(r.lengthLine, 1), "the file ends here; expected the length of a cycle, and then its grid")
	}
	if fault := r.finish(r.length, r.lengthLine); fault != nil {
		return fault
	}
	return nil
}
