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
	switch s.signature() {
	case FormatLevel:
		entries, err = s.only(s.level())
	case formatRecording:
		entries, err = s.only(s.word())
	case formatGoogle:
		return s.codes(o)
	case formatNibbles:
		entries, err = s.only(s.nibbles())
	case formatNsnake:
		entries, err = s.only(s.nsnake())
	case formatCycle:
		entries, err = s.only(s.cycleLevel())
	case formatScript:
		entries, err = s.scripts()
	default:
		return s.unsigned(o)
	}
	return s.choose(o, entries, err)
}

// unsigned reads a text that no line gives away. It is scripts if it has a turn or no map, and otherwise grids.
func (s source) unsigned(o Options) ([]Entry, error) {
	scripts, scriptErr := s.scripts()
	fault, isFault := errors.AsType[*Error](scriptErr)
	isLongerThanAnyMap := isFault && fault.Line > 2*game.MaxSide
	if isLongerThanAnyMap || scriptErr == nil && len(scripts[0].Script.Turns) > 0 {
		return s.choose(o, scripts, scriptErr)
	}
	plain := s.unwrapped()
	maps, err := plain.findMaps()
	isCode := prose.IsSource(s.name)
	switch {
	case err == nil && len(maps) == 0 && !isCode && sizeSetting.MatchString(s.sample()):
		entries, err := s.only(s.level()) // an open board
		return s.choose(o, entries, err)
	case err == nil && len(maps) == 0,
		o.NumbersAreScripts && (scriptErr == nil || isCode || len(maps) == 0 || maps[0].IsNumbers()):
		return s.choose(o, scripts, scriptErr)
	case err != nil:
		return nil, err
	}
	return plain.grids(maps, o)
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
