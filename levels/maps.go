package levels

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/grid"
	"github.com/snake/snake/levels/internal/prose"
)

// maxMapLines bounds the memory that looking for maps takes.
const maxMapLines = 2_000_000

// errNoMap is for a text that does not claim to be a level, and has no board.
var errNoMap = errors.New("there is no map")

var sizeLine = regexp.MustCompile(`(?im)^\s*size *[:=] *\d+ *[x×] *\d`)

// maps reads a level, a recording, or the grids of a file with no header.
func (s source) maps(o Options) (entries []Entry, err error) {
	r := levelReader{source: s, version: version, wall: o.Wall}
	search := grid.Search{IsCode: prose.IsSource(s.name), MaxSide: game.MaxSide}
	r.Format = formatGrid
	if !search.IsCode {
		if err := r.skim(); err != nil {
			return nil, err
		}
	}
	search.IsAnnounced = r.mapLine != 0
	search.IsOurs = r.hasHeader || search.IsAnnounced || r.Recording != nil
	lines, err := r.mapLines()
	if err != nil {
		return nil, err
	}
	grids, fault := grid.Find(lines, search)
	if fault != nil {
		return nil, s.errorOf(fault)
	}
	if len(grids) == 0 {
		if !search.IsOurs && (search.IsCode || !sizeLine.MatchString(s.sample())) {
			return nil, errNoMap
		}
		grids = make([]grid.Grid, 1) // an open board
	} else if !search.IsOurs {
		r.Format = formatGrid
	}
	return r.cases(grids, o)
}

// mapLines returns the lines in which a map may be: below any line "map:", and above the moves.
func (r *levelReader) mapLines() ([]grid.Row, error) {
	// Growing by steps would take three times the memory.
	lines := make([]grid.Row, 0, min(strings.Count(r.text, "\n")+1, maxMapLines))
	for number, line := range r.rawLines() {
		key, _ := splitSetting(line)
		switch {
		case number <= r.mapLine:
			continue
		case key == "moves" && r.Recording != nil:
			return lines, nil
		case len(lines) == maxMapLines:
			return nil, r.errorf(number, "%v", errTooManyLines)
		}
		// An emoji may have a selector behind it, which is no cell.
		line = strings.ReplaceAll(withoutFence(line), "\ufe0f", "")
		lines = append(lines, grid.Row{Text: line, Line: number, IsSetting: key != ""})
	}
	return lines, nil
}

// cases reads the grids that are asked for, each with the settings and comments beside it.
func (r levelReader) cases(grids []grid.Grid, o Options) (entries []Entry, err error) {
	if len(grids) > maxCases {
		return nil, r.tooManyCases(grids[maxCases].Rows[0].Line)
	}
	first, end, err := r.chosen(o, len(grids))
	if err != nil {
		return nil, err
	}
	if err := r.checkCells(gridExtents(grids[first:end])); err != nil {
		return nil, err
	}
	var lines []string
	if len(grids) > 1 {
		lines = slices.Collect(strings.Lines(r.text))
	}
	for i := first; i < end; i++ {
		r.grid = grids[i]
		entry, err := r.readCase(lines)
		if err != nil {
			return nil, err
		}
		entry.File, entry.Line = r.name, 1
		if len(grids) > 1 {
			entry.Line = r.grid.Rows[0].Line
		}
		if entry.Level.Name == "" && entry.Recording == nil {
			entry.Level.Name = r.title() + caseName(i, len(grids))
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// gridExtents goes by each grid's longest row, as the others are filled up to that.
func gridExtents(grids []grid.Grid) []extent {
	boards := make([]extent, len(grids))
	for i, g := range grids {
		board := &boards[i]
		for _, row := range g.Rows {
			board.line = cmp.Or(board.line, row.Line)
			board.rows++
			board.cols = max(board.cols, utf8.RuneCountInString(row.Text))
		}
	}
	return boards
}

// readCase takes the lines of a file with several grids, or else none.
func (r levelReader) readCase(lines []string) (Entry, error) {
	if r.grid.IsInCode {
		line := r.grid.Rows[0].Line
		if err := r.drawGrid(line); err != nil {
			return Entry{}, err
		}
		return r.Entry, r.checkPlayable(r.Level, line)
	}
	from := max(r.grid.From, 1)
	if r.grid.To != 0 {
		lines = lines[:r.grid.To]
	}
	if lines != nil {
		r.text = strings.Join(lines[from-1:], "")
	}
	return r.entry(from)
}

// drawGrid puts the reader's grid into its entry.
func (r *levelReader) drawGrid(mapLine int) error {
	if r.Format != formatGrid {
		return r.draw(&r.Entry, r.grid.Rows.Tidy(r.margin), mapLine)
	}
	reading, fault := r.grid.Read(r.margin, r.wall)
	if fault != nil {
		return r.errorOf(fault)
	}
	for _, warning := range reading.Warnings {
		r.warn(r.errorOf(warning))
	}
	r.Assumed = reading.Assumed
	return r.draw(&r.Entry, reading.Rows, mapLine)
}

func (s source) errorOf(fault *grid.Fault) *Error { return s.errorf(fault.Line, "%s", fault.Cause) }
