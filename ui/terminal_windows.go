package ui

import (
	"os"
	"sync/atomic"
	"syscall"

	"github.com/gdamore/tcell/v2"
)

var watchedSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func isContinue(os.Signal) bool { return false }

func newScreen(*atomic.Bool) (tcell.Screen, error) { return tcell.NewScreen() }

// suspend does nothing, as Windows has no job control. Ctrl-Z only pauses.
func (t *terminal) suspend() error { return nil }
