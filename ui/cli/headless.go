package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
)

// headlessFlags run a game with no terminal.
type headlessFlags struct {
	headless, json, trace bool
}

func (f *headlessFlags) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.headless, "headless", false, "run with no terminal, and print the outcome, length and moves")
	cmd.Flags().BoolVar(&f.json, "json", false, "run headless, and print one JSON object")
	cmd.Flags().BoolVar(&f.trace, "trace", false, `run headless, and print only "second row col length" for each move`)
	cmd.MarkFlagsMutuallyExclusive("json", "trace")
}

func (f *headlessFlags) on() bool { return f.headless || f.json || f.trace }

// play takes a run to its end, prints what the flags ask for, and keeps any recording.
func (f *headlessFlags) play(ctx context.Context, out *bufio.Writer, run headless.Run, plan *play.Plan, record *play.RecordFile) error {
	err := f.report(ctx, out, run, plan)
	if record == nil {
		return err
	}
	recording, fault := run.Playhead().Recording() // which shows how a pilot came to fail, too
	if fault != nil {
		return fmt.Errorf("could not record: %w", fault)
	}
	return errors.Join(err, record.Write(recording, run.Playhead().IsOver()))
}

func (f *headlessFlags) report(ctx context.Context, out *bufio.Writer, run headless.Run, plan *play.Plan) error {
	if f.trace {
		err := headless.Trace(out, run)
		return cmp.Or(run.End(), err)
	}
	headless.Play(run)
	if err := run.End(); err != nil {
		return err
	}
	result := run.Result(ctx)
	if plan.IsPuzzle() {
		result.Par = &plan.Par
	}
	if f.json {
		return printJSON(out, result)
	}
	printResult(out, result, !run.Playhead().Level().Judged)
	return nil
}

func printResult(out io.Writer, result headless.Result, hasSeed bool) {
	fmt.Fprintf(out, "outcome  %s\nlength   %d\n", result.Outcome, result.Length)
	if result.RivalLength > 0 {
		fmt.Fprintf(out, "rival    %d\n", result.RivalLength)
	}
	fmt.Fprintf(out, "moves    %d\n", result.Moves)
	switch {
	case result.Par != nil && *result.Par == 0:
		fmt.Fprintln(out, "par      not proved")
	case result.Par != nil:
		fmt.Fprintf(out, "par      %d\n", *result.Par)
	case hasSeed:
		fmt.Fprintf(out, "seed     %d\n", result.Seed)
	}
	if result.Guaranteed != nil {
		fmt.Fprintf(out, "pilot    %s, %s\n", result.Pilot, pilots.Promise(*result.Guaranteed))
	}
	fmt.Fprintln(out)
	for _, sentence := range result.Ending {
		fmt.Fprintln(out, readable.Text(sentence))
	}
}
