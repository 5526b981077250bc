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

// Where the map is in a file of our own.

// findMap looks below the line "map:", or else anywhere.
func (r *levelReader) findMap(lines grid.Drawing) error {
	isKey := func(key string) func(grid.Row) bool {
		return func(line grid.Row) bool { return keyOf(line.Text) == key }
	}
	if moves := slices.IndexFunc(lines, isKey("moves")); moves >= 0 && r.Recording != nil {
		lines = lines[:moves]
	}
	if at := slices.IndexFunc(lines, isKey("map")); at >= 0 {
		return r.takeRows(lines[at+1:])
	}
	top := max(slices.IndexFunc(lines, func(line grid.Row) bool { return isHeader(strings.TrimSpace(line.Text)) }), 0)
	maps := grid.FindDrawn(lines[top:])
	switch {
	case len(maps) == 0:
		return r.checkNoRows(lines[top:], `there is no map; put a line "map:" above it`)
	case len(maps) > 1:
		return r.errorf(maps[1].First, "a second map starts here, after the one on line %d; give each a file of its own", maps[0].First)
	}
	r.drawn = maps[0]
	return nil
}

// takeRows goes down to a setting, or to words. No row may follow those.
func (r *levelReader) takeRows(lines grid.Drawing) error {
	m := &r.drawn
	for i, line := range lines {
		text, remark := grid.CutRemark(line.Text)
		trimmed := strings.TrimSpace(text)
		switch {
		case trimmed == "" && remark != "", m.First == 0 && grid.IsTitle(text) && isChat(trimmed, true):
			continue
		case keyOf(text) != "", isHeader(trimmed), m.First != 0 && isChat(trimmed, line.Line > m.Last+1):
			return r.checkNoRows(lines[i:], fmt.Sprintf("the map ended on line %d; %s", m.Last, grid.MendOrMark))
		case trimmed != "":
			m.First, m.Last = cmp.Or(m.First, line.Line), line.Line
		}
		m.Rows = append(m.Rows, grid.Row{Text: text, Line: line.Line})
	}
	return nil
}

// checkNoRows refuses a line in our marks where none may be. A rule of # is a comment, unless it could close the map.
func (r *levelReader) checkNoRows(lines grid.Drawing, advice string) error {
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		if isHeader(text) && r.drawn.First != 0 {
			return nil // which has an error of its own
		}
		isRule := strings.Trim(text, "#") == "" && len(text) != r.drawn.Rows.Width()
		if isDrawn(text) && !isRule && text != "..." {
			return r.errorf(line.Line, "%s looks like a row, but %s", readable.Quote(text), advice)
		}
	}
	return nil
}

// drawMap puts the reader's map into its entry.
func (r *levelReader) drawMap(mapLine int) error {
	if r.drawn.Fault != nil {
		return r.errorOf(r.drawn.Fault)
	}
	if r.Format != formatGrid {
		marksOf := 1 // with no header, a letter is likelier a slip than a thing
		if r.hasHeader {
			marksOf = r.version
		}
		return r.draw(&r.Entry, r.drawn.Rows.Tidy(r.margin), mapLine, marksOf)
	}
	reading, fault := r.drawn.Read(r.wall)
	if fault != nil {
		return r.errorOf(fault)
	}
	r.Assumed = reading.Assumed
	return r.draw(&r.Entry, reading.Rows, mapLine, 1)
}

var partOfRow = regexp.MustCompile(`^[.>]|#|\.\.[^.]|\.{4}`)

// isChat holds for words with no part of a row among them. Right below a row, one word alone is meant as another.
func isChat(line string, isApart bool) bool {
	isSentence := isApart || strings.ContainsAny(line, " .!")
	return grid.HasWord(line) && !isRow(line) && (grid.IsTitle(line) || isSentence && !partOfRow.MatchString(line))
}
