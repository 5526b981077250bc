package levels

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

// findMap looks below the line "map:" in a file of our own, or else anywhere below its header.
func (r *levelReader) findMap(lines grid.Table) error {
	if at := slices.IndexFunc(lines, isKey("map")); at >= 0 {
		indent := lines[at].Text[:lines[at].Indent()]
		return r.takeRows(lines[at+1:].Edited(func(row string) string { return strings.TrimPrefix(row, indent) }))
	}
	lines = lines[min(r.headerLine, len(lines)):]
	maps := grid.FindDrawn(lines)
	switch {
	case len(maps) == 0:
		return r.checkNoRows(lines, `there is no map; put a line "map:" above it`)
	case len(maps) > 1:
		return r.errorf(maps[1].First, "a second map starts here, after the one on line %d; give each a file of its own", maps[0].First)
	}
	r.drawn = maps[0]
	return nil
}

// takeRows goes down to a setting, or to words. No row may follow those.
func (r *levelReader) takeRows(lines grid.Table) error {
	m := &r.drawn
	for i, line := range lines {
		text, remark := grid.CutRemark(strings.TrimSpace(line.Text))
		switch {
		case text == "" && remark != "", m.First == 0 && grid.IsTitle(text) && isChat(text, true):
			continue
		case keyOf(text) != "", m.First != 0 && isChat(text, line.Number > m.Last+1):
			return r.checkNoRows(lines[i:], fmt.Sprintf("the map ended on line %d; %s", m.Last, grid.MendOrMark))
		case text != "":
			m.First, m.Last = cmp.Or(m.First, line.Number), line.Number
		}
		m.Rows = append(m.Rows, line.Row())
	}
	return nil
}

var partOfRow = regexp.MustCompile(`^[.>]|#|\.\.[^.]|\.{4}`)

// isChat holds for words with no part of a row among them. Right below a row, one word alone is meant as another.
func isChat(line string, isApart bool) bool {
	isSentence := isApart || strings.ContainsAny(line, " .!")
	isThings := strings.Trim(line, "#.,"+startGlyphs+thingGlyphs()) == ""
	return grid.HasWord(line) && !isThings && (grid.IsTitle(line) || isSentence && !partOfRow.MatchString(line))
}

// checkNoRows refuses a line in our marks where none may be. A rule of # is a comment, unless it could close the map.
func (r *levelReader) checkNoRows(lines grid.Table, advice string) error {
	width := r.drawn.Rows.Width()
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		isRule := strings.Trim(text, "#") == "" && len(text) != width
		if isDrawn(text) && !isRule && text != "..." {
			return r.errorf(line.Number, "%s looks like a row, but %s", readable.Quote(text), advice)
		}
	}
	return nil
}

// drawMap puts the reader's map into its entry.
func (r *levelReader) drawMap(mapLine int) error {
	rows, fault := r.drawn.Rows, r.drawn.Fault
	if r.Format != formatGrid {
		rows = rows.Tidy(false)
	} else if fault == nil {
		rows, r.Assumed, fault = r.drawn.Read(r.wall)
	}
	if fault != nil {
		return r.errorf(fault.Line, "%s", fault.Cause)
	}
	return r.draw(&r.Entry, rows, mapLine, r.version)
}

// grids returns a case for each map. The settings between two go with the upper down to a blank line.
func (s source) grids(maps []grid.Map, wall string) (parts []part) {
	lines, from := grid.Lines(s.text, 1), 0
	for i, m := range maps {
		to := len(lines)
		if m.IsInCode {
			to = from
		} else if i+1 < len(maps) {
			to = m.Last + max(slices.IndexFunc(lines[m.Last:maps[i+1].First], grid.Line.IsEmpty), 0)
		}
		about := lines[from:to]
		from = to
		read := func() (Entry, error) {
			r := levelReader{source: s, drawn: m, wall: wall}
			r.Format = formatGrid
			return r.entry(about)
		}
		parts = append(parts, part{m.First, len(m.Rows), m.Rows.Width(), read})
	}
	return parts
}
