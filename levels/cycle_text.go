package levels

import (
	"cmp"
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

// read takes the last number above the grid for its length, and each line below that for a row.
func (c *cycleGrid) read() error {
	var title grid.Line // the first line, unless that is the length
	for number, line := range c.lines() {
		if strings.Trim(line, cycleMarks+wallGlyph) != "" || strings.Trim(line, wallGlyph) == "" {
			line, _ = cutRemark(line)
		}
		switch stated, err := strconv.Atoi(line); {
		case line == "":
		case err == nil && c.Rows == 0:
			c.length, c.lengthLine = stated, number
		case c.lengthLine == 0:
			title = cmp.Or(title, grid.Line{Text: line, Number: number})
		default:
			c.lineOf, c.Grid = append(c.lineOf, number), append(c.Grid, cycleRow(line))
			c.Rows, c.Cols = len(c.Grid), len(c.Grid[0])
		}
	}
	switch {
	case c.Rows > 0:
		return nil
	case title.Number > c.lengthLine:
		return c.errorf(title.Number, "found %s; expected the length of the cycle, and then rows of U, D, L and R", readable.Quote(title.Text))
	}
	return c.errorf(max(c.lengthLine, 1), "the file ends here; expected the length of a cycle, and then its grid")
}
