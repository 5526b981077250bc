package grid

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// withoutHeadings takes away the rows and columns that a spreadsheet or a program prints round a map.
func (t Table) withoutHeadings(isSheet bool) Table {
	count := t.count()
	if len(t) > leastSide && isHeading(t[0], t[1:].Width(), count) {
		t = t[1:]
	}
	if last := len(t) - 1; last >= leastSide && isHeading(t[last], t[:last].Width(), count) {
		t = t[:last]
	}
	longestLabel := 24 // with its indent
	if isSheet {
		longestLabel = 1
		if last := t.Width() - 1; areNames(t.column(last), count) {
			t = t.columns(0, last) // such as totals
		}
	}
	for width := longestLabel; width > 0; width-- {
		var labels []string
		for _, r := range t.without(Row.isEmpty).columns(0, width) {
			labels = append(labels, strings.Trim(strings.Join(r.Cells, ""), " \t:|"))
		}
		if doCount(labels) {
			return t.columns(width, math.MaxInt)
		}
	}
	return t
}

// isHeading holds for a row that counts. So it does for names, a size or a rule, whose marks no other row has.
func isHeading(r Row, width int, count tally) bool {
	labels := slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return !isFilled(cell) })
	switch {
	case len(labels) == 0:
		return false
	case doCount(labels), doCount(labels[1:]): // the corner may be anything
		return true
	}
	isStart := len(labels) == 1 && r.length() > 1
	isBorder := r.Width() == width && !countOf(labels).hasOnly("-", "=") && !areNames(labels, count)
	return foreign(labels, count).total() == len(labels) && !isStart && !isBorder
}

// areNames holds if most cells have marks that the rest of a map lacks, and those vary as a border's do not.
func areNames(cells []string, count tally) bool {
	names := foreign(cells, count)
	return len(names) >= leastSide && 2*names.total() > len(cells) && 2*names[names.marks()[0]] < len(cells)
}

// foreign counts those of some cells whose marks stand nowhere else, and are not surely a map's.
func foreign(cells []string, count tally) tally {
	own := countOf(cells).without(wallMark, floorMark)
	return own.where(func(mark string) bool { return own[mark] == count[mark] && !isBoxLine(mark) })
}

// doCount holds for three or more numbers or letters that go up by one, or down.
func doCount(labels []string) bool {
	labels = labels[:min(len(labels), 9)] // after which a ruler of digits starts again
	steps := map[int]bool{}
	for i := 1; i < len(labels); i++ {
		steps[ordinal(labels[i])-ordinal(labels[i-1])] = true
	}
	return len(labels) >= leastSide && len(steps) == 1 && (steps[1] || steps[-1])
}

// ordinal returns a label's place among numbers or letters, or else what is next to none.
func ordinal(label string) int {
	if number, err := strconv.Atoi(label); err == nil {
		return number
	}
	if len(label) == 1 && isLetter(label) {
		return int(label[0])
	}
	return math.MinInt / 2
}
