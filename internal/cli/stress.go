package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/workbench"
)

func stressCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress [flags] -- COMMAND...",
		Short: "Find a small script on which a solution is wrong",
		Long: `Run a solution to Baekjoon 3190 on generated scripts, each on its standard input.
The command is run as it is, with no shell.

On a wrong answer, a crash or a time-out, the script is shrunk, saved in this
folder under a new name, and printed with the likely mistake. The exit status is then 1.`,
		Example: `  snake stress -- python3 mine.py
  snake stress --cases 2000 --seed 7 --timeout 5s -- java Main`,
		Args: cobra.MinimumNArgs(1),
	}
	const usualCases = 500
	cases, seed := numberValue(1, 1_000_000_000), seedValue()
	timeout := optional[time.Duration]{kind: "TIME", parse: parseTimeout}
	cmd.Flags().Var(&cases, "cases", fmt.Sprintf("how many scripts to try (default %d)", usualCases))
	cmd.Flags().Var(&seed, "seed", "fixes the scripts (default: drawn, and shown)")
	cmd.Flags().Var(&timeout, "timeout", "how long one run may take, such as 500ms (default 2s)")
	cmd.Flags().SetInterspersed(false)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// The solution has a process group of its own, so Ctrl-C reaches it only through us.
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		solution := workbench.Solution{Command: args, Timeout: timeout.or(2 * time.Second)}
		from, passed := seed.or(session.NewSeed()), 0
		step, erase := newProgress(cases.or(usualCases), "cases")
		run, err := workbench.Stress(ctx, solution, cases.or(usualCases), from, func() { passed++; step() })
		erase()
		switch {
		case errors.Is(err, context.Canceled):
			return fmt.Errorf("interrupted after %s, all right", plain.Count(passed, "case"))
		case err != nil:
			return err
		case run == nil:
			fmt.Fprintf(out, "Passed all %s (seed %d).\n", plain.Count(passed, "case"), from)
			return nil
		}
		fmt.Fprintf(out, "Case %d failed (seed %d): %s. The smallest script found:\n\n", passed+1, from, run.Verdict)
		printFailure(out, run, solution.Timeout)
		path, err := saveNew("counterexample", run.Script.String())
		if err != nil {
			return fmt.Errorf("could not save the script: %w", err)
		}
		fmt.Fprintf(out, "\nSaved as %s. To see the run:\n\n  snake replay %[1]s\n  snake judge --explain %[1]s\n", path)
		return errReported
	}
	return cmd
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

func printFailure(out io.Writer, run *workbench.Run, timeout time.Duration) {
	fmt.Fprintf(out, "%s\nthe judge's answer  %d\n", run.Script, workbench.Answer(run.Script))
	got, isNumber := run.Got()
	switch {
	case run.Verdict == workbench.TimedOut:
		fmt.Fprintf(out, "your answer         none in %v\n", timeout)
	case run.Verdict == workbench.Crashed:
		fmt.Fprintf(out, "your answer         none: %s\n", run.Exit)
	case run.Output == "":
		fmt.Fprintln(out, "your answer         none: nothing was printed")
	case isNumber:
		fmt.Fprintf(out, "your answer         %s\n\n", run.Output)
		workbench.Diagnose(out, got, run.Suspects)
	default:
		fmt.Fprintf(out, "your answer         %.60q, which is not just a number\n", run.Output)
	}
	if run.Errors != "" {
		const most = 10
		fmt.Fprintln(out, "\nIts standard error ends:")
		lines := strings.Split(strings.ReplaceAll(run.Errors, "\r\n", "\n"), "\n")
		for _, line := range lines[max(len(lines)-most, 0):] {
			fmt.Fprintf(out, "  %.200s\n", plain.Text(line))
		}
	}
}

// saveNew writes text to the first name that no file has.
func saveNew(stem, text string) (string, error) {
	for n := 1; ; n++ {
		path := stem + ".txt"
		if n > 1 {
			path = fmt.Sprintf("%s-%d.txt", stem, n)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = file.WriteString(text)
		return path, errors.Join(err, file.Close())
	}
}
