package levels

import (
	"strconv"
	"strings"

	"github.com/snake/snake/levels/internal/grid"
)

// walledCycle returns the rows if the text is what "snake cycle --level" prints: a length, and so many letters among walls.
func (s source) walledCycle() (rows grid.Drawing) {
	length := 0
	for number, line := range s.lines() {
		line = withoutFence(line)
		switch {
		case line == "":
		case length == 0:
			length, _ = strconv.Atoi(line)
			if length == 0 {
				return nil
			}
		case strings.Trim(line, directionLetters+".#") != "":
			return nil
		default:
			rows = append(rows, grid.Row{Text: line, Line: number})
		}
	}
	for _, r := range rows {
		length -= len(r.Text) - strings.Count(r.Text, ".") - strings.Count(r.Text, "#")
	}
	if length != 0 || rows.LineWith(wallGlyph) == 0 {
		return nil
	}
	return rows
}

var withoutLetters = strings.NewReplacer("U", ".", "D", ".", "L", ".", "R", ".")

// wallsOfCycle keeps only the walls, and whether the edges wrap, as the pilots find the cycle again.
func (s source) wallsOfCycle(rows grid.Drawing) (Entry, error) {
	entry := Entry{Format: formatCycle}
	wraps := strings.Contains(rows[0].Text, "U") || strings.Contains(rows[len(rows)-1].Text, "D")
	for i, r := range rows {
		wraps = wraps || strings.HasPrefix(r.Text, "L") || strings.HasSuffix(r.Text, "R")
		rows[i].Text = withoutLetters.Replace(r.Text)
	}
	entry.Level.Rules.Wrap = wraps
	if err := s.draw(&entry, rows, rows[0].Line, 1); err != nil {
		return entry, err
	}
	return entry, s.checkPlayable(entry.Level, rows[0].Line)
}
