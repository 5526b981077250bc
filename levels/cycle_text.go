package levels

import (
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

const cycleMarks = game.DirectionLetters + floorGlyph

func cycleRow(line string) string { return strings.ToUpper(strings.Join(strings.Fields(line), "")) }

func isCycleRow(line string) bool {
	if strings.IndexAny(line, "RDLUrdlu.") != 0 {
		return false
	}
	line, _ = cutRemark(line)
	row := cycleRow(line)
	return len(row) > 1 && strings.Trim(row, cycleMarks) == "" && strings.Trim(row, ".") != ""
}

// isMeantAsRow holds for a row even with a wrong letter or two, but not for words.
func isMeantAsRow(line, row string, cols int) bool {
	wrong := len(row) - countAny(row, cycleMarks+wallGlyph)
	return wrong == 0 || len(row) == cols && (line == row || 2*wrong < cols) || line == row && 2*wrong <= len(row)
}

func countAny(text, letters string) (count int) {
	for _, letter := range letters {
		count += strings.Count(text, string(letter))
	}
	return count
}

// read finds the length and the rows among chat.
func (c *cycleGrid) read() error {
	var chat grid.Line // the last line of it
	for number, line := range c.lines() {
		if strings.Trim(line, cycleMarks+wallGlyph) != "" || strings.Trim(line, wallGlyph) == "" {
			line, _ = cutRemark(line)
		}
		row := cycleRow(line)
		switch stated, err := strconv.Atoi(line); {
		case line == "":
		case err == nil && c.Rows == 0:
			c.length, c.lengthLine = stated, number
		case c.lengthLine == 0 && chat.Number != 0:
		case c.lengthLine == 0, !isMeantAsRow(line, row, c.Cols):
			chat = grid.Line{Text: line, Number: number}
		case c.Rows > 0 && chat.Number > c.rowLines[0]:
			return c.errorf(chat.Number, "found %s in the middle of the grid", readable.Quote(chat.Text))
		default:
			c.Grid, c.rowLines = append(c.Grid, row), append(c.rowLines, number)
			c.Rows, c.Cols = len(c.Grid), len(c.Grid[0])
		}
	}
	switch {
	case c.Rows > 0:
		return nil
	case chat.Number > c.lengthLine:
		return c.errorf(chat.Number, "found %s; expected the length of the cycle, and then rows of U, D, L and R", readable.Quote(chat.Text))
	}
	return c.errorf(max(c.lengthLine, 1), "the file ends here; expected the length of a cycle, and then its grid")
}
