//go:build unix

package ui

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

// All but SIGCONT end the program.
var watchedSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGCONT}

func isContinue(s os.Signal) bool { return s == syscall.SIGCONT }

func newScreen(muted *atomic.Bool) (tcell.Screen, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	return tcell.NewTerminfoScreenFromTty(&terseTty{Tty: tty, muted: muted})
}

// suspend stops the job, as Ctrl-Z does in other programs, and returns when it goes on.
func (t *terminal) suspend() error {
	var err error
	t.release(func() { err = t.Suspend() })
	if err != nil {
		return err
	}
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTSTP) == nil {
		// The stop takes a moment to arrive. Without a job-control shell it never does.
		select {
		case <-continued:
		case <-time.After(200 * time.Millisecond):
		}
	}
	return t.Resume()
}
