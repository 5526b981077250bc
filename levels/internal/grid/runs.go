package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/internal/system/readable"
)

// MendOrMark is the advice for a line that may or may not be a row.
const MendOrMark = `mend the map, or start with ";" what is no part of it`

// A run is the lines from one index up to another, which may be a map.
type run struct {
	from, to int
	isCutOff bool // only words keep it from the open map above
}

// mapsIn returns the runs that are maps. The rows are the lines as they were typed.
func (f *file) mapsIn(rows Drawing, lines []line, isTable bool) (maps []Map) {
	var taken []run
	for _, r := range runsIn(lines) {
		m, isMap := f.mapOf(lines[r.from:r.to], isTable)
		if isMap {
			m.hasSize = r.from > 0 && lines[r.from-1].kind == numbers
			maps = append(maps, m)
			taken = append(taken, r)
		}
	}
	taken = slices.Concat([]run{{}}, taken, []run{{from: len(lines)}})
	for n := range maps {
		if i, ok := taken[n+1].strayRow(lines, taken[n].to, taken[n+2].from); ok {
			const cause = "%s looks like a row, but it has words, or is cut off from the map; %s"
			maps[n].Fault = faultf(rows[i].Line, cause, readable.Quote(rows[i].trimmed()), MendOrMark)
		}
	}
	return maps
}

// strayRow returns the nearest line to a map, between two indexes, that may be one of its rows.
func (r run) strayRow(lines []line, from, to int) (int, bool) {
	const near = 4 // a line of words and a row, even with a blank line after each
	for distance := range near {
		for _, i := range [...]int{r.from - 1 - distance, r.to + distance} {
			if from <= i && i < to && lines[i].isNearly(lines[r.from:r.to]) {
				return i, true
			}
		}
	}
	return r.from, r.isCutOff
}

// runsIn returns the stretches of lines that link up. While a map is open, it goes on past blank lines.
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
	case l.isBlank() || next.isBlank():
		return utf8.RuneCountInString(l.Text) == utf8.RuneCountInString(next.Text) && max(l.kind, next.kind) == marks
	case l.width != next.width:
		return max(l.kind, next.kind) == marks
	case l.kind == numbers && next.kind == numbers:
		return !strings.Contains(l.Text, " ") || !strings.Contains(next.Text, " ") // or they are sizes and positions
	}
	return (l.kind != words || l.isMadeOf(next)) && (next.kind != words || next.isMadeOf(l))
}

// isOpen holds if the rows that face each other are no borders, or if a blank line cuts off too few rows for a map.
func isOpen(upper, lower []line, gap int) bool {
	top, last, next := upper[0], upper[len(upper)-1], lower[0]
	hasDots := func(l line) bool { return strings.ContainsRune(l.Text, floorMark) }
	switch {
	case gap == 1 && min(len(upper), len(lower)) < leastSide && last.width == next.width:
		return true
	case last.kind == numbers || next.kind == numbers || last.isBorder() || next.isBorder():
		return false
	case top.isBorder() && top.width == last.width:
		return last.width == next.width
	}
	// Where the floor is spaces, a blank line may be a row.
	return strings.Contains(top.Text+last.Text+next.Text, " ") && !slices.ContainsFunc(lower, hasDots) && !hasDots(last)
}

// isBorder holds if under a third of a row is spaces or dots.
func (l line) isBorder() bool {
	others := utf8.RuneCountInString(without(l.Text, " \t."))
	return others >= leastSide && 3*others > 2*l.span()
}

func (l line) isSolid() bool { return len(countOf(Drawing{{Text: l.trimmed()}})) <= 1 }

func (l line) isMadeOf(other line) bool {
	count := countOf(Drawing{l.Row})
	return 2*count.sum(count.those(among(other.Text))) > count.total()
}

// isNearly holds if a line has half a row of a map's marks, and is neither a title nor a rule.
func (l line) isNearly(rows []line) bool {
	first, last, text := rows[0], rows[len(rows)-1], l.trimmed()
	isRule := l.isSolid() && l.width != first.width && l.width != last.width
	if l.kind != marks && l.kind != words || isRule || IsTitle(text) {
		return false
	}
	known := first.Text + rows[len(rows)/2].Text + last.Text
	if hasOnly(known, ownMarks) {
		known += "#."
	}
	// Words have letters and spaces of their own.
	hasGaps := strings.Contains(text, "  ") && strings.TrimRight(text, without(known, ".")) != text
	count := countOf(Drawing{{Text: text}})
	share := count.sum(count.those(func(mark rune) bool {
		return among(known)(mark) && (l.kind == marks || !unicode.IsLetter(mark) && (mark != ' ' || hasGaps))
	}))
	return 2*share >= max(first.span(), last.span(), leastSide)
}

var title = regexp.MustCompile(`^\s*(?:#+ [^#]*\pL[^#]* #+|#{1,3}(?: [^#]*)?\pL[^#]*)\s*$`)

// IsTitle reports whether a line is words that # sets off.
func IsTitle(text string) bool { return title.MatchString(text) && !strings.Contains(text, "..") }

// mapOf returns false for a run that is too small, a boxed title, or too varied, as measurements are.
func (f *file) mapOf(lines []line, isTable bool) (Map, bool) {
	var rows Drawing
	hasWords, hasCells := false, false
	for _, l := range lines {
		if l.kind != comment {
			rows = append(rows, l.Row)
		}
		hasWords = hasWords || l.kind == words
		hasCells = hasCells || l.kind != words && !l.isSolid()
	}
	m := Map{First: lines[0].Line, Last: lines[len(lines)-1].Line, file: f, isTable: isTable}
	m.Rows = f.tidy(rows, isTable)
	if len(m.Rows) == 0 || hasWords && !hasCells {
		return m, false
	}
	count := countOf(m.Rows)
	hasStart := count.sum(arrows+"@") == 1
	hasDottedRows := len(m.Rows) > 1 && count[floorMark] > 0
	isOurs := !isTable && count.hasOnly(ownMarks) && count.sum("#.") > 1 && (hasStart || hasDottedRows)
	kinds := utf8.RuneCountInString(count.those(func(mark rune) bool { return !isBoxLine(mark) }))
	isVaried := kinds > 4+count.total()/4
	isRejectedTable := !isTable && count[','] > len(rows) && count[',']%len(rows) == 0
	return m, isOurs || min(len(m.Rows), m.Rows.Width()) >= leastSide && !isVaried && !isRejectedTable
}
