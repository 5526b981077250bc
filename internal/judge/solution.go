package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/system/program"
)

// maxOutput is how much more than its answer a solution may print.
const maxOutput = 64 << 10

// A Verdict is the judge's view of one run.
type Verdict string

// The verdicts.
const (
	Accepted      Verdict = "accepted"
	WrongAnswer   Verdict = "wrong answer"
	Crashed       Verdict = "crash"
	TimedOut      Verdict = "time-out"
	TooMuchMemory Verdict = "too much memory"
	TooMuchOutput Verdict = "endless output"
)

// A test is an input, with the way to judge what is printed for it.
type test struct {
	input      string
	answerSize int
	isRight    func(output string) bool
}

// A Run is what a solution did with a test.
type Run struct {
	Verdict Verdict
	Output  string
	Errors  []string      // the end of its standard error
	Exit    string        // how a crashed solution ended
	Spent   program.Spent // if that is what it failed on
	unread  bool          // it took nothing from its standard input
}

// Got returns the solution's answer, if all that it printed is a number.
func (r Run) Got() (int, bool) {
	n, err := strconv.Atoi(r.Output)
	return n, err == nil && strconv.Itoa(n) == r.Output
}

// isOverLimit reports whether a run was costly, so that few more like it should be made.
func (r Run) isOverLimit() bool { return r.Verdict == TimedOut || r.Verdict == TooMuchMemory }

// A Solution is the user's program.
type Solution struct {
	Command program.Command
	Limits  program.Limits
	Jobs    int // how many runs at once

	isKnownSlow bool // so a time-out need not be seen twice
}

// run returns an error only if the program cannot be started, or ctx ends.
func (s Solution) run(ctx context.Context, t test) (Run, error) {
	// The input fits in the pipe, and our end of that shows afterwards whether it was read.
	stdin, feed, err := os.Pipe()
	if err != nil {
		return Run{}, err
	}
	defer stdin.Close()
	_, err = feed.WriteString(t.input)
	err = errors.Join(err, feed.Close())
	if err != nil {
		return Run{}, err
	}
	limited, stop := context.WithCancel(ctx)
	defer stop()
	stdout := &cappedBuffer{room: t.answerSize + maxOutput, overflow: stop}
	var stderr program.Errors
	process, err := s.Command.Start(limited, stdin, stdout, &stderr)
	if err != nil {
		return Run{}, cmp.Or(ctx.Err(), fmt.Errorf("cannot run the solution: %w", err))
	}
	spent, err := process.WaitWithin(s.Limits)
	left, _ := io.ReadAll(stdin) // at worst, it seems to have been read

	run := Run{Output: strings.TrimSpace(stdout.kept.String()), Errors: stderr.Lines()}
	run.unread = len(left) == len(t.input)
	switch {
	case stdout.room < 0:
		run.Verdict = TooMuchOutput
	case spent.Memory > s.Limits.Memory:
		run.Verdict, run.Spent = TooMuchMemory, spent
	case spent.CPU > s.Limits.CPU || spent.Stopped && err != nil:
		run.Verdict, run.Spent = TimedOut, spent
	case err != nil:
		run.Verdict, run.Exit = Crashed, err.Error()
	case !t.isRight(run.Output):
		run.Verdict = WrongAnswer
	default:
		run.Verdict = Accepted
	}
	return run, ctx.Err()
}

type cappedBuffer struct {
	kept     strings.Builder
	room     int // negative once it has overflowed
	overflow func()
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.kept.Write(p[:min(len(p), max(b.room, 0))])
	b.room -= len(p)
	if b.room < 0 {
		b.overflow()
	}
	return len(p), nil
}
