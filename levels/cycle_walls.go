package levels

import (
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/grid"
)

// walledCycle returns the rows if the text is what "snake cycle --level" prints: a length, and so many letters among walls.
func (s source) walledCycle() (rows grid.Table) {
	length, letters := 0, 0
	for number, line := range s.lines() {
		switch line = withoutFence(line); {
		case line == "":
		case length == 0:
			if length, _ = strconv.Atoi(line); length == 0 {
				return nil
			}
		case strings.Trim(line, game.DirectionLetters+".#") != "":
			return nil
		default:
			rows = append(rows, grid.Line{Text: line, Number: number}.Row())
			letters += len(line) - strings.Count(line, floorGlyph) - strings.Count(line, wallGlyph)
		}
	}
	if letters != length || rows.LineWith(wallGlyph) == 0 {
		return nil
	}
	return rows
}

// wallsOfCycle keeps only the walls, and whether the edges wrap, as the pilots find the cycle again.
func (s source) wallsOfCycle(rows grid.Table) (Entry, error) {
	entry := Entry{Format: formatCycle}
	leavesBySide := func(r grid.Row) bool { return r.Cells[0] == "L" || r.Cells[len(r.Cells)-1] == "R" }
	entry.Level.Rules.Wrap = rows[:1].LineWith("U") != 0 || rows[len(rows)-1:].LineWith("D") != 0 || slices.ContainsFunc(rows, leavesBySide)
	withoutLetters := strings.NewReplacer("U", ".", "D", ".", "L", ".", "R", ".")
	if err := s.draw(&entry, rows.Redrawn(withoutLetters.Replace), rows[0].Line, 1); err != nil {
		return entry, err
	}
	return entry, s.checkPlayable(entry.Level, rows[0].Line)
}
