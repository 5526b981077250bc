package levels

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Options say how to read a file that leaves room for doubt. With none, the reader decides, and says what it assumed.
type Options struct {
	// Case, unless it is 0, is the one entry to return, from 1. The others then cost next to nothing.
	Case int
	// NumbersAreScripts keeps numbers, and source code, from being read as a grid if they are no valid script.
	NumbersAreScripts bool
	// Wall is the marks that are walls in a grid of no named format.
	Wall string
	// Invert swaps a picture's floor and walls.
	Invert bool
	// Rows and Cols, unless they are 0, are the board of a mosaic.
	Rows, Cols int
}

// Load reads the file at a path. Without an error, there is at least one entry.
func Load(path string) ([]Entry, error) { return Options{}.Load(path) }

// Read is like [Load] for a stream. The name is used in errors, and for a level that has none.
func Read(name string, r io.Reader) ([]Entry, error) { return Options{}.Read(name, r) }

// Load is the function [Load], with options.
func (o Options) Load(path string) ([]Entry, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, source{name: path}.unreadable(err)
	}
	defer file.Close()
	return o.Read(path, file)
}

// Read is the function [Read], with options.
func (o Options) Read(name string, r io.Reader) ([]Entry, error) {
	s := source{name: name}
	data, err := s.readAll(r, maxFileSize)
	if err != nil {
		return nil, err
	}
	if kind := pictureKind(data); kind != "" {
		return s.pick(o, whole(func() (Entry, error) { return s.picture(o, kind, data) }))
	}
	if s, err = newSource(name, data); err != nil {
		return nil, err
	}
	parts, err := s.parts(o)
	var entries []Entry
	if err == nil {
		entries, err = s.pick(o, parts)
	}
	return entries, s.noteDamage(entries, err)
}

// readAll refuses what is too large, and does so unread if its size is known.
func (s source) readAll(r io.Reader, limit int64) ([]byte, error) {
	tooLarge := s.errorf(0, "the file is larger than the limit of %d MiB", limit>>20)
	if file, isFile := r.(fs.File); isFile {
		if info, err := file.Stat(); err == nil && info.Size() > limit {
			return nil, tooLarge
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, s.unreadable(err)
	}
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, nil
}

func (s source) unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", s.name, err)
}
