package levels

import (
	"bytes"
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
	head, whole, err := peek(r)
	if err != nil {
		return nil, source{name: name}.unreadable(err)
	}
	kind := pictureKind(head)
	if kind == "" {
		return o.readText(name, whole)
	}
	return o.readPicture(source{name: name}, kind, whole)
}

// peek returns the first bytes of a stream, and a reader of all of it. A file stays one, so that its size is known.
func peek(r io.Reader) (head []byte, whole io.Reader, err error) {
	head, err = io.ReadAll(io.LimitReader(r, signatureSize))
	if len(head) < signatureSize {
		return head, bytes.NewReader(head), err
	}
	whole = io.MultiReader(bytes.NewReader(head), r)
	file, isFile := r.(fs.File)
	if isFile {
		whole = peekedFile{file, whole}
	}
	return head, whole, err
}

type peekedFile struct {
	fs.File
	whole io.Reader
}

func (f peekedFile) Read(p []byte) (int, error) { return f.whole.Read(p) }
