package term

import (
	"os"
	"syscall"

	"github.com/gdamore/tcell/v2"
)

var watchedSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func signalEvent(os.Signal) tcell.Event { return &Quit{} }

// Suspend does nothing, as Windows has no job control.
func (t *Terminal) Suspend(bool) error { return nil }

// discardOutput does nothing, as a console takes each write at once.
func discardOutput() {}
