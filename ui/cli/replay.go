package cli

import (
	"bufio"
	"context"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui"
)

type replayFlags struct {
	screen   screenFlags
	headless headlessFlags
	export   exportFlags
	which    *levelFlags
}

func replayCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [FILE]",
		Short: "Watch a judge script or a recording, with a timeline",
		Long: `Watch a judge script or a recording. You can pause, step both ways, jump to an
apple or a second, and take the wheel at any moment; ? lists the keys.

FILE may also be a built-in script, or "last" for your last game. Without it, standard input is read.`,
		Example: `  snake replay bite
  snake replay cases.txt --case 2
  snake replay last
  snake replay last --export game.gif
  snake replay game.snake --headless --trace`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	var f replayFlags
	f.screen.add(cmd)
	f.headless.add(cmd)
	f.export.addForGame(cmd, &f.screen)
	f.which = addCaseFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = []string{"-"}
		}
		if f.headless.on() || f.export.on() {
			return f.runHeadless(cmd.Context(), out, args)
		}
		return f.watch(args)
	}
	return cmd
}

func (f *replayFlags) watch(args []string) error {
	request, err := f.screen.request(ui.Round, play.Replay)
	if err != nil {
		return err
	}
	in, err := findInput(args, f.which)
	if err != nil {
		return err
	}
	request.Entries = in.entries
	return f.screen.show(request)
}

func (f *replayFlags) runHeadless(ctx context.Context, out *bufio.Writer, args []string) error {
	entry, err := findOnly(args, f.which)
	if err != nil {
		return err
	}
	if err := f.export.check(entry); err != nil {
		return err
	}
	record, err := f.screen.recordFile(entry)
	if err != nil {
		return err
	}
	round, err := openReplay(entry)
	if err != nil {
		return err
	}
	run := headless.NewReplay(round.Playhead)
	if f.export.on() {
		return f.export.writeGame(run, round.Plan, "")
	}
	return f.headless.play(ctx, out, run, round.Plan, record)
}

// openReplay opens a recording or a judge script as its screen would.
func openReplay(entry levels.Entry) (*play.Round, error) {
	plan, err := play.Setup{Entry: entry, Activity: play.Replay}.Prepare(store.DefaultSettings(), nil)
	if err != nil {
		return nil, err
	}
	return plan.NewRound(0) // the tape has its own seed
}
