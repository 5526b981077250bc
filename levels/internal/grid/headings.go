package grid

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// What may label a row: a table's first cell, or a number or a letter before a drawing.
var (
	tableLabel = regexp.MustCompile(`^(.)`)
	drawnLabel = regexp.MustCompile(`^ *(\d+|[A-Za-z]\b) ?[:|]?`)
)

// tidy takes away what a spreadsheet or a program prints round a map. In a table, an empty cell is a space.
func (f *file) tidy(rows Drawing, isTable bool) Drawing {
	if len(rows) > leastSide && f.isHeading(rows[0], rows[1:]) {
		rows = rows[1:]
	}
	if last := len(rows) - 1; last >= leastSide && f.isHeading(rows[last], rows[:last]) {
		rows = rows[:last]
	}
	if !isTable {
		return f.withoutLabels(rows, drawnLabel).Tidy(0)
	}
	// A blank line is a row only where an editor may have trimmed it of its empty cells.
	filled := slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Text == "" })
	if filled.LineWith(' ') == 0 || filled.isDoubleSpaced() {
		rows = filled
	}
	rows = withoutMargins(f.withoutLabels(rows, tableLabel))
	return rows.edited(func(text string) string { return strings.ReplaceAll(text, " ", string(floorMark)) })
}

// withoutMargins drops the empty cells round a table if its floor has a mark, or its walls have at most two doors.
func withoutMargins(rows Drawing) Drawing {
	drawn := rows.drawn()
	if len(drawn) < leastSide {
		return rows
	}
	inner := drawn.dedented(drawn.indent()).edited(func(text string) string { return strings.TrimRight(text, " ") })
	count, ring := countOf(inner), cellsOf(inner).ring()
	isWhole := drawn[len(drawn)-1].Line-drawn[0].Line < len(drawn) || len(rows) == len(drawn)
	if isWhole && (len(count) > 1 || !rows.IsPadded()) && ring[' '] <= min(ring.total()/8, 2) {
		return inner
	}
	return rows
}

// isHeading holds for a row that counts. So it does for names, a size or a rule, which have no mark of the other rows.
func (f *file) isHeading(r Row, others Drawing) bool {
	names := strings.Fields(r.Text)
	if len(names) == 1 {
		names = strings.Split(names[0], "")
	}
	own := without(r.Text, " ")
	isKnown := slices.ContainsFunc(others, func(other Row) bool { return strings.ContainsAny(other.Text, own) })
	switch {
	case len(names) == 0:
		return false
	case f.count(names), f.count(names[1:]): // the corner may be anything
		return true
	case isKnown, strings.ContainsAny(own, "#."), strings.ContainsFunc(own, isBoxLine):
		return false
	}
	isStart := len(names) == 1 && len(r.Text) > 1
	isBorder := len(countOf(Drawing{{Text: own}})) < leastSide && r.Width() == others.Width() && !hasOnly(own, "-=")
	return !isStart && !isBorder
}

func (f *file) withoutLabels(rows Drawing, label *regexp.Regexp) Drawing {
	var labels []string
	for _, r := range rows.drawn() {
		match := label.FindStringSubmatch(r.Text)
		if match == nil {
			return rows
		}
		labels = append(labels, match[1])
	}
	if !f.count(labels) {
		return rows
	}
	return rows.edited(func(text string) string { return text[len(label.FindString(text)):] })
}

// count holds for three or more numbers or letters that go up by one, or down. Digits may start again after 9.
func (f *file) count(labels []string) bool {
	ordinal := func(label string) int {
		if number, err := strconv.Atoi(f.spell(label)); err == nil {
			return number
		}
		if len(label) == 1 && unicode.IsLetter(rune(label[0])) {
			return int(label[0])
		}
		return -2
	}
	steps := map[int]bool{}
	for i := 1; i < len(labels); i++ {
		if labels[i-1] != "9" || labels[i] != "0" {
			steps[ordinal(labels[i])-ordinal(labels[i-1])] = true
		}
	}
	return len(labels) >= leastSide && len(steps) == 1 && (steps[1] || steps[-1])
}
