//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

var watchedSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGTSTP, syscall.SIGCONT}

func signalEvent(s os.Signal) tcell.Event {
	switch s {
	case syscall.SIGTSTP:
		return &Stop{}
	case syscall.SIGCONT:
		return &Continue{}
	}
	return &Quit{}
}

// Suspend restores the terminal and stops, and returns when the program goes on.
// For Ctrl-Z it stops the whole job, as in other programs, unless no shell could bring that back.
func (t *Terminal) Suspend(wholeJob bool) error {
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); t.line == nil || wholeJob && session == group {
		return nil
	}
	if err := t.Screen.Suspend(); err != nil {
		return err
	}
	// Once Go has caught SIGTSTP, that never stops the process again, so SIGSTOP has to.
	signal.Ignore(syscall.SIGTSTP)
	signal.Reset(syscall.SIGCONT)
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	if wholeJob {
		_ = syscall.Kill(0, syscall.SIGTSTP) // the others are not ours to answer for
	}
	if syscall.Kill(os.Getpid(), syscall.SIGSTOP) == nil {
		<-continued
	}
	err := t.Resume()
	signal.Notify(t.signals, watchedSignals...)
	signal.Stop(continued)
	return err
}

// discardOutput drops what the system still holds for the terminal.
func discardOutput() {
	if tty, err := unix.Open("/dev/tty", unix.O_WRONLY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0); err == nil {
		_ = flushOutput(tty) // at worst, leaving is slow
		_ = unix.Close(tty)
	}
}
