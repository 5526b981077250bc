package grid

import (
	"slices"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// MendOrMark is the advice for a line that may or may not be a row.
const MendOrMark = `mend the map, or start with ";" what is no part of it`

// A run is the lines from one index up to another, which may be a map.
type run struct {
	from, to int
	isCutOff bool // only words keep it from the open map above
}

// mapsIn returns the runs of rows that are maps, if a separator parts their cells.
func mapsIn(typed []Line, separator rune) (maps []Map) {
	lines, limit := classify(typed, separator)
	if limit != 0 {
		return tooLarge(limit)
	}
	taken := []run{{}}
	for _, r := range runsIn(lines) {
		if m, isMap := mapOfLines(lines[r.from:r.to]); isMap {
			m.hasSize = r.from > 0 && lines[r.from-1].kind == numbers
			maps, taken = append(maps, m), append(taken, r)
		}
	}
	taken = append(taken, run{from: len(lines)})
	for n := range maps {
		stray, isStray := taken[n+1].strayRow(lines, taken[n].to, taken[n+2].from)
		isLoneRow := len(maps) > 1 && len(maps[n].Rows) == 1
		if isStray || isLoneRow {
			const cause = "%s looks like a row, but it has words, or is cut off from the map; %s"
			maps[n].Fault = faultf(stray.Number, cause, readable.Quote(strings.TrimSpace(stray.Text)), MendOrMark)
		}
	}
	return maps
}

// mapOfLines returns false for a title in a box, and for what is no map by [newMap].
func mapOfLines(lines []line) (Map, bool) {
	var rows Table
	hasWords, hasCells := false, false
	for _, l := range lines {
		if l.kind != comment {
			rows = append(rows, l.row())
		}
		hasWords = hasWords || l.kind == words
		hasCells = hasCells || l.kind != words && !l.isSolid()
	}
	m, isMap := newMap(rows, lines[0].separator != noSeparator)
	return m, isMap && (hasCells || !hasWords)
}

// runsIn returns the stretches of lines that link up. While a map is open, it goes on past empty lines.
func runsIn(lines []line) (runs []run) {
	mayBeRow := func(l line) bool { return l.kind == marks || l.kind == numbers && l.width >= leastSide }
	isText := func(l line) bool { return l.kind > comment }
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
			if goesOn && !slices.ContainsFunc(gap, isText) {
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
	case l.kind < marks || next.kind < marks:
		return false
	case l.isBlank || next.isBlank:
		return l.row().length() == next.row().length() && l.kind == next.kind
	case l.width != next.width:
		return l.kind == marks && next.kind == marks
	case l.kind == numbers && next.kind == numbers:
		return !l.has(blank) || !next.has(blank) // or they are sizes and positions
	}
	return (l.kind != words || l.isMadeOf(next)) && (next.kind != words || next.isMadeOf(l))
}

// isOpen holds if the rows that face each other are no borders, or if an empty line cuts off too few rows for a map.
func isOpen(upper, lower []line, gap int) bool {
	top, last, next := upper[0], upper[len(upper)-1], lower[0]
	hasDots := func(l line) bool { return l.has(floorMark) }
	switch {
	case gap == 1 && min(len(upper), len(lower)) < leastSide && last.width == next.width:
		return true
	case last.kind == numbers || next.kind == numbers || last.isBorder() || next.isBorder():
		return false
	case top.isBorder() && top.width == last.width:
		return last.width == next.width
	}
	// Where the floor is spaces, an empty line may be a row.
	return (top.has(blank) || last.has(blank) || next.has(blank)) && !slices.ContainsFunc(lower, hasDots) && !hasDots(last)
}

// strayRow returns the nearest line to a map, between two indexes, that may be one of its rows.
func (r run) strayRow(lines []line, from, to int) (line, bool) {
	const near = 4 // a line of words and a row, even with an empty line after each
	for distance := range near {
		for _, i := range [...]int{r.from - 1 - distance, r.to + distance} {
			if from <= i && i < to && lines[i].isNearly(lines[r.from:r.to]) {
				return lines[i], true
			}
		}
	}
	return lines[r.from], r.isCutOff
}

// isNearly holds if a line has half a row of a map's marks, and is neither a title nor a rule.
func (l line) isNearly(rows []line) bool {
	first, last := rows[0], rows[len(rows)-1]
	isRule := l.isSolid() && l.width != first.width && l.width != last.width
	if l.kind != marks && l.kind != words || isRule || IsTitle(l.Text) {
		return false
	}
	known := Table{first.row(), rows[len(rows)/2].row(), last.row()}.count()
	if known.hasOnly(ownMarks...) {
		known[wallMark], known[floorMark] = 1, 1
	}
	cells := l.row().trimmed()
	// Words have letters and single spaces of their own.
	hasGaps := strings.Contains(strings.TrimSpace(l.Text), "  ") && known.without(floorMark)[l.row().at(l.width-1)] > 0
	shared := countOf(cells).where(func(mark string) bool {
		return known[mark] > 0 && (l.kind == marks || !isLetter(mark) && (mark != blank || hasGaps))
	})
	return 2*shared.total() >= max(first.row().span(), last.row().span(), leastSide)
}

func (l line) has(mark string) bool { return slices.Contains(l.row().Cells, mark) }

func (l line) isSolid() bool { return len(countOf(l.row().trimmed())) <= 1 }

// isBorder holds if under a third of a row is spaces or dots.
func (l line) isBorder() bool {
	count := countOf(l.row().trimmed())
	others := count.without(blank, floorMark).total()
	return others >= leastSide && 3*others > 2*count.total()
}

func (l line) isMadeOf(other line) bool {
	count := countOf(l.row().Cells)
	return 2*count.only(other.row().Cells...).total() > count.total()
}
