package levels

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snake/snake/levels/internal/grid"
	"github.com/snake/snake/levels/internal/prose"
)

// maxMapLines bounds the memory that looking for maps takes.
const maxMapLines = 2_000_000

// findMaps returns those of a text that is in no named format.
func (s source) findMaps() ([]grid.Map, error) {
	if strings.Count(s.text, "\n") > maxMapLines {
		return nil, s.errorf(maxMapLines+1, "%v", errTooManyLines)
	}
	maps := grid.Find(s.text, prose.IsSource(s.name))
	if len(maps) > maxCases {
		return nil, s.tooManyCases(maps[maxCases].First)
	}
	return maps, nil
}

// grids reads the maps that are asked for, each with the settings and comments beside it.
func (s source) grids(maps []grid.Map, o Options) (entries []Entry, err error) {
	first, end, err := s.chosen(o, len(maps))
	if err != nil {
		return nil, err
	}
	if err := s.checkCells(extentsOf(maps[first:end])); err != nil {
		return nil, err
	}
	lines := grid.RowsOf(s.text, 1)
	for i := first; i < end; i++ {
		r := levelReader{source: s, version: Version, drawn: maps[i], wall: o.Wall}
		r.Format = formatGrid
		entry, err := r.entry(linesAbout(maps, i, lines))
		if err != nil {
			return nil, err
		}
		entry.File, entry.Line = s.name, 1
		if len(maps) > 1 {
			entry.Line = maps[i].First
		}
		entry.Level.Name = cmp.Or(entry.Level.Name, s.title()+caseName(i, len(maps)))
		entries = append(entries, entry)
	}
	return entries, nil
}

func extentsOf(maps []grid.Map) (boards []extent) {
	for _, m := range maps {
		boards = append(boards, extent{m.First, len(m.Rows), m.Rows.Width()})
	}
	return boards
}

// linesAbout returns a map's lines, with its settings. Those between two maps go with the upper down to a blank line.
func linesAbout(maps []grid.Map, i int, lines grid.Drawing) grid.Drawing {
	if maps[i].IsInCode {
		return nil
	}
	boundary := func(upper, lower grid.Map) int {
		between := lines[upper.Last:max(lower.First-1, upper.Last)]
		return upper.Last + 1 + slices.IndexFunc(between, func(r grid.Row) bool { return r.Width() == 0 })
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

func (s source) errorOf(fault *grid.Fault) *Error { return s.errorf(fault.Line, "%s", fault.Cause) }
