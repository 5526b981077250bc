package workbench

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/levels"
)

// maxOutput is how much a solution may print on each stream.
const maxOutput = 64 << 10

// A Verdict is the judge's view of one run.
type Verdict string

// The verdicts.
const (
	Accepted      Verdict = "accepted"
	WrongAnswer   Verdict = "wrong answer"
	Crashed       Verdict = "crash"
	TimedOut      Verdict = "time-out"
	TooMuchOutput Verdict = "endless output"
)

// A Run is what a solution did with a script.
type Run struct {
	Script         levels.Script
	Verdict        Verdict
	Output, Errors string
	Exit           string // how a crashed solution ended
	// Suspects are, after Stress, the mistakes that account for what the solution prints.
	Suspects []Mistake
}

// Got returns the solution's answer, if all that it printed is a number.
func (r Run) Got() (int, bool) {
	n, err := strconv.Atoi(r.Output)
	return n, err == nil
}

// A Solution is the user's program.
type Solution struct {
	Command []string // run as it is, with no shell
	Timeout time.Duration
}

// run returns an error only if the program cannot be started, or ctx ends.
func (s Solution) run(ctx context.Context, script levels.Script) (Run, error) {
	limited, stop := context.WithTimeout(ctx, s.Timeout)
	defer stop()
	// Debugging output is no fault, so only standard output ends a run by overflowing.
	stdout, stderr := &cappedBuffer{overflow: stop}, &cappedBuffer{overflow: func() {}}
	cmd := exec.CommandContext(limited, s.Command[0], s.Command[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // on Windows, a program in this folder is run by its bare name
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(script.String()), stdout, stderr
	cmd.WaitDelay = 200 * time.Millisecond // a child left behind may hold the pipes open
	cleanUp := endWithChildren(cmd)
	if err := cmd.Start(); err != nil && limited.Err() == nil {
		return Run{}, fmt.Errorf("cannot run the solution: %w", err)
	}
	err := cmd.Wait()
	cleanUp()

	run := Run{Script: script, Output: strings.TrimSpace(string(stdout.kept)), Errors: strings.TrimSpace(string(stderr.kept))}
	switch {
	case stdout.full:
		run.Verdict = TooMuchOutput
	case err != nil && !errors.Is(err, exec.ErrWaitDelay) && limited.Err() != nil:
		run.Verdict = TimedOut
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		run.Verdict, run.Exit = Crashed, err.Error()
	case run.Output != strconv.Itoa(Answer(script)):
		run.Verdict = WrongAnswer
	default:
		run.Verdict = Accepted
	}
	return run, ctx.Err()
}

type cappedBuffer struct {
	kept     []byte
	full     bool
	overflow func()
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	room := maxOutput - len(b.kept)
	b.kept = append(b.kept, p[:min(len(p), room)]...)
	if len(p) > room {
		b.full = true
		b.overflow()
	}
	return len(p), nil
}
