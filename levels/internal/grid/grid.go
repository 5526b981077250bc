// Package grid finds the maps in a text, and says which of their marks are walls.
//
// [Find] takes the rows out of arrays and tables, notes the lines that look alike, and then
// follows each map down through chat, remarks and blank lines. [Grid.Read] redraws one map in
// our own marks, and [Grid.CheckPassedOver] makes sure that no row was left out.
package grid

import "fmt"

// Our own marks, as far as finding a map needs them.
const (
	wallMark   = '#'
	floorMark  = '.'
	appleMark  = '*'
	arrows     = "><^vV"
	startMarks = arrows + "@"
	ownMarks   = "#.,*" + startMarks
)

const digits = "0123456789"

// leastSide keeps pairs of numbers, and the like, from passing for a grid.
const leastSide = 3

// A Grid is one map of a file, as it was typed.
type Grid struct {
	Rows Drawing
	// From and To are the lines that are about this map and no other. To is 0 for the rest of the file.
	From, To int
	// IsInCode holds for an array, around which there are no settings or comments of ours.
	IsInCode bool

	remarks   map[int]string // by line, for every line that is part of the map
	asides    []Row
	names     *names
	isOctile  bool
	isForeign bool // this grid or another in the file has marks that are not ours
}

// Has reports whether a line is part of the map, and returns the remark behind it.
func (g Grid) Has(line int) (remark string, ok bool) {
	remark, ok = g.remarks[line]
	return remark, ok
}

// A Fault is the reason why a text is refused, or a warning.
type Fault struct {
	Line  int
	Cause string
}

func faultf(line int, format string, args ...any) *Fault {
	return &Fault{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// A Search says what is known of a file.
type Search struct {
	// IsOurs holds if the file has one map, in our own marks.
	IsOurs bool
	// IsAnnounced holds if the map starts with the first line.
	IsAnnounced bool
	// IsCode holds for a program, in which only arrays and tables are maps.
	IsCode  bool
	MaxSide int
}

// Find returns the maps among some lines, which it rewrites.
func Find(lines []Row, search Search) ([]Grid, *Fault) {
	f := finder{Search: search, lines: lines, names: &names{}}
	if search.IsOurs {
		return f.grids()
	}
	if octileHeader(lines) > 0 {
		return octile(lines)
	}
	grids, fault := arrays(lines, f.names)
	if fault != nil || len(grids) > 0 {
		return withForeign(grids), fault
	}
	for _, paragraph := range paragraphs(lines) {
		if !search.IsCode {
			unquote(paragraph)
		}
		if !unpack(paragraph, f.names) && !search.IsCode {
			markAlike(paragraph)
		}
	}
	grids, fault = f.grids()
	return withForeign(grids), fault
}

// withForeign makes a mark mean the same in all the grids of a file.
func withForeign(grids []Grid) []Grid {
	isForeign := false
	for _, g := range grids {
		isForeign = isForeign || !g.Rows.isInOwnMarks()
	}
	for i := range grids {
		grids[i].isForeign = isForeign
	}
	return grids
}
