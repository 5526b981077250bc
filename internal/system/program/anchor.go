package program

import (
	"os"
	"path/filepath"
	"slices"
)

// Anchored returns the command with the whole path of each file that it names, so that it runs from any folder.
func (c Command) Anchored() Command {
	anchored := slices.Clone(c)
	for i, word := range c {
		isOnPath := i == 0 && filepath.Base(word) == word
		whole, err := filepath.Abs(word)
		if _, missing := os.Stat(word); missing == nil && err == nil && !isOnPath {
			anchored[i] = whole
		}
	}
	return anchored
}
