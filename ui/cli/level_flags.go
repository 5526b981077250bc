package cli

import (
	"errors"
	"fmt"
	"image/color"
	"math"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// levelFlags say how a LEVEL is to be taken.
type levelFlags struct {
	which         optional[int]
	wall, text    optional[string]
	invert, widen optional[bool]
	size          optional[size]
	cmd           *cobra.Command
}

// addCaseFlag is for a command that takes scripts or recordings, which leave no more than that to choose.
func addCaseFlag(cmd *cobra.Command) *levelFlags {
	f := &levelFlags{cmd: cmd, which: numberValue(1, math.MaxInt32)}
	cmd.Flags().Var(&f.which, "case", "which case of a file that has several, from 1")
	return f
}

// addLevelFlags leaves out --size if the command has it already, for an open board.
func addLevelFlags(cmd *cobra.Command) *levelFlags {
	f := addCaseFlag(cmd)
	f.wall = optional[string]{kind: "CHARS", parse: parseMarks}
	f.text = optional[string]{kind: "WORDS", parse: func(text string) (string, error) { return text, nil }}
	f.size = sizeValue()
	flags := cmd.Flags()
	flags.Var(&f.wall, "wall", "the marks that are walls in a bare grid")
	flags.Var(&f.text, "text", "paint these words, in place of a LEVEL")
	addSwitch(cmd, &f.invert, "invert", "swap a picture's floor and walls")
	addSwitch(cmd, &f.widen, "widen", "make every cell 2x2, so that all the floor can be filled")
	if flags.Lookup("size") == nil {
		flags.Var(&f.size, "size", "the size of a mosaic's board")
	}
	return f
}

// colour returns that of --colour, which is transparent if the command has none.
func (f *levelFlags) colour() color.NRGBA {
	var settings store.Settings
	if flag := f.cmd.Flags().Lookup("colour"); flag != nil {
		settings.Colour = flag.Value.String()
	}
	return settings.SnakeColour()
}

// isNamed reports whether there is a LEVEL, among the arguments or as words.
func (f *levelFlags) isNamed(args []string) bool { return len(args) > 0 || f.text.value != nil }

// needsLevel is the check of a command that takes a LEVEL, or --text in its place.
func needsLevel(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 && !cmd.Flags().Changed("text") {
			return fmt.Errorf(`name a level or a file, as in "%s rooms"`, cmd.CommandPath())
		}
		return check(cmd, args)
	}
}

func parseMarks(text string) (string, error) {
	if text == "" {
		return "", errors.New("expected at least one mark")
	}
	return text, nil
}

func (f *levelFlags) options() levels.Options {
	scale := f.size.or(size{})
	return levels.Options{
		Case: f.which.or(0), Wall: f.wall.or(""), Invert: f.invert.or(false), Rows: scale.rows, Cols: scale.cols,
	}
}

// given returns the name of one of the flags that was given, or nothing.
func (f *levelFlags) given() string {
	switch {
	case f.which.value != nil:
		return "--case"
	case f.wall.value != nil:
		return "--wall"
	case f.invert.or(false):
		return "--invert"
	case f.widen.or(false):
		return "--widen"
	case f.size.value != nil:
		return "--size"
	}
	return ""
}

// checkUnused is for when there turns out to be no file.
func (f *levelFlags) checkUnused() error {
	if name := f.given(); name != "" {
		return usagef("%s needs a file", name)
	}
	return nil
}

// check refuses a flag that means nothing for an entry's format.
func (f *levelFlags) check(entry levels.Entry) error {
	const grid, picture = "grid", "picture"
	var rule string
	switch {
	case f.wall.value != nil && entry.Format != grid:
		rule = "--wall is for a bare grid of marks"
	case f.invert.or(false) && entry.Format != picture:
		rule = "--invert is for a picture"
	case f.size.value != nil && entry.Format != picture:
		rule = "--size is for an open board or a picture; a level has a size of its own"
	case f.widen.or(false) && (entry.Recording != nil || entry.Cycle != nil):
		rule = "--widen is for a level, not for moves that fit only their own board"
	case f.colour().A != 0 && entry.Level.Mosaic != nil && f.text.value == nil:
		return usagef("--colour is not for %s, which the snake paints in its own colours", entry.File)
	case f.widen.or(false) && entry.Level.Puzzle:
		return usagef("--widen is not for a puzzle, which is not there to be filled")
	default:
		return nil
	}
	return usagef("%s (the format of %s is %q)", rule, entry.File, entry.Format)
}

// widened returns an entry as it was read, unless --widen was given. A game leaves that to its setup.
func (f *levelFlags) widened(entry levels.Entry) (levels.Entry, error) {
	if !f.widen.or(false) {
		return entry, nil
	}
	wide, err := survey.Widen(entry)
	return wide, lookup.InFile(entry, err)
}
