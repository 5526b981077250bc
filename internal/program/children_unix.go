//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// endWithChildren makes cancelling a command end all that it started. The
// function that it returns ends whatever is left once the command has exited.
func endWithChildren(cmd *exec.Cmd) (cleanUp func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	return func() {
		if cmd.Process != nil {
			_ = cmd.Cancel() // this fails when nothing is left
		}
	}
}
