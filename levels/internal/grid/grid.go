// Package grid finds the maps in a text, and says which of their marks are walls.
//
// [Find] makes a [Table] of each map: of the values of an array, or else of a run of lines whose
// cells a separator parts, or else of their characters. [Map.Read] redraws one in our own marks.
package grid

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// Our own marks, as far as reading a map needs them.
const (
	wallMark  = "#"
	floorMark = "."
	appleMark = "*"
	arrows    = "><^vV"
)

var ownMarks = each("#.,*@ \t" + arrows)

const (
	leastSide = 3 // keeps pairs of numbers, and the like, from passing for a map
	// These allow for a maze of lines, which shrinks when it is read.
	mostRows = 2*game.MaxSide + 2
	mostCols = 4*game.MaxSide + 2
)

// A Map is one map of a file, as it was typed.
type Map struct {
	Rows Table
	// First and Last are its lines, headings included.
	First, Last int
	// IsInCode holds for an array or a string, around which there are no settings of ours.
	IsInCode bool
	IsSheet  bool // its cells have separators
	// Fault, unless it is nil, is why the map cannot be read, whatever its walls.
	Fault *Fault

	count               tally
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

// tooLarge stands for all the maps of a file, to spare reading on through millions of rows.
func tooLarge(line int) []Map {
	fault := faultf(line, "the map has passed the limit of %d a side here", game.MaxSide)
	return []Map{{First: line, IsInCode: true, Fault: fault}}
}

// Find returns the maps of a text that is in no named format. In source code, only arrays and strings hold any.
func Find(text string, isCode bool) (maps []Map) {
	isJSON := json.Valid([]byte(text))
	if isJSON {
		var stated struct{ Width int }
		_ = json.Unmarshal([]byte(text), &stated) // it need not have one
		maps = inArrays(jsonTokens(text), stated.Width)
	} else if strings.ContainsAny(text, "[{(\"'`") {
		maps = inArrays(codeTokens(text), 0)
	}
	if len(maps) == 0 && !isCode && !isJSON {
		maps = inLines(Lines(text, 1))
	}
	isSokoban := slices.ContainsFunc(maps, func(m Map) bool { return m.count["$"] > 0 })
	for i := range maps {
		m := &maps[i]
		m.isSokoban, m.isOctile = isSokoban, strings.HasPrefix(strings.TrimSpace(text), "type octile")
		if m.isOctile && len(maps) == 1 && !strings.Contains(text, fmt.Sprintf("height %d", len(m.Rows))) {
			m.Fault = faultf(m.Last, "the map ends after %d rows, which is not its height", len(m.Rows))
		}
	}
	return maps
}

// FindDrawn returns the maps that have a character for each cell.
func FindDrawn(lines []Line) []Map { return mapsIn(lines, noSeparator) }

// inLines goes by the first separator that makes a map.
func inLines(lines []Line) []Map {
	for _, separator := range "\t;,| " {
		if !slices.ContainsFunc(lines, func(l Line) bool { return strings.ContainsRune(l.Text, separator) }) {
			continue
		}
		// Spaces between marks of one kind are floor.
		if maps := mapsIn(lines, separator); len(maps) > 0 && (separator != ' ' || len(maps[0].count) != 1) {
			return maps
		}
	}
	return FindDrawn(lines)
}

// newMap returns false for rows that are too few or too short, or too varied, as measurements are.
func newMap(rows Table, isSheet bool) (Map, bool) {
	m := Map{First: rows[0].Line, Last: rows[len(rows)-1].Line, IsSheet: isSheet}
	if rows = rows.withoutHeadings(isSheet); isSheet {
		m.Rows = rows.tidySheet()
	} else {
		m.Rows = rows.Tidy(0)
	}
	m.count = m.Rows.count()
	if !isSheet && m.Rows.hasTwoMaps() {
		m.Fault = faultf(m.First, `something stands beside the map; put a second map below it, ";" before a note, or "map:" above what is all one`)
	}
	hasStart := m.count.only(each(arrows+"@")...).total() == 1
	hasDottedRows := len(m.Rows) > 1 && m.count[floorMark] > 0
	isOurs := !isSheet && m.count.hasOnly(ownMarks...) && m.count[wallMark]+m.count[floorMark] > 1 && (hasStart || hasDottedRows)
	isVaried := len(m.count)-len(m.count.where(isBoxLine)) > 4+m.count.total()/4
	isNarrowSheet := !isSheet && m.count[","] > len(rows) && m.count[","]%len(rows) == 0
	return m, isOurs || min(len(m.Rows), m.Rows.Width()) >= leastSide && !isVaried && !isNarrowSheet
}

// IsNumbers reports whether a map has nothing else.
func (m Map) IsNumbers() bool {
	return m.count.hasOnly(append(m.count.where(isNumber).marks(), blank, floorMark, ",")...)
}
