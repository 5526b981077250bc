package grid

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// A mark is the character of a cell. A string holds some cells, or a set of marks.
const (
	blanks   = " \t"
	arrows   = "><^vV"
	ownMarks = "#.,*@" + arrows + blanks
)

// where keeps the cells whose marks pass a test.
func where(cells string, holds func(mark rune) bool) string {
	return strings.Map(func(mark rune) rune {
		if holds(mark) {
			return mark
		}
		return -1
	}, cells)
}

func only(cells, marks string) string {
	return where(cells, func(mark rune) bool { return strings.ContainsRune(marks, mark) })
}

func except(cells, marks string) string {
	return where(cells, func(mark rune) bool { return !strings.ContainsRune(marks, mark) })
}

func count(cells string) int { return utf8.RuneCountInString(cells) }

// share is how many of some cells have one of some marks, from 0 to 1.
func share(cells, marks string) float64 {
	return float64(count(only(cells, marks))) / float64(max(count(cells), 1))
}

// first returns up to so many of some marks.
func first(n int, marks string) string { return string([]rune(marks)[:min(n, count(marks))]) }

// tally returns the marks of some cells, with the commonest first, and how often each stands.
func tally(cells string) (marks string, times map[rune]int) {
	times = map[rune]int{}
	for _, mark := range cells {
		times[mark]++
	}
	commonestFirst := func(a, b rune) int { return cmp.Or(times[b]-times[a], cmp.Compare(a, b)) }
	return string(slices.SortedFunc(maps.Keys(times), commonestFirst)), times
}

func marksOf(cells string) string {
	marks, _ := tally(cells)
	return marks
}

func isBoxLine(mark rune) bool { return '─' <= mark && mark <= '╿' }
func isLine(mark rune) bool    { return isBoxLine(mark) || strings.ContainsRune("+-|_", mark) }
