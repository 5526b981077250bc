// Package grid finds the maps in a text, and says which of their marks are walls.
//
// [Find] turns arrays, sheets and drawings alike into rows that have one character for each cell.
// A map is a run of those, without its headings and margins. [Map.Read] redraws it in our own marks.
package grid

import (
	"fmt"
	"strings"

	"github.com/snake/snake/game"
)

const (
	leastSide = 3 // keeps pairs of numbers, and the like, from passing for a map
	// These allow for a maze of lines, which shrinks when it is read.
	mostRows = 2*game.MaxSide + 2
	mostCols = 4*game.MaxSide + 2
)

// A Map is one map of a file, in the marks in which it was typed.
type Map struct {
	Rows Table
	// First and Last are its lines, headings included.
	First, Last int
	// IsInCode holds for an array or a string, around which there are no settings of ours.
	IsInCode bool
	// Fault, unless it is nil, is why the map cannot be read, whatever its walls.
	Fault *Fault

	legend              legend // nil for a drawing
	marks               string // with the commonest first
	times               map[rune]int
	hasSize             bool // a line of numbers stands above it
	isOctile, isSokoban bool
}

// A Fault is the reason why a text is refused.
type Fault struct {
	Line  int
	Cause string
}

func faultf(line int, format string, args ...any) *Fault {
	return &Fault{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// newMap returns false for rows that are too few or too short, or too varied, as measurements are.
func newMap(typed Table, g legend) (Map, bool) {
	m := Map{First: typed[0].Number, Last: typed[len(typed)-1].Number, legend: g}
	m.Rows = typed.withoutHeadings(m.IsSheet()).Tidy(m.IsSheet())
	if m.Rows == nil {
		return m, false
	}
	if m.Rows.hasNeighbour() {
		m.Fault = faultf(m.First, `something stands beside the map; take it off, put a second map below, or put "map:" above what is all one`)
	}
	if m.IsSheet() {
		m.Rows = m.Rows.Edited(strings.NewReplacer(" ", ".").Replace)
	}
	m.marks, m.times = tally(m.Rows.cells())
	// A drawing in our own marks may be of any size.
	isOurs := !m.IsSheet() && except(m.marks, ownMarks) == "" && m.count("#.") > 1
	if isOurs && (m.count(arrows+"@") == 1 || len(m.Rows) > 1 && m.count(".") > 0) {
		return m, true
	}
	isVaried := len(m.times)-count(where(m.marks, isBoxLine)) > min(4+m.count(m.marks)/4, mostEach/2)
	isNarrowSheet := !m.IsSheet() && m.count(",") > len(typed) && m.count(",")%len(typed) == 0
	return m, min(len(m.Rows), m.Rows.Width()) >= leastSide && m.Rows.Usual(Line.Length) > 1 && !isVaried && !isNarrowSheet
}

// IsSheet reports whether a map's cells have separators.
func (m Map) IsSheet() bool { return m.legend != nil }

// IsNumbers reports whether a map has nothing else.
func (m Map) IsNumbers() bool { return except(m.marks, " .,"+where(m.marks, isNumber)) == "" }
