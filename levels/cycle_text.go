package levels

import (
	"io"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

func cycleRow(line string) string { return strings.ToUpper(strings.Join(strings.Fields(line), "")) }

func isCycleRow(line string) bool {
	if strings.IndexAny(line, "RDLUrdlu.") != 0 {
		return false
	}
	line, _ = cutRemark(withoutFence(line))
	row := cycleRow(line)
	return len(row) > 1 && strings.Trim(row, game.DirectionLetters+".") == "" && strings.Trim(row, ".") != ""
}

// isMeantAsRow holds for a row even with a wrong letter or two, but not for words.
func isMeantAsRow(line, row string, cols int) bool {
	wrong := len(row)
	for _, letter := range game.DirectionLetters + "." {
		wrong -= strings.Count(row, string(letter))
	}
	return wrong == 0 || len(row) == cols && (line == row || 2*wrong < cols) || line == row && 2*wrong <= len(row)
}

// readCycle finds the length and the grid among fences and chat, and judges them. It hands on each row, until that returns false.
func (s source) readCycle(r io.Reader, maxSide int, take func(row string) bool) (CycleReport, error) {
	c := cycleChecker{source: s}
	length, lengthLine := 0, 0
	var chat grid.Line // the last line of it
	err := s.stream(r, func(number int, line string) error {
		if strings.Contains(line, "#") && strings.Trim(line, game.DirectionLetters+".#") == "" && strings.Trim(line, ".#") != "" {
			return s.errorf(number, "this row has walls, and only the cycle of an open board can be checked")
		}
		line, _ = cutRemark(strings.TrimSpace(withoutFence(line)))
		row := cycleRow(line)
		switch stated, err := strconv.Atoi(line); {
		case line == "":
		case err == nil && c.Rows == 0:
			length, lengthLine = stated, number
		case lengthLine == 0 && chat.Number != 0:
		case lengthLine == 0, !isMeantAsRow(line, row, c.Cols):
			chat = grid.Line{Text: line, Number: number}
		case c.Rows > 0 && chat.Number > c.firstLine:
			return s.errorf(chat.Number, "found %s in the middle of the grid", readable.Quote(chat.Text))
		case c.Rows == maxSide || len(row) > maxSide:
			return s.errorf(number, "the grid passes the limit of %d a side here", maxSide)
		case !take(row):
			return io.EOF
		default:
			return c.add(grid.Line{Text: row, Number: number})
		}
		return nil
	})
	switch {
	case err != nil:
	case c.Rows > 0:
		err = c.finish(length, lengthLine)
	case chat.Number > lengthLine:
		err = s.errorf(chat.Number, "found %s; expected the length of the cycle, and then rows of U, D, L and R", readable.Quote(chat.Text))
	default:
		err = s.errorf(max(lengthLine, 1), "the file ends here; expected the length of a cycle, and then its grid")
	}
	return c.CycleReport, err
}
