package program

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// A family is a command and all that it starts, which are a job.
type family struct {
	mu       sync.Mutex // a cancel may come during cleanUp
	job      job
	isClosed bool
	spent    time.Duration
}

// startFamily starts a command so that cancelling it ends all that it starts.
func startFamily(cmd *exec.Cmd) (*family, error) {
	j, err := newJob()
	if err != nil {
		return nil, err
	}
	f := &family{job: j}
	cmd.Cancel = f.end
	// It starts suspended, or a launcher could start its child before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		f.cleanUp()
		return nil, err
	}
	if err := j.run(cmd.Process.Pid); err != nil {
		err = errors.Join(err, cmd.Process.Kill())
		_ = cmd.Wait() // this says only that it was killed
		f.cleanUp()
		return nil, err
	}
	return f, nil
}

func (f *family) end() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.isClosed {
		return os.ErrProcessDone
	}
	return f.job.end()
}

// cleanUp ends whatever is left once the command has exited.
func (f *family) cleanUp() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.isClosed {
		return
	}
	f.spent = f.job.processorTime()
	f.job.close()
	f.isClosed = true
}

// processorTime is that of the whole family, after cleanUp.
func (f *family) processorTime() time.Duration {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.spent
}

// PassOnStops has nothing to do, as Windows has no Ctrl-Z.
func PassOnStops(context.Context) {}

// Hold has nothing to do either.
func Hold(bool) {}
