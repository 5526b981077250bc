package levels

import (
	"io"
	"os"
)

// Options say how to read a file that leaves room for doubt. With none, the reader decides, and says what it assumed.
type Options struct {
	// Case, unless it is 0, is the one entry to return, from 1. The others then cost next to nothing.
	Case int
	// Wall is the marks that are walls in a grid of no named format.
	Wall string
	// Invert swaps a picture's floor and walls.
	Invert bool
	// Rows and Cols, unless they are 0, are the board to which a picture is scaled.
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
func (o Options) Read(name string, r io.Reader) ([]Entry, error) { return o.readText(name, r) }
