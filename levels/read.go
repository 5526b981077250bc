package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
	"github.com/snake/snake/levels/internal/prose"
)

func (o Options) readText(name string, r io.Reader) ([]Entry, error) {
	s, err := readSource(name, r)
	if err != nil {
		return nil, err
	}
	if err := s.checkRepeats(); err != nil {
		return nil, err
	}
	entries, err := s.entries(o)
	if err != nil {
		return nil, s.blameDamage(err)
	}
	s.warnOfDamage(entries)
	return entries, nil
}

// chosen returns the indexes of the cases to read, from the first up to the end, if a file has so many.
func (s source) chosen(o Options, cases int) (first, end int, err error) {
	switch {
	case o.Case == 0:
		return 0, cases, nil
	case o.Case < 0 || o.Case > cases:
		return 0, 0, s.errorf(0, "there is no case %d; the file has %s", o.Case, readable.Count(cases, "case"))
	}
	return o.Case - 1, o.Case, nil
}

// choose is for the formats whose cases are all read before they can be counted.
func (s source) choose(o Options, entries []Entry, err error) ([]Entry, error) {
	if err != nil {
		return nil, err
	}
	first, end, err := s.chosen(o, len(entries))
	return entries[first:end], err
}

func (s source) entries(o Options) (entries []Entry, err error) {
	switch s.format() {
	case formatScript:
		return s.scriptsOrGrids(o)
	case formatGoogle:
		return s.codes(o)
	case formatNibbles:
		entries, err = s.only(s.nibbles())
	case formatNsnake:
		entries, err = s.only(s.nsnake())
	case formatCycle:
		entries, err = s.only(s.cycleLevel())
	default:
		entries, err = s.maps(Options{Wall: o.Wall})
	}
	// What looked like another format may have been a title above a script.
	if err != nil && turnLine.MatchString(s.sample()) {
		entries, err = s.scripts()
	}
	return s.choose(o, entries, err)
}

// scriptsOrGrids tries scripts first, as they may have a picture too, and both may be all numbers.
func (s source) scriptsOrGrids(o Options) ([]Entry, error) {
	scripts, scriptErr := s.scripts()
	if scriptErr == nil && scripts[0].Script.Size > 1 || turnLine.MatchString(s.sample()) {
		return s.choose(o, scripts, scriptErr)
	}
	fault, _ := errors.AsType[*Error](scriptErr)
	if fault != nil && fault.Line > 2*game.MaxSide {
		return nil, scriptErr // it has read as scripts for longer than any map is
	}
	if o.NumbersAreScripts && !s.hasDrawing() {
		return s.choose(o, scripts, scriptErr)
	}
	entries, err := s.maps(o)
	if errors.Is(err, errNoMap) {
		return s.choose(o, scripts, scriptErr)
	}
	return entries, err
}

// hasDrawing reports whether a map is left when the lines of numbers are taken away.
func (s source) hasDrawing() bool {
	if prose.IsSource(s.name) {
		return false
	}
	var rest strings.Builder
	for line := range strings.Lines(s.text) {
		if !isAllNumbers(line) {
			rest.WriteString(line)
		}
	}
	s.text = rest.String()
	_, err := s.maps(Options{Case: 1})
	return !errors.Is(err, errNoMap)
}

func isAllNumbers(line string) bool {
	const digits, punctuation = "0123456789", " \t\n,;.+-()[]{}"
	return strings.ContainsAny(line, digits) && strings.Trim(line, digits+punctuation) == ""
}

// only finishes the entry of a file that has no other.
func (s source) only(entry Entry, err error) ([]Entry, error) {
	if err != nil {
		return nil, err
	}
	entry.File, entry.Line = s.name, 1
	if entry.Level.Name == "" && entry.Recording == nil {
		entry.Level.Name = s.title()
	}
	return []Entry{entry}, nil
}

func readSource(name string, r io.Reader) (source, error) {
	s := source{name: name}
	tooLarge := s.errorf(0, "the file is larger than the limit of %d MiB", maxFileSize>>20)
	var data strings.Builder
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > maxFileSize {
				return s, tooLarge
			}
			data.Grow(int(info.Size()))
		}
	}
	limited := &io.LimitedReader{R: r, N: maxFileSize + 1}
	if _, err := io.Copy(&data, asText(limited)); err != nil {
		return s, s.unreadable(err)
	}
	if limited.N == 0 {
		return s, tooLarge
	}
	s.text = tidyText(data.String())
	if at := strings.IndexByte(s.text, 0); at >= 0 {
		return s, s.notText(1 + strings.Count(s.text[:at], "\n"))
	}
	return s, nil
}

func (s source) notText(line int) error {
	return s.errorf(line, "this is not a text file in UTF-8; it has a NUL byte")
}

func (s source) unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", s.name, err)
}

// title is the name of a level whose file gives none.
func (s source) title() string {
	base := filepath.Base(s.name)
	return strings.TrimSuffix(base, filepath.Ext(base))
}

// numberCases tells apart the names of a file's entries, if it has several.
func numberCases(entries []Entry) {
	for i := range entries {
		entries[i].Level.Name += caseName(i, len(entries))
	}
}

// caseName is what follows a level's name, for the case with an index among so many.
func caseName(i, cases int) string { return when(cases > 1, fmt.Sprintf(", case %d", i+1)) }

// format goes by the lines that only one format has. Scripts come in so many
// wrappings that they are whatever is left. It is a first guess: entries has a second.
func (s source) format() Format {
	if prose.IsSource(s.name) {
		return formatScript
	}
	previous := ""
	hasHeader := false
	hasNumbers := false
	for _, line := range s.lines() {
		if isCode(line) && !hasHeader {
			return formatGoogle
		}
		if '0' <= line[0] && line[0] <= '9' {
			previous, hasNumbers = "0", true
			continue
		}
		key, value := splitSetting(line)
		opensMap := key == "map" && (value == "" || isComment(value))
		switch {
		case opensMap, isHeader(previous) && (key != "" || grid.LooksLikeRow(line)):
			return FormatLevel
		case strings.EqualFold(previous, "start") && isNsnakeRow(line):
			return formatNsnake
		case isNibblesRow(line):
			return formatNibbles
		case isGridRow(line) && (previous == "0" || previous != "" && isGridRow(previous)):
			return formatCycle
		}
		hasHeader = hasHeader || isHeader(line)
		if !isComment(line) || !isHeader(previous) {
			previous = line
		}
	}
	if hasHeader && !hasNumbers {
		return FormatLevel
	}
	if len(s.text) < 32 && sizePattern.MatchString(s.text) && codeSize.MatchString(strings.TrimSpace(s.text)) {
		return formatGoogle // a code with no items
	}
	return formatScript
}
