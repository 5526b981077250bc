// Package ui is the game's screens. It serves the snake command, and has no
// interface for other programs.
//
// One goroutine owns everything. Its loop hands keys and ticks to the screen on
// top of a stack, has the screens draw on a canvas, and sends the terminal what
// changed. The screens only draw and pass keys on: what a key does to a game is
// up to package play.
package ui

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/boardview"
	"github.com/snake/snake/ui/internal/term"
)

// A Screen is where the program opens.
type Screen int

// The screens.
const (
	Menu Screen = iota
	Game        // one round, whoever steers
	Race
	Screensaver
	Editor
	Duel
)

// A Request is one run of the screens.
type Request struct {
	Screen Screen
	Setup  play.Setup // without its entry
	// Entries is the level, or cases to choose from. The menu has none. A
	// screensaver fits the window if its level has no size.
	Entries []levels.Entry
	Record  *play.RecordFile

	Store    *store.Store
	Settings store.Settings // with the flags applied
	Notices  []error        // to show at the start
	// Warn is given, once the terminal is restored, whatever could not be loaded or saved.
	Warn func(error)
	Out  io.Writer // for a result to paste, also at the end
}

// Themes returns the names of the themes.
func Themes() []string { return boardview.Themes() }

// Run shows the screens until the user quits, and then restores the terminal,
// also after a signal or a panic.
func Run(request Request) error {
	a := newApp(request)
	// A level that cannot be played is reported before the terminal is touched.
	if err := a.open(request); err != nil {
		return err
	}
	t, err := term.Open()
	if err != nil {
		a.quit() // which ends any program that has been started
		return err
	}
	a.run(t)
	for _, fault := range a.faults {
		if !errors.Is(fault, a.RecordErr) {
			request.Warn(fault)
		}
	}
	for _, line := range append(a.printed, a.Shared...) {
		fmt.Fprintln(request.Out, line)
	}
	return cmp.Or(a.RecordErr, a.PilotErr)
}
