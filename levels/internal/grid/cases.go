package grid

import (
	"slices"
	"strings"
	"unicode"
)

// A span is some rows, by the indexes of the first and the last.
type span struct{ first, last int }

func (s span) height() int { return s.last - s.first + 1 }

// runAt returns the rows that follow each other from one on, with nothing between them.
func (f finder) runAt(first int) span {
	last := first
	for last+1 < len(f.lines) && !f.lines[last+1].isBlank() && Drawing(f.lines[last:last+1]).takes(f.lines[last+1]) {
		last++
	}
	return span{first, last}
}

// areApart tells a second map from the rest of one that has a blank line or words in it.
func (f finder) areApart(above, below span) bool {
	if above.height() < 2 || below.height() < 2 || f.lines[above.last-1].isBlank() {
		return false
	}
	gap := Drawing(f.lines[above.last+1 : below.first])
	words := gap.drawn()
	top, bottom := f.lines[above.first], f.lines[above.last]
	next := f.lines[below.first]
	isTall := min(above.height(), below.height()) >= leastSide
	switch {
	case isTall && isSolid(top) && isSolid(bottom) && isSolid(next):
		return true
	case len(words) > 0 && len(words) < len(gap):
		return true
	case len(words) > 0: // each has its size or its number
		return isTall && above.first > 0 && hasDigit(f.lines[above.first-1]) && slices.ContainsFunc(words, hasDigit)
	case isSolid(top) && !isSolid(bottom) && bottom.Width() == next.Width() && !isSolid(next):
		return false // the border is not closed yet
	}
	// Where floor is spaces, a blank line may be a row of it.
	rows := Drawing(f.lines[above.first : above.last+1])
	hasSpaces := slices.ContainsFunc(rows, func(r Row) bool { return strings.Contains(r.trimmed(), " ") })
	return !hasSpaces || isEdge(bottom) && isEdge(next)
}

func hasDigit(r Row) bool { return strings.ContainsFunc(r.Text, unicode.IsDigit) }

// isSolid holds for a row of one mark, which is not our floor.
func isSolid(r Row) bool {
	marks := slices.Compact([]rune(r.trimmed()))
	return len(marks) == 1 && marks[0] != floorMark
}

// isEdge holds for a row with a stretch of wall, such as the top or the bottom of a map has.
func isEdge(r Row) bool {
	text := r.trimmed()
	if text == "" {
		return false
	}
	first := string([]rune(text)[0])
	return strings.Contains(text, strings.Repeat(first, 3)) || strings.ContainsAny(text, "-─━═")
}

// boundary returns the first line that is about the lower of two maps. What hangs on the upper one is its own.
func (f finder) boundary(above, below span) int {
	gap := f.lines[above.last+1 : below.first]
	return f.lines[above.last+1+max(slices.IndexFunc(gap, Row.isBlank), 0)].Line
}
