package levels

import (
	"slices"
	"strings"

	"github.com/snake/snake/levels/internal/grid"
)

// grids returns a case for each map, which has the settings and comments beside it.
func (s source) grids(maps []grid.Map, wall string) (parts []part) {
	lines := grid.Lines(s.text, 1)
	for i, m := range maps {
		read := func() (Entry, error) {
			r := levelReader{source: s, drawn: m, wall: wall}
			r.Format = formatGrid
			return r.entry(linesAbout(maps, i, lines))
		}
		parts = append(parts, part{m.First, len(m.Rows), m.Rows.Width(), read})
	}
	return parts
}

// linesAbout returns a map's lines, with its settings. Those between two maps go with the upper down to a blank line.
func linesAbout(maps []grid.Map, i int, lines []grid.Line) []grid.Line {
	if maps[i].IsInCode {
		return nil
	}
	boundary := func(upper, lower grid.Map) int {
		between := lines[upper.Last:max(lower.First-1, upper.Last)]
		return upper.Last + 1 + slices.IndexFunc(between, func(l grid.Line) bool { return strings.TrimSpace(l.Text) == "" })
	}
	from, to := 0, len(lines)
	if i > 0 {
		from = boundary(maps[i-1], maps[i])
	}
	if i+1 < len(maps) {
		to = boundary(maps[i], maps[i+1])
	}
	return lines[from:max(from, to)]
}
