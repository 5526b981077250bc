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
)

var (
	errTooManyPortals = fmt.Errorf("there are more portals than the limit of %d", game.MaxPortals)
	errTooManyLines   = fmt.Errorf("the file passes the limit of %d lines here; split it", maxMapLines)
)

// A repeat is a kind of line, of which only so many can follow one another.
type repeat struct {
	holds   func(line string) bool
	most    int
	tooMany error
}

var repeats = [...]repeat{
	{isPortalLine, game.MaxPortals, errTooManyPortals},
	// A border may add two rows.
	{isDrawn, game.MaxSide + 2, fmt.Errorf("the map passes the limit of %d a side here", game.MaxSide)},
	// Only scripts and recordings may be longer, and they are made of numbers.
	{hasNoDigit, maxMapLines, errTooManyLines},
}

func hasNoDigit(line string) bool { return !strings.ContainsAny(line, "0123456789") }

// checkRepeats stops at the line that passes a limit. It comes before the readers, which go over a whole file many times.
func (s source) checkRepeats() error {
	if prose.IsSource(s.name) {
		return nil
	}
	var counts [len(repeats)]int
	for number, line := range s.rawLines() {
		for i, kind := range repeats {
			counts[i]++
			if !kind.holds(line) {
				counts[i] = 0
			}
			if counts[i] > kind.most {
				return s.errorf(number, "%v", kind.tooMany)
			}
		}
	}
	return nil
}

func (s source) tooManyCases(line int) error {
	return s.errorf(line, "the file passes the limit of %d cases here; split it", maxCases)
}

// An extent is the size of a case's board, as it is known before that is laid out.
type extent struct{ line, rows, cols int }

// checkCells refuses boards that are too large together. One that is too large alone has an error of its own.
func (s source) checkCells(boards []extent) error {
	cells := 0
	for _, board := range boards {
		cells += min(board.rows, game.MaxSide) * min(board.cols, game.MaxSide)
		if cells > maxCells {
			const cause = "the file's %d cases pass the limit of %d million cells here; choose one with --case, or split it"
			return s.errorf(board.line, cause, len(boards), maxCells/1_000_000)
		}
	}
	return nil
}
