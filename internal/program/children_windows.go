package program

import (
	"context"
	"os/exec"
	"strconv"
)

// startWithChildren starts a command so that cancelling it ends all that it starts.
// Once the command has exited its children cannot be traced, so cleanUp does nothing.
func startWithChildren(cmd *exec.Cmd) (cleanUp func(), err error) {
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return func() {}, cmd.Start()
}

// PassOnStops has nothing to do, as Windows has no Ctrl-Z.
func PassOnStops(context.Context) {}

// Hold has nothing to do either.
func Hold(bool) {}
