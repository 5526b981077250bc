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

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/program"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/workbench"
)

const usualCases = 500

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

On a wrong answer, a crash or a time-out, the script is shrunk, saved in this
folder under a new name, and printed with the likely mistake. The exit status is then 1.`,
		Example: `  snake stress mine.cpp
  snake stress --cases 2000 --seed 7 --timeout 5s -- java Main
  snake stress --problem cycle mine.py`,
		Args: cobra.MinimumNArgs(1),
	}
	f := stressFlags{cases: numberValue(1, 1_000_000_000), jobs: numberValue(1, 1024), seed: seedValue()}
	f.timeout = optional[time.Duration]{kind: "TIME", parse: parseTimeout}
	f.problem = addChoiceFlag(cmd, "problem", "which one is being solved", []string{"3190", "cycle"}, func(name string) (string, string) { return name, "" })
	cmd.Flags().Var(&f.cases, "cases", fmt.Sprintf("how many to try (default %d)", usualCases))
	cmd.Flags().Var(&f.jobs, "jobs", "how many to run at once (default: one for each core)")
	cmd.Flags().Var(&f.seed, "seed", "fixes the scripts (default: drawn, and shown)")
	cmd.Flags().Var(&f.timeout, "timeout", "how long one run may take, such as 500ms (default 2s)")
	cmd.Flags().SetInterspersed(false)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := untilInterrupted(cmd, true)
		defer stop()
		if !program.IsSource(args[0]) {
			return f.stress(ctx, out, args)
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
		command, err := program.Build(ctx, args[0], dir, os.Stderr)
		if err != nil {
			return err
		}
		return f.stress(ctx, out, command)
	}
	return cmd
}

func (f *stressFlags) stress(ctx context.Context, out io.Writer, command program.Command) (err error) {
	solution := workbench.Solution{Command: command, Timeout: f.timeout.or(2 * time.Second), Jobs: f.jobs.or(runtime.GOMAXPROCS(0))}
	cases := f.cases.or(usualCases)
	seed := f.seed.or(timeline.NewSeed())
	passed := 0
	step, erase := newProgress(cases, "cases")
	pass := func() { passed++; step() }
	var failure *workbench.Failure
	from := fmt.Sprintf(" (seed %d)", seed)
	if f.problem.or("") == "cycle" {
		failure, err = workbench.StressCycle(ctx, solution, cases, pass)
		from = ""
	} else {
		failure, err = workbench.Stress(ctx, solution, cases, seed, pass)
	}
	erase()
	switch {
	case errors.Is(err, context.Canceled) && passed > 0:
		return fmt.Errorf("interrupted after %s, all right", plain.Count(passed, "case"))
	case err != nil:
		return err
	case failure == nil:
		fmt.Fprintf(out, "Passed all %s%s.\n", plain.Count(passed, "case"), from)
		return nil
	}
	return cmp.Or(report(out, failure, from, solution.Timeout), errReported)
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
