// Package grid finds the maps in a text, and says which of their marks are walls.
//
// [Find] turns the text into rows of cells: those of its arrays, or else of a table, or else its
// characters. A map is a run of such rows. [Map.Read] redraws one in our own marks.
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
	wallMark  = '#'
	floorMark = '.'
	appleMark = '*'
	arrows    = "><^vV"
	ownMarks  = "#.,*@ \t" + arrows
)

// leastSide keeps pairs of numbers, and the like, from passing for a map.
const leastSide = 3

// A Map is one map of a file, as it was typed.
type Map struct {
	Rows Drawing
	// First and Last are its lines, headings included.
	First, Last int
	// IsInCode holds for an array or a string, around which there are no settings of ours.
	IsInCode bool
	// Fault, unless it is nil, is why the map cannot be read, whatever its walls.
	Fault *Fault

	file    *file
	isTable bool
	hasSize bool // a line of numbers stands above it
}

// A file is what its maps have in common.
type file struct {
	legend
	isOctile  bool
	isSokoban bool
	width     int // as JSON states it, for an array that has all the rows in one
}

// A Fault is the reason why a text is refused.
type Fault struct {
	Line  int
	Cause string
}

func faultf(line int, format string, args ...any) *Fault {
	return &Fault{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// Find returns the maps of a text that is in no named format. In source code, only arrays and strings hold any.
func Find(text string, isCode bool) (maps []Map) {
	f := &file{isOctile: strings.HasPrefix(strings.TrimSpace(text), "type octile")}
	isJSON := json.Valid([]byte(text))
	if isJSON {
		var stated struct{ Width int }
		_ = json.Unmarshal([]byte(text), &stated) // it need not have one
		f.width = stated.Width
		maps = f.inArrays(jsonTokens(text))
	} else if strings.ContainsAny(text, "[{(\"'`") {
		maps = f.inArrays(codeTokens(text))
	}
	if len(maps) == 0 && !isCode && !isJSON {
		maps = f.inText(RowsOf(text, 1))
	}
	if f.isOctile && len(maps) == 1 && !strings.Contains(text, fmt.Sprintf("height %d", len(maps[0].Rows))) {
		maps[0].Fault = faultf(maps[0].Last, "the map ends after %d rows, which is not its height", len(maps[0].Rows))
	}
	f.isSokoban = slices.ContainsFunc(maps, func(m Map) bool { return m.Rows.LineWith('$') != 0 })
	return maps
}

// FindDrawn returns the maps that have a character for each cell.
func FindDrawn(rows Drawing) []Map { return new(file).mapsIn(rows, drawnLines(rows), false) }

// inText goes by the first separator that makes a map.
func (f *file) inText(rows Drawing) []Map {
	alike := 0
	for i, r := range rows {
		alike++
		if i == 0 || r.Text == "" || len(r.Text) != len(rows[i-1].Text) {
			alike = 1
		}
		if alike > mostRows {
			return f.tooTall(r.Line)
		}
	}
	for _, separator := range "\t;,| " {
		if rows.LineWith(separator) == 0 {
			continue
		}
		maps := f.mapsIn(rows, f.tableLines(rows, separator), true)
		if len(maps) > 0 && (separator != ' ' || len(countOf(maps[0].Rows)) > 1) {
			return maps
		}
	}
	return f.mapsIn(rows, drawnLines(rows), false)
}

// RemarkOn returns the remark, if any, on one of the map's lines.
func (m Map) RemarkOn(line Row) string {
	if m.isTable {
		return ""
	}
	_, remark := CutRemark(line.Text)
	return remark
}

// mostRows allows for a maze of lines, which shrinks when it is read.
const mostRows = 2*game.MaxSide + 2

// tooTall spares reading on, in a file of millions of rows.
func (f *file) tooTall(line int) []Map {
	fault := faultf(line, "the map has passed the limit of %d a side here", game.MaxSide)
	return []Map{{First: line, Last: line, IsInCode: true, Fault: fault, file: f}}
}
