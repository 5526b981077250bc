//go:build unix

package program

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
)

// running has the process group of each command that has been started, and not cleaned up.
var running sync.Map

// startWithChildren starts a command so that cancelling it ends all that it starts, and so that it has
// no terminal to write on. The function that it returns ends whatever is left once the command has exited.
func startWithChildren(cmd *exec.Cmd) (cleanUp func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	running.Store(cmd.Process.Pid, true)
	return func() {
		running.Delete(cmd.Process.Pid)
		_ = cmd.Cancel() // this fails when nothing is left
	}, nil
}

// PassOnStops makes Ctrl-Z stop the running commands too, until ctx ends.
func PassOnStops(ctx context.Context) {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		defer signal.Stop(signals)
		for {
			select {
			case <-ctx.Done():
				return
			case s := <-signals:
				Hold(s == syscall.SIGTSTP)
				if s == syscall.SIGTSTP {
					_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP) // a process may always stop itself
				}
			}
		}
	}()
}

// Hold stops the running commands, or lets them go on.
func Hold(stops bool) {
	s := syscall.SIGCONT
	if stops {
		s = syscall.SIGSTOP
	}
	for group := range running.Range {
		_ = syscall.Kill(-group.(int), s) // this fails for one that has just ended
	}
}
