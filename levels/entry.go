package levels

import (
	"fmt"

	"github.com/snake/snake/game"
)

// MaxSpeed is the greatest speed that a file may ask for, in moves a second.
const MaxSpeed = 1_000_000

// A Format is a kind of file: "level", "recording", "script", "cycle", "nsnake", "nibbles",
// "google", "grid" or "picture".
type Format string

// FormatLevel is our own format for a level, which [Write] writes.
const FormatLevel Format = "level"

const (
	formatNsnake    Format = "nsnake"
	formatScript    Format = "script"
	formatCycle     Format = "cycle"
	formatRecording Format = "recording"
	formatNibbles   Format = "nibbles"
	formatGoogle    Format = "google"
	formatGrid      Format = "grid"
	formatPicture   Format = "picture"
)

// IsNamed reports whether a format says what its marks mean, as a bare grid or a picture does not.
func (f Format) IsNamed() bool { return f != formatGrid && f != formatPicture }

// An Entry is one level, with whatever else its file says about it. A file of
// judge scripts or Google Snake codes has an entry for each; any other file has just one.
type Entry struct {
	File   string
	Line   int // where the entry starts
	Format Format

	Level  game.Level // ready for a player or a pilot
	About  string
	Author string
	// Comments are the lines of a level's file that are only for people, each with its comment mark.
	Comments string
	Speed    int // in moves a second, or 0 if the file does not say
	// Par is the fewest moves that win a built-in or daily puzzle, as it was given. It is 0 for any other entry.
	Par int

	Recording *Recording // if the file is one
	Cycle     []string   // the rows of the grid, if the file is a cycle

	Script *Script // if the file holds judge scripts
	// Answers are what the file states for the script. If there are several, they may disagree.
	Answers []Answer
	// Assumed says in one line how a grid or a picture was taken, and which flag changes that. It may be empty.
	Assumed string
	// Warnings list what was read otherwise than it was written, or where a
	// script is outside the problem's statement.
	Warnings []*Error
}

// warn adds a warning, unless there are plenty.
func (e *Entry) warn(warning *Error) {
	if len(e.Warnings) < 10 {
		e.Warnings = append(e.Warnings, warning)
	}
}

// An Answer is a number that a file gives as a script's answer, rightly or not.
type Answer struct {
	Value, Line int
}

// An Error is a fault in a file.
type Error struct {
	File  string
	Line  int // 0 if the fault is in no one line
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}
