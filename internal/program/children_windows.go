package program

import (
	"os/exec"
	"strconv"
)

// endWithChildren makes cancelling a command end all that it started. Once the
// command has exited its children cannot be traced, so cleanUp does nothing.
func endWithChildren(cmd *exec.Cmd) (cleanUp func()) {
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return func() {}
}
