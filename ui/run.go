// Package ui is the game's screens. It serves the snake command, and has no
// interface for other programs.
//
// One goroutine owns everything. Its loop hands keys and ticks to the screen on
// top of a stack, has the screens draw on a canvas, and sends the terminal what
// changed. Menus, panels and dialogs are tview primitives; boards are drawn cell by cell.
package ui

import (
	"os"
	"os/signal"

	"github.com/snake/snake/internal/launch"
)

// Run shows the screens until the user quits, and then restores the terminal,
// also after a signal or a panic.
func Run(request launch.Request) error {
	a := newApp(request)
	// A level that cannot be played is reported before the terminal is touched.
	if err := a.open(); err != nil {
		return err
	}
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, watchedSignals...)
	defer signal.Stop(signals)

	t, err := openTerminal()
	if err != nil {
		return err
	}
	a.run(t, signals)
	for _, fault := range a.faults {
		request.Warn(fault)
	}
	return a.recordErr
}
