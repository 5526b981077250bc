package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// Command returns the command line that shows this game again.
func (w *Watching) Command() string {
	first := w.Rounds[0]
	words := slices.Concat([]string{"snake", "autopilot"}, first.Plan.levelArguments())
	if len(w.Drivers) > 1 {
		words = append(words, "--race")
	}
	var names []string
	for _, driver := range w.Drivers {
		if driver.choice.IsProgram() {
			words = append(words, "--program", readable.ShellLine(driver.choice.Command))
		} else if name := driver.Seat().Name; name != pilots.Default {
			names = append(names, string(name))
		}
	}
	if len(names) > 0 {
		words = append(words, "--pilot", strings.Join(names, ","))
	}
	if !first.Plan.IsPuzzle() && first.Plan.From == nil {
		words = append(words, "--seed", strconv.FormatUint(first.Seed(), 10))
	}
	return readable.ShellLine(words)
}

// levelArguments are those that were typed, or else say as much for a level that was chosen in a menu.
func (s Setup) levelArguments() []string {
	level := s.Entry.Level
	switch {
	case s.Arguments != nil:
		return s.Arguments
	case s.Entry.Line > 1: // it may be one of several in its file
		return []string{levels.Code(s.Entry)}
	case s.Entry.File != "":
		return []string{s.Entry.File}
	}
	words := []string{"--size", fmt.Sprintf("%dx%d", level.Rows, level.Cols)}
	if level.Rules.Wrap {
		words = append(words, "--wrap")
	}
	if level.Rules.TailChase {
		words = append(words, "--tail-chase")
	}
	if level.Rules.Apples > 1 {
		words = append(words, "--apples", strconv.Itoa(level.Rules.Apples))
	}
	return words
}
