package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/judge"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
)

const defaultCases = 500

type stressFlags struct {
	cases, jobs optional[int]
	seed        optional[uint64]
	timeout     optional[time.Duration]
	problem     *optional[string]
}

func stressCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress [flags] FILE | -- COMMAND...",
		Short: "Find a small case on which a solution is wrong",
		Long: `Run a solution to Baekjoon 3190 on generated scripts, each on its standard input.
FILE is source code in Python, C, C++, Java, JavaScript, Go, Kotlin or Rust, and is
compiled if need be. A COMMAND is run as it is, with no shell.

A run gets the judge's CPU time and memory: 1 s and 128 MB for C and C++, 3 s and
272 MB for Java and Kotlin, 5 s and 288 MB for Python, 5 s and 256 MB for JavaScript.
Go and Rust are given C's limits, and a COMMAND is given Python's.

On a wrong answer, a crash or a run over a limit, the script is shrunk, saved in this
folder under a new name, and printed with the likely mistake. The exit status is then 1.`,
		Example: `  snake stress mine.cpp
  snake stress --cases 2000 --seed 7 --timeout 5s -- java Main
  snake stress --problem cycle mine.py`,
		Args: cobra.MinimumNArgs(1),
	}
	f := stressFlags{cases: numberValue(1, 1_000_000_000), jobs: numberValue(1, 1024), seed: seedValue()}
	f.timeout = optional[time.Duration]{kind: "TIME", parse: parseTimeout}
	f.problem = addChoiceFlag(cmd, "problem", "which one is being solved", []string{"3190", "cycle"}, nameOnly)
	cmd.Flags().Var(&f.cases, "cases", fmt.Sprintf("how many to try (default %d)", defaultCases))
	cmd.Flags().Var(&f.jobs, "jobs", "how many to run at once (default: one for each core)")
	cmd.Flags().Var(&f.seed, "seed", "fixes the scripts (default: drawn, and shown)")
	cmd.Flags().Var(&f.timeout, "timeout", "how long one run may compute or wait, such as 500ms (default: the judge's)")
	cmd.Flags().SetInterspersed(false)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := untilInterrupted(cmd, true)
		defer stop()
		if !program.IsSource(args[0]) {
			return f.stress(ctx, out, program.AsGiven(args))
		}
		// A source file takes no arguments, so what follows it is ours.
		if err := cmd.Flags().Parse(args[1:]); err != nil {
			return usageError{err}
		} else if cmd.Flags().NArg() > 0 {
			return usagef("expected one source file; for a solution in several, build it and give its command after --")
		}
		dir, err := os.MkdirTemp("", "snake-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		built, err := program.Build(ctx, args[0], dir, os.Stderr)
		if err != nil {
			return err
		}
		return f.stress(ctx, out, built)
	}
	return cmd
}

// solution holds a program to its limits, and says what they are.
func (f *stressFlags) solution(r program.Runnable) judge.Solution {
	if f.timeout.value != nil {
		r.Limits.CPU = *f.timeout.value
		r.Limits.Idle = *f.timeout.value
		r.LimitsFrom = "time by --timeout; memory " + r.LimitsFrom
	}
	fmt.Fprintf(os.Stderr, "Limits: %v (%s)\n", r.Limits, r.LimitsFrom)
	return judge.Solution{Command: r.Command, Limits: r.Limits, Jobs: f.jobs.or(runtime.GOMAXPROCS(0))}
}

func (f *stressFlags) stress(ctx context.Context, out io.Writer, runnable program.Runnable) (err error) {
	solution := f.solution(runnable)
	cases := f.cases.or(defaultCases)
	seed := f.seed.or(timeline.NewSeed())
	passed := 0
	step, erase := newProgress(cases, "cases")
	pass := func() { passed++; step() }
	var failure *judge.Failure
	from := fmt.Sprintf(" (seed %d)", seed)
	if f.problem.or("") == "cycle" {
		failure, err = judge.StressCycle(ctx, solution, cases, pass)
		from = ""
	} else {
		failure, err = judge.Stress(ctx, solution, cases, seed, pass)
	}
	erase()
	switch {
	case errors.Is(err, context.Canceled) && passed > 0:
		return fmt.Errorf("interrupted after %s, all right", readable.Count(passed, "case"))
	case err != nil:
		return err
	case failure == nil:
		fmt.Fprintf(out, "Passed all %s%s.\n", readable.Count(passed, "case"), from)
		return nil
	}
	return cmp.Or(report(out, failure, from, solution.Limits), errReported)
}

func parseTimeout(text string) (time.Duration, error) {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	timeout, err := time.ParseDuration(text)
	if err != nil || timeout <= 0 {
		return 0, errors.New("expected a time above zero, such as 2s or 500ms")
	}
	return timeout, nil
}
