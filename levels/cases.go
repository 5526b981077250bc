package levels

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A part is one case of a file. It costs little until it is read.
type part struct {
	line       int
	rows, cols int // of its board, if reading lays that out
	read       func() (Entry, error)
}

// whole is for the formats that have one case in a file.
func whole(read func() (Entry, error)) []part { return []part{{line: 1, read: read}} }

// pick reads the case that is asked for, or all. One with no name gets the file's.
func (s source) pick(o Options, parts []part) (entries []Entry, err error) {
	first, end := 0, len(parts)
	switch {
	case len(parts) > maxCases:
		return nil, s.errorf(parts[maxCases].line, "the file passes the limit of %d cases here; split it", maxCases)
	case o.Case < 0 || o.Case > len(parts):
		return nil, s.errorf(0, "there is no case %d; the file has %s", o.Case, readable.Count(len(parts), "case"))
	case o.Case > 0:
		first, end = o.Case-1, o.Case
	}
	if err := s.checkCells(parts[first:end]); err != nil {
		return nil, err
	}
	entries = make([]Entry, 0, end-first)
	for i := first; i < end; i++ {
		entry, err := parts[i].read()
		if err != nil {
			return nil, err
		}
		entry.File, entry.Line = s.name, parts[i].line
		if entry.Level.Name == "" && entry.Recording == nil {
			entry.Level.Name = s.title() + when(len(parts) > 1, fmt.Sprintf(", case %d", i+1))
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// checkCells refuses boards that are too large together. One that is too large alone has an error of its own.
func (s source) checkCells(parts []part) error {
	cells := 0
	for _, p := range parts {
		cells += min(p.rows, game.MaxSide) * min(p.cols, game.MaxSide)
		if cells > maxCells {
			const cause = "the file's %d cases pass the limit of %d million cells here; choose one with --case, or split it"
			return s.errorf(p.line, cause, len(parts), maxCells/1_000_000)
		}
	}
	return nil
}

func (s source) title() string {
	base := filepath.Base(s.name)
	return strings.TrimSuffix(base, filepath.Ext(base))
}
