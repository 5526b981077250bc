//go:build unix

package program

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// running has the process group of each command that has been started, and not cleaned up.
var running sync.Map

// A family is a command and all that it starts, which are a process group.
type family struct{ cmd *exec.Cmd }

// startFamily starts a command so that cancelling it ends all that it starts, and so that it has no terminal to write on.
func startFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	running.Store(cmd.Process.Pid, true)
	return &family{cmd}, nil
}

// cleanUp ends whatever is left once the command has exited.
func (f *family) cleanUp() {
	running.Delete(f.cmd.Process.Pid)
	_ = f.cmd.Cancel() // this fails when nothing is left
}

// processorTime is not kept for a group. The command's own includes the children that it waited for.
func (*family) processorTime() time.Duration { return 0 }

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
