package levels

import (
	"fmt"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/prose"
)

// The limits on one file.
const (
	maxFileSize = 64 << 20
	maxCases    = 150_000
	// maxCells is for all the boards that are read at once. A code of a few bytes,
	// or a grid with one long row, can stand for millions of cells.
	maxCells = 100_000_000
	// maxLines bounds the memory that looking for maps takes. Only scripts and recordings may be longer.
	maxLines = 2_000_000
)

var (
	errTooLarge       = fmt.Errorf("the map passes the limit of %d a side here", game.MaxSide)
	errTooManyPortals = fmt.Errorf("there are more portals than the limit of %d", game.MaxPortals)
	errTooManyLines   = fmt.Errorf("the file passes the limit of %d lines here; split it", maxLines)
)

// checkLines stops at a line that is one too many of its kind in a row.
// It comes before the readers, which go over a whole file many times.
func (s source) checkLines() error {
	isCode := prose.IsSource(s.name)
	number, portals, rows, others := 0, 0, 0, 0
	for line := range strings.Lines(s.text) {
		number++
		portals = streak(portals, keyOf(line) == portalKey)
		rows = streak(rows, !isCode && isDrawn(line))
		others = streak(others, !strings.ContainsAny(line, "0123456789"))
		switch {
		case portals > game.MaxPortals:
			return s.errorf(number, "%v", errTooManyPortals)
		case rows > game.MaxSide+2: // a border may add two
			return s.errorf(number, "%v", errTooLarge)
		case others > maxLines:
			return s.errorf(number, "%v", errTooManyLines)
		}
	}
	return nil
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}
