// Package ui is the game on a terminal. It serves the snake command, and has no
// interface for other programs.
//
// One goroutine owns everything. Its loop hands keys and ticks to the screen on
// top of a stack, has the screens draw on a canvas, and sends the terminal what
// changed. A screen turns keys into calls on a controller of package play, or on
// the editor's sheet, and decides what to show of them.
package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/term"
)

// An Opening is where the program opens.
type Opening int

// The openings.
const (
	Menu  Opening = iota
	Round         // of the request's setup
	Editor
	Lesson // on the cycle of the request's rows and columns
)

// A Request is one run of the screens.
type Request struct {
	Opening Opening
	Setup   play.Setup // without its entry
	// Entries is the level, or cases to choose from. The menu has none. A
	// screensaver fits the window if its level has no size.
	Entries []levels.Entry
	Record  *play.RecordFile

	Rows, Cols int // of a lesson's board

	Store    *store.Store
	Settings store.Settings // with the flags applied
	Notices  []error        // to show at the start
	// Warn is given, once the terminal is restored, whatever could not be loaded or saved.
	Warn func(error)
	Out  io.Writer // for a result to paste, also at the end
}

// setupFor returns the setup for the entry that was chosen, with arguments that say which it was.
func (r Request) setupFor(entry levels.Entry) play.Setup {
	setup := r.Setup
	setup.Entry = entry
	if len(r.Entries) == 1 {
		return setup
	}
	which := slices.IndexFunc(r.Entries, func(e levels.Entry) bool {
		return e.File == entry.File && e.Line == entry.Line && e.Level.Name == entry.Level.Name
	})
	needsFlags := !entry.Format.IsNamed() || setup.Widen != nil
	setup.Arguments = nil
	if which >= 0 && needsFlags && r.Setup.Arguments != nil {
		setup.Arguments = append(slices.Clone(r.Setup.Arguments), fmt.Sprintf("--case=%d", which+1))
	}
	return setup
}

// Run shows the screens until the user quits, and then restores the terminal,
// also after a signal or a panic.
func Run(request Request) error {
	h, d := newHost(request)
	// A level that cannot be played is reported before the terminal is touched.
	if err := open(h, request); err != nil {
		return err
	}
	t, err := term.Open()
	if err != nil {
		h.Quit() // which ends any program that has been started
		return err
	}
	run(h, d, t)
	for _, fault := range h.Faults {
		if !errors.Is(fault, h.RecordErr) {
			request.Warn(fault)
		}
	}
	for _, line := range slices.Concat(h.Printed, h.Shared) {
		fmt.Fprintln(request.Out, line)
	}
	if h.Parting != "" {
		fmt.Fprintln(request.Out, h.Parting)
	}
	return cmp.Or(h.RecordErr, h.PilotErr)
}
