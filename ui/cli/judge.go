package cli

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/judge"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/levels"
)

// An answer may well be stated in a file's code, which is never read.
var errNothingToCheck = errors.New("nothing was checked: no answer was found in comments or strings, " +
	`or in plain text; put one below its case, as "answer: 9"`)

type judgeRun struct {
	out                           *bufio.Writer
	check, strict, explain, trace bool
	got                           optional[int]
	which                         *levelFlags

	failed bool
}

func judgeCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge [FILE...]",
		Short: "Print the judge's answer for each case of Baekjoon 3190",
		Long: `Print the second at which the snake dies, one number a line, for each case in
the files or on standard input.

A case is N, K, K apples "row column", L, and L turns "X L" or "X D". Titles,
comments, fences and stated answers round the cases are understood. In a source
file, the cases are looked for in the comments and strings.`,
		Example: `  snake judge case.txt
  snake judge mine.py
  snake judge --check --strict cases/*.txt
  snake judge --explain --got 21 case.txt`,
	}
	j := judgeRun{out: out, got: numberValue(math.MinInt32, math.MaxInt32), which: addCaseFlag(cmd)}
	flags := cmd.Flags()
	flags.BoolVar(&j.check, "check", false, "fail if a stated answer is not the judge's, or if none is found")
	flags.BoolVar(&j.strict, "strict", false, "refuse a case that is outside the problem's statement")
	flags.BoolVar(&j.explain, "explain", false, "tell the run, and draw the last position")
	flags.Var(&j.got, "got", "explain, and name the common mistakes that would give this answer")
	flags.BoolVar(&j.trace, "trace", false, `print only "second row col length" for each move`)
	cmd.MarkFlagsMutuallyExclusive("trace", "explain")
	cmd.MarkFlagsMutuallyExclusive("trace", "got")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = []string{"-"}
		}
		for _, name := range args {
			// One bad file does not keep the others from being judged.
			if err := j.file(name, len(args) > 1); err != nil {
				j.fail(err)
			}
		}
		if j.failed {
			return errReported
		}
		return nil
	}
	return cmd
}

// say keeps a message in its place among the answers.
func (j *judgeRun) say(message func()) {
	if j.out.Flush() == nil {
		message()
	}
}

func (j *judgeRun) fail(err error) {
	j.failed = true
	j.say(func() { complain(err) })
}

func (j *judgeRun) file(name string, oneOfSeveral bool) error {
	options := j.which.options()
	options.NumbersAreScripts = true
	item := findLevel(name, options)
	if item.Err != nil {
		return item.Err
	}
	entries := item.Entries
	if entries[0].Script == nil {
		return notAScript(entries[0])
	}
	for _, entry := range entries {
		if j.strict && len(entry.Warnings) > 0 {
			for _, warning := range entry.Warnings {
				cause := "refused by --strict: " + warning.Cause
				j.fail(&levels.Error{File: warning.File, Line: warning.Line, Cause: cause})
			}
			continue
		}
		if len(entry.Warnings) > 0 {
			j.say(func() { showWarnings(entry) })
		}
		if err := j.answer(entry, oneOfSeveral || len(entries) > 1); err != nil {
			return err
		}
	}
	statesAnswer := func(entry levels.Entry) bool { return len(entry.Answers) > 0 }
	if j.check && !slices.ContainsFunc(entries, statesAnswer) {
		return lookup.InFile(entries[0], errNothingToCheck)
	}
	return nil
}

func notAScript(entry levels.Entry) error {
	cause := fmt.Sprintf("this file's format is %q; expected a judge script", entry.Format)
	if !entry.Format.IsNamed() {
		const playable = `this is a %s, not a judge script; "snake play" and "snake autopilot" take it`
		cause = fmt.Sprintf(playable, entry.Format)
	}
	return &levels.Error{File: entry.File, Line: 1, Cause: cause}
}

func (j *judgeRun) answer(entry levels.Entry, oneOfSeveral bool) error {
	answer := judge.Answer(*entry.Script)
	switch {
	case j.trace:
		round, err := openReplay(entry)
		if err != nil {
			return err
		}
		if err := headless.Trace(j.out, headless.NewReplay(round.Playhead)); err != nil {
			return err
		}
	case j.explain || j.got.value != nil:
		j.tell(entry, answer, oneOfSeveral)
	default:
		fmt.Fprintln(j.out, answer)
	}
	for _, stated := range wrongAnswers(entry, answer) {
		cause := fmt.Sprintf("the stated answer is %d, but the judge's is %d", stated.Value, answer)
		differs := &levels.Error{File: entry.File, Line: stated.Line, Cause: cause}
		if j.check {
			j.fail(differs)
		} else {
			j.say(func() { warn(differs) })
		}
	}
	return nil
}

func wrongAnswers(entry levels.Entry, right int) []levels.Answer {
	return slices.DeleteFunc(slices.Clone(entry.Answers), func(a levels.Answer) bool { return a.Value == right })
}

func (j *judgeRun) tell(entry levels.Entry, answer int, oneOfSeveral bool) {
	if oneOfSeveral {
		fmt.Fprintf(j.out, "== %s, line %d ==\n", readable.Text(entry.File), entry.Line)
		defer fmt.Fprintln(j.out)
	}
	judge.Explain(j.out, *entry.Script)
	// A wrong answer that the file states is as worth explaining as one given by flag.
	got := j.got.or(answer)
	if wrong := wrongAnswers(entry, answer); len(wrong) > 0 {
		got = j.got.or(wrong[0].Value)
	} else if j.got.value == nil {
		return
	}
	fmt.Fprintln(j.out)
	if got == answer {
		fmt.Fprintf(j.out, "%d is the right answer.\n", got)
	} else {
		judge.Diagnose(j.out, *entry.Script, got, judge.Suspects(*entry.Script, got))
	}
}
