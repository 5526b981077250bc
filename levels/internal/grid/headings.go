package grid

import (
	"regexp"
	"strings"
)

// label is the number that a program prints before a row. Its last digit is enough to see it count.
var label = regexp.MustCompile(`^\s*\d*(\d)(?:[:)] ?| ?\| ?|\.?\s)`)

// withoutHeadings takes away what a spreadsheet or a program prints round a map.
func (t Table) withoutHeadings(isSheet bool) Table {
	if width := t[0].Length(); strings.HasSuffix(t[0].Text, string(total)) {
		t = t.Edited(func(row string) string { return first(width-1, row) })
	}
	fewest := max(len(t)-4, leastSide) // a size, a rule, names and totals; in a table of data, every row has new values
	for len(t) > fewest && t[1:].isHeadedBy(t[0]) {
		t = t[1:]
	}
	for len(t) > fewest && t[:len(t)-1].isHeadedBy(t[len(t)-1]) {
		t = t[:len(t)-1]
	}
	labels := ""
	for _, row := range t {
		if match := label.FindStringSubmatch(row.Text); match != nil {
			labels += match[1]
		}
	}
	if !isSheet && len(labels) == len(t.drawn()) && doCount(labels) {
		return t.Edited(func(row string) string { return label.ReplaceAllString(row, "") })
	}
	columns := t.turned()
	if last := len(columns) - 1; last >= leastSide && columns[:last].isNamedBy(columns[last]) {
		t = t.Edited(func(row string) string { return first(last, row) }) // such as totals
	}
	if len(columns) > leastSide && columns[1:].isNamedBy(columns[0]) {
		t = t.Edited(func(row string) string { return row[len(first(1, row)):] })
	}
	return t
}

// isHeadedBy also holds for a size or a rule: a row of another width, whose marks a map lacks.
func (t Table) isHeadedBy(row Line) bool {
	cells := except(row.Text, blanks)
	isRule := except(cells, "-=") == "" || row.Width() != t.Width() && (count(cells) > 1 || row.Length() == 1)
	return t.isNamedBy(row) || strings.HasPrefix(cells, string(total)) || isRule && cells != "" && t.lacks(cells) == cells
}

// isNamedBy holds for labels that count, and for names: marks that a map lacks, and that vary as a border's do not.
func (t Table) isNamedBy(labels Line) bool {
	cells := except(labels.Text, blanks)
	names := t.lacks(cells)
	areNames := count(marksOf(names)) >= leastSide && 2*count(names) > labels.Length() && share(cells, first(1, marksOf(names))) < 0.5
	return areNames || doCount(cells) || doCount(cells[len(first(1, cells)):]) // the corner may be anything
}

// lacks returns those of some cells whose marks stand nowhere in a table, and are not surely a map's.
func (t Table) lacks(cells string) string {
	return except(cells, marksOf(t.cells())+"#."+where(cells, isBoxLine))
}

// doCount holds for three or more labels that go up from the first, or down to the last.
func doCount(labels string) bool {
	const up, down = "0123456789 abcdefghij", "9876543210 jihgfedcba"
	labels, n := strings.ToLower(labels), min(len(labels), 8)
	return n >= leastSide && (strings.Contains(up, labels[:n]) || strings.Contains(down, labels[len(labels)-n:]))
}
