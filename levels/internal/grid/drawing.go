package grid

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Row is a line of a file, or a row of a map with one character for each cell.
type Row struct {
	Text string
	Line int
}

// Width counts the characters up to the last that is no space.
func (r Row) Width() int { return utf8.RuneCountInString(strings.TrimRight(r.Text, " \t")) }

// Indent counts the spaces and tabs that open the row.
func (r Row) Indent() int { return len(r.Text) - len(strings.TrimLeft(r.Text, " \t")) }

func (r Row) trimmed() string { return strings.TrimSpace(r.Text) }
func (r Row) isBlank() bool   { return r.trimmed() == "" }
func (r Row) span() int       { return r.Width() - r.Indent() }

// A Drawing is a map's rows.
type Drawing []Row

// RowsOf returns the lines of a text that starts on a given line.
func RowsOf(text string, first int) Drawing {
	rows := make(Drawing, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		rows = append(rows, Row{strings.TrimSuffix(line, "\n"), first + len(rows)})
	}
	return rows
}

func (d Drawing) drawn() Drawing { return slices.DeleteFunc(slices.Clone(d), Row.isBlank) }

// LineWith returns the first line that has a mark, or 0.
func (d Drawing) LineWith(mark rune) int {
	for _, r := range d {
		if strings.ContainsRune(r.Text, mark) {
			return r.Line
		}
	}
	return 0
}

// Width is that of the widest row.
func (d Drawing) Width() (widest int) {
	for _, r := range d {
		widest = max(widest, r.Width())
	}
	return widest
}

// IsPadded reports whether all rows are as long, counting the spaces that end them.
func (d Drawing) IsPadded() bool {
	return d.agreeOn(func(r Row) int { return utf8.RuneCountInString(r.Text) })
}

func (d Drawing) agreeOn(measure func(Row) int) bool {
	first := measure(d[0])
	return !slices.ContainsFunc(d, func(r Row) bool { return measure(r) != first })
}

// edited returns a copy with each row's text changed.
func (d Drawing) edited(edit func(string) string) Drawing {
	rows := slices.Clone(d)
	for i := range rows {
		rows[i].Text = edit(rows[i].Text)
	}
	return rows
}

func (d Drawing) indent() int {
	return slices.MinFunc(d, func(a, b Row) int { return a.Indent() - b.Indent() }).Indent()
}

func (d Drawing) dedented(indent int) Drawing {
	return d.edited(func(text string) string { return text[min(indent, len(text)):] })
}

// hasSpacesForFloor holds where a blank line could be a row.
func (d Drawing) hasSpacesForFloor() bool {
	hasGap := func(r Row) bool { return strings.Contains(r.trimmed(), " ") }
	drawn := d.drawn()
	return d.LineWith(floorMark) == 0 && (slices.ContainsFunc(drawn, hasGap) || !drawn.agreeOn(Row.span))
}

func (d Drawing) isDoubleSpaced() bool {
	return len(d) > 2 && d[1].Line == d[0].Line+2 && d[len(d)-1].Line == d[0].Line+2*(len(d)-1)
}

// withEmptyRows keeps those blank lines that are rows. Above and below the map, they must have their spaces.
func (d Drawing) withEmptyRows() Drawing {
	drawn := d.drawn()
	first, last := drawn[0].Line, drawn[len(drawn)-1].Line
	if drawn.isDoubleSpaced() && !d.IsPadded() || !d.hasSpacesForFloor() {
		return drawn
	}
	width := drawn.Width()
	isOutside := func(r Row) bool { return (r.Line < first || r.Line > last) && len(r.Text) < width }
	return slices.DeleteFunc(slices.Clone(d), isOutside)
}

// Tidy returns the rows with one character for each cell, from the map's left edge on.
// Where spaces fill every row out, that edge is the margin: the indent of the lines above the map.
func (d Drawing) Tidy(margin int) Drawing {
	drawn := d.drawn()
	if len(drawn) == 0 {
		return nil
	}
	d = d.withEmptyRows()
	indent := drawn.indent()
	if d.LineWith(floorMark) == 0 && d.IsPadded() && !drawn.agreeOn(Row.span) {
		indent = min(indent, margin)
	}
	d = d.dedented(indent)
	// Pasting often loses the first row's indent.
	if len(d) > 1 && d.agreeOn(Row.span) && d[1:].agreeOn(Row.Indent) {
		d = d.edited(strings.TrimSpace)
	}
	if d.isSpacedOut() {
		d = d.edited(everyOther)
	}
	return d
}

// isSpacedOut holds if a space follows every cell, and some row has no cell but marks.
func (d Drawing) isSpacedOut() bool {
	hasFullRow := false
	for _, r := range d {
		marks := strings.ReplaceAll(r.Text, " ", "")
		if strings.ReplaceAll(everyOther(r.Text), " ", "") != marks {
			return false
		}
		hasFullRow = hasFullRow || utf8.RuneCountInString(marks) > 1 && !strings.Contains(r.trimmed(), "  ")
	}
	return hasFullRow
}

func everyOther(text string) string {
	skips := true
	return strings.Map(func(mark rune) rune {
		skips = !skips
		if skips {
			return -1
		}
		return mark
	}, text)
}
