package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/levels/internal/prose"
)

const (
	maxFileSize = 64 << 20
	maxCases    = 150_000 // in one file
)

func (o Options) readText(name string, r io.Reader) ([]Entry, error) {
	s, err := readSource(name, r)
	if err != nil {
		return nil, err
	}
	entries, err := s.entries()
	if err != nil {
		return nil, s.blameDamage(err)
	}
	s.warnOfDamage(entries)
	switch {
	case o.Case == 0:
		return entries, nil
	case o.Case > len(entries):
		return nil, s.errorf(0, "there is no case %d; the file has %s", o.Case, plain.Count(len(entries), "case"))
	}
	return entries[o.Case-1 : o.Case], nil
}

func (s source) entries() (_ []Entry, err error) {
	var entry Entry
	switch s.format() {
	case formatScript:
		entries, scriptErr := s.scripts()
		if scriptErr == nil || !s.isBareLevel() {
			return entries, scriptErr
		}
		entry, err = s.ownFormat()
	case formatGoogle:
		return s.codes()
	case formatNibbles:
		entry, err = s.nibbles()
	case formatNsnake:
		entry, err = s.nsnake()
	case formatCycle:
		entry, err = s.cycleLevel()
	default:
		entry, err = s.ownFormat()
	}
	if err != nil {
		// What looked like another format may have been a title above a script.
		if turnLine.MatchString(s.sample()) {
			return s.scripts()
		}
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

func (s source) tooManyCases(line int) error {
	return s.errorf(line, "the file passes the limit of %d cases here; split it", maxCases)
}

// numberCases tells apart the names of a file's entries, if it has several.
func numberCases(entries []Entry) {
	for i := 0; i < len(entries) && len(entries) > 1; i++ {
		entries[i].Level.Name += fmt.Sprintf(", case %d", i+1)
	}
}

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
		switch {
		case key == "map" && (value == "" || isComment(value)), isHeader(previous) && (key != "" || looksLikeRow(line)):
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

var sizeLine = regexp.MustCompile(`(?im)^\s*size *[:=] *\d+ *[x×] *\d`)

// isBareLevel holds for a map or a size with no header. A script may have a picture too, so it is tried first.
func (s source) isBareLevel() bool {
	return !prose.IsSource(s.name) && (s.findMap() != 0 || sizeLine.MatchString(s.sample())) && !turnLine.MatchString(s.sample())
}
