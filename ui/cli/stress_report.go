package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snake/snake/internal/judge"
	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
)

// report tells of a failure, and saves its script if that is to blame.
func report(out io.Writer, f *judge.Failure, seed string, limits program.Limits) error {
	switch {
	case f.IgnoresInput:
		reportIgnoredInput(out, f)
	case f.Rows > 0:
		fmt.Fprintf(out, "Case %d failed: %s. The smallest size found:\n\n%d %d\n\n", f.Case, f.Verdict, f.Rows, f.Cols)
		reportGrid(out, f, limits)
	default:
		fmt.Fprintf(out, "Case %d failed%s: %s. The smallest script found:\n\n", f.Case, seed, f.Verdict)
		reportScript(out, f, limits)
	}
	if len(f.Errors) > 0 {
		printErrors(out, f.Errors)
	}
	if f.IgnoresInput || f.Rows > 0 {
		return nil
	}
	path, err := disk.WriteNew("counterexample", ".txt", []byte(f.Script.String()))
	if err != nil {
		return fmt.Errorf("could not save the script: %w", err)
	}
	fmt.Fprintf(out, "\nSaved as %s. To see the run:\n\n  snake replay %[1]s\n  snake judge --explain %[1]s\n", path)
	return nil
}

func reportIgnoredInput(out io.Writer, f *judge.Failure) {
	const advice = "The judge sends each case there. " +
		"If the solution opens a file such as input.txt, take that line out."
	switch {
	case f.Verdict == judge.Crashed:
		const crashed = "The solution crashed (%s) before it read its standard input, so no case is to blame.\n"
		fmt.Fprintf(out, crashed, f.Exit)
		if isBadAccess(f.Run) {
			fmt.Fprintln(out, accessAdvice)
		}
		if strings.Contains(strings.Join(f.Errors, ""), ".txt") || len(f.Errors) == 0 {
			fmt.Fprintln(out, advice)
		}
	case f.Output == "":
		fmt.Fprintf(out, "The solution ignores standard input, and prints nothing.\n%s\n", advice)
	default:
		const alwaysPrints = "The solution ignores standard input: it prints %.60q whatever it is sent.\n%s\n"
		fmt.Fprintf(out, alwaysPrints, f.Output, advice)
	}
}

// noAnswer says why a run has none, or nothing.
func noAnswer(run judge.Run, limits program.Limits) string {
	used := "none: it used"
	if run.Spent.Stopped {
		used = "none: it was stopped at"
	}
	switch {
	case run.Verdict == judge.TooMuchMemory:
		megabytes := (run.Spent.Memory + program.MB - 1) / program.MB
		return fmt.Sprintf("%s %d MB; the limit is %d MB\n\n%s",
			used, megabytes, limits.Memory/program.MB, memoryAdvice)
	case run.Verdict == judge.TimedOut && run.Spent.CPU > limits.CPU:
		return fmt.Sprintf("%s %.3f s of CPU time; the limit is %g s",
			used, run.Spent.CPU.Seconds(), limits.CPU.Seconds())
	case run.Verdict == judge.TimedOut:
		return fmt.Sprintf("none in %v, with %.3f s of CPU time used: it may be asleep or blocked",
			limits.Idle, run.Spent.CPU.Seconds())
	case run.Verdict == judge.Crashed && isBadAccess(run):
		return fmt.Sprintf("none: %s\n\n%s", run.Exit, accessAdvice)
	case run.Verdict == judge.Crashed:
		return "none: " + run.Exit
	case run.Output == "":
		return "none: nothing was printed"
	}
	return ""
}

const (
	memoryAdvice = "Look for a huge array, a queue that only grows, or recursion that never ends."
	accessAdvice = "Look for an index outside its array, or recursion that never ends."
)

// isBadAccess reports whether the system ended a run for touching memory not its own, which leaves no message.
func isBadAccess(run judge.Run) bool {
	signs := []string{"segmentation fault", "bus error", "0xc0000005", "0xc00000fd"} // the last two on Windows
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(run.Exit, sign) })
}

// endOf quotes the end of some output, which is where its answer would be.
func endOf(output string) string {
	const most = 40
	letters := []rune(output)
	if len(letters) > most {
		return fmt.Sprintf("...%q", string(letters[len(letters)-most:]))
	}
	return fmt.Sprintf("%q", output)
}

func reportScript(out io.Writer, f *judge.Failure, limits program.Limits) {
	fmt.Fprintf(out, "%s\nthe judge's answer  %d\nyour answer         ", f.Script, judge.Answer(f.Script))
	_, isNumber := f.Got()
	why := noAnswer(f.Run, limits)
	switch {
	case why != "":
		fmt.Fprintln(out, why)
	case f.Verdict == judge.TooMuchOutput:
		fmt.Fprintf(out, "%.60q, and so on past the limit of 64 KiB\n", f.Output)
	case isNumber:
		fmt.Fprintf(out, "%s\n\n", f.Output)
		f.Diagnose(out)
	default:
		fmt.Fprintf(out, "%s, which is not just a number\n\n", endOf(f.Output))
		f.Diagnose(out)
	}
	if len(f.Needs) > 0 {
		needs := strings.Join(f.Needs, "\n  - ")
		fmt.Fprintf(out, "\nOf the scripts that were tried, every one that failed has:\n  - %s\n", needs)
	}
}

func reportGrid(out io.Writer, f *judge.Failure, limits program.Limits) {
	why := noAnswer(f.Run, limits)
	if why != "" {
		fmt.Fprintf(out, "your answer  %s\n", why)
		return
	}
	const most = 24
	lines := strings.Split(f.Output, "\n")
	fmt.Fprintln(out, "Your answer:")
	for _, line := range lines[:min(len(lines), most)] {
		fmt.Fprintf(out, "  %.76s\n", readable.Text(strings.TrimSpace(line)))
	}
	if len(lines) > most {
		fmt.Fprintln(out, "  ...")
	}
	fault := cmp.Or(f.Fault, string(f.Verdict))
	fmt.Fprintf(out, "\n%s\n\nFor a right one:\n\n  snake cycle %d %d\n", fault, f.Rows, f.Cols)
}
