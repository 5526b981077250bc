package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/snake/snake/internal/system/readable"
)

// MendOrMark is the advice for a line that may or may not be a row.
const MendOrMark = `mend the map, or start with ";" what is no part of it`

// A run is the lines from one index up to another, which may be a map.
type run struct {
	from, to int
	isCutOff bool // only words keep it from the open map above
}

// mapsIn returns the runs of rows that are maps. There is a legend only if they are a sheet's.
func mapsIn(lines []line, g legend) (maps []Map) {
	taken := []run{{}}
	for _, r := range runsIn(lines) {
		if m, isMap := newMap(rowsOf(lines[r.from:r.to]), g); isMap {
			m.hasSize = r.from > 0 && isSize(lines[r.from-1].typed)
			maps, taken = append(maps, m), append(taken, r)
		}
	}
	taken = append(taken, run{from: len(lines)})
	for n, m := range maps {
		stray, isStray := taken[n+1].strayRow(lines, taken[n].to, taken[n+2].from, m.marks)
		if isStray || len(maps) > 1 && len(m.Rows) == 1 {
			const cause = "%s looks like a row, but it has words, or is cut off from the map; %s"
			maps[n].Fault = faultf(stray.Number, cause, readable.Quote(strings.TrimSpace(stray.typed)), MendOrMark)
		}
	}
	return maps
}

func rowsOf(lines []line) (rows Table) {
	for _, l := range lines {
		if l.kind != comment {
			rows = append(rows, l.Line)
		}
	}
	return rows
}

// runsIn returns the stretches of lines that link up. While a map is open, it goes on past empty lines.
func runsIn(lines []line) (runs []run) {
	mayBeRow := func(l line) bool { return l.kind == row || l.kind == numbers && l.width >= leastSide }
	for r := (run{}); r.to < len(lines); {
		r = run{from: r.to, to: r.to + 1}
		for r.to < len(lines) && lines[r.to-1].links(lines[r.to]) {
			r.to++
		}
		if !slices.ContainsFunc(lines[r.from:r.to], mayBeRow) {
			continue
		}
		if len(runs) > 0 {
			above := &runs[len(runs)-1]
			gap := lines[above.to:r.from]
			goesOn := len(gap) > 0 && isOpen(lines[above.from:above.to], lines[r.from:r.to], len(gap))
			if goesOn && !slices.ContainsFunc(gap, func(l line) bool { return l.kind > comment }) {
				above.to = r.to
				continue
			}
			r.isCutOff = goesOn && lines[above.from].isBorder()
		}
		runs = append(runs, r)
	}
	return runs
}

// links reports whether two lines that touch are rows of one map.
func (l line) links(next line) bool {
	switch {
	case l.kind < row || next.kind < row:
		return false
	case l.IsEmpty() || next.IsEmpty():
		return l.Length() == next.Length() && l.kind == next.kind
	case l.width != next.width:
		return l.kind == row && next.kind == row
	}
	return l.fits(next) && next.fits(l)
}

var word = regexp.MustCompile(`\pL\p{Ll}{3}`)

// fits lets a line with letters be a row like another: it has that one's border or most of its marks, and no new word.
func (l line) fits(other line) bool {
	border := first(1, other.Text)
	isAlike := share(l.Text, other.Text) > 0.5 || strings.HasPrefix(l.Text, border) && strings.HasSuffix(l.Text, border) && !IsTitle(l.typed)
	return l.kind != words || isAlike && !word.MatchString(except(l.Text, where(other.Text, unicode.IsLetter)))
}

// isOpen holds if the rows that face each other are no borders, or if an empty line cuts off too few rows for a map.
func isOpen(upper, lower []line, gap int) bool {
	top, last, next := upper[0], upper[len(upper)-1], lower[0]
	switch {
	case gap == 1 && min(len(upper), len(lower)) < leastSide && last.width == next.width:
		return true
	case last.kind == numbers || next.kind == numbers || last.isBorder() || next.isBorder():
		return false
	case top.isBorder() && top.width == last.width:
		return last.width == next.width
	}
	// Where the floor is spaces, an empty line may be a row.
	return strings.Contains(top.Text+last.Text+next.Text, " ") && !rowsOf(lower).Has(".") && !strings.Contains(last.Text, ".")
}

// isBorder holds if under a third of a row is spaces or dots.
func (l line) isBorder() bool { return l.span() >= leastSide && share(l.trimmed(), " .") < 1.0/3 }

// strayRow returns the nearest line to a map, between two indexes, that has half a row of its marks.
func (r run) strayRow(lines []line, from, to int, marks string) (line, bool) {
	const near = 4 // a line of words and a row, even with an empty line after each
	top, bottom := lines[r.from], lines[r.to-1]
	if except(marks, ownMarks) == "" {
		marks = only(marks, blanks) + "#."
	}
	for distance := range near {
		for _, i := range [...]int{r.from - 1 - distance, r.to + distance} {
			if from <= i && i < to && 2*lines[i].cellsOf(marks, top, bottom) >= max(top.span(), bottom.span(), leastSide) {
				return lines[i], true
			}
		}
	}
	return top, r.isCutOff
}

// cellsOf counts those of a line that could be a map's. A title has none, and nor has a rule of another width.
func (l line) cellsOf(marks string, top, bottom line) int {
	isAsWide := l.width == top.width || l.width == bottom.width
	signs := except(marks, blanks+where(marks, unicode.IsLetter))
	hasGap := strings.Contains(l.trimmed(), "  ") && strings.ContainsAny(l.Text, except(signs, "."))
	switch {
	case isSize(l.typed), IsTitle(l.typed), !isAsWide && count(marksOf(l.trimmed())) == 1:
		return 0
	case l.kind == words && !isAsWide && !hasGap: // words have letters and single spaces of their own
		marks = signs
	}
	return count(only(l.trimmed(), marks))
}
