package grid

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Line is one of a file, with its number. As a row of a map, it has one character for each cell.
type Line struct {
	Text   string
	Number int
}

// Length counts all the cells.
func (l Line) Length() int { return utf8.RuneCountInString(l.Text) }

// Width counts the cells up to the last that is not blank.
func (l Line) Width() int { return utf8.RuneCountInString(strings.TrimRight(l.Text, blanks)) }

// Indent counts the blank cells before the first that is not.
func (l Line) Indent() int { return len(l.Text) - len(strings.TrimLeft(l.Text, blanks)) }

// IsEmpty reports whether all cells are blank.
func (l Line) IsEmpty() bool { return l.trimmed() == "" }

func (l Line) span() int       { return l.Width() - l.Indent() }
func (l Line) trimmed() string { return strings.Trim(l.Text, blanks) }

// A Table is some lines, or a map's rows, which may differ in length.
type Table []Line

// Lines returns those of a text that starts on a given line.
func Lines(text string, first int) Table {
	lines := make(Table, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		lines = append(lines, Line{strings.TrimSuffix(line, "\n"), first + len(lines)})
	}
	return lines
}

// Width is that of the widest row.
func (t Table) Width() (widest int) {
	for _, row := range t {
		widest = max(widest, row.Width())
	}
	return widest
}

// Usual returns the median of some measure of the rows.
func (t Table) Usual(measure func(Line) int) int {
	return measure(slices.SortedFunc(slices.Values(t), func(a, b Line) int { return measure(a) - measure(b) })[len(t)/2])
}

// odd returns the rows whose length is not the usual.
func (t Table) odd() Table {
	usual := t.Usual(Line.Length)
	return t.Without(func(row Line) bool { return row.Length() == usual })
}

// Has reports whether any of some marks stands anywhere.
func (t Table) Has(marks string) bool {
	return slices.ContainsFunc(t, func(row Line) bool { return strings.ContainsAny(row.Text, marks) })
}

// Edited returns a copy with another text in each row.
func (t Table) Edited(edit func(string) string) Table {
	edited := make(Table, len(t))
	for i, row := range t {
		edited[i] = Line{edit(row.Text), row.Number}
	}
	return edited
}

// Columns returns those from one up to another, with spaces where a row is short.
func (t Table) Columns(from, to int) Table {
	spaces := strings.Repeat(" ", to)
	return t.Edited(func(row string) string { return string([]rune(row + spaces)[from:to]) })
}

// turned has a row for each column.
func (t Table) turned() Table {
	columns := make([][]rune, t.Width())
	for _, row := range t.Columns(0, len(columns)) {
		for col, mark := range []rune(row.Text) {
			columns[col] = append(columns[col], mark)
		}
	}
	turned := make(Table, len(columns))
	for col, marks := range columns {
		turned[col] = Line{string(marks), t[0].Number}
	}
	return turned
}

// cells returns them all, in reading order.
func (t Table) cells() string {
	var all strings.Builder
	for _, row := range t {
		all.WriteString(row.Text)
	}
	return all.String()
}

// edge returns the cells of the outermost ring.
func (t Table) edge() string {
	width, inner := t.Width(), t[min(1, len(t)-1):len(t)-1]
	return slices.Concat(Table{t[0], t[len(t)-1]}.Columns(0, width), inner.Columns(0, 1), inner.Columns(width-1, width)).cells()
}

// Without returns a copy that lacks some rows.
func (t Table) Without(isDropped func(Line) bool) Table {
	return slices.DeleteFunc(slices.Clone(t), isDropped)
}

func (t Table) agreeOn(measure func(Line) int) bool {
	return !slices.ContainsFunc(t, func(row Line) bool { return measure(row) != measure(t[0]) })
}
