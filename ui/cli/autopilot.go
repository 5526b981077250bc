package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui"
)

type autopilotFlags struct {
	board      boardFlags
	screen     screenFlags
	headless   headlessFlags
	export     exportFlags
	which      *optional[int]
	pilot      pilotFlags
	mode       *optional[store.Mode]
	loop, race bool
}

func autopilotCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "autopilot [LEVEL]",
		Short: "Watch a pilot fill the board",
		Long: `Watch a pilot eat a level's apples, and then fill it, whatever the level's own goal.

The cycle pilot follows one longest cycle of the level. The planner needs far
fewer moves. LEVEL is a built-in name, a file in any supported format, a Google
Snake code, or - for standard input.`,
		Example: `  snake autopilot --size 15x21
  snake autopilot spiral --pilot planner --speed 30
  snake autopilot --race --size 16x18
  snake autopilot --loop
  snake autopilot --seed 1 --export game.gif
  snake autopilot --program "python3 bot.py"
  snake autopilot --size 30x30 --pilot planner --seed 1 --headless`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	f := autopilotFlags{which: addCaseFlag(cmd), pilot: addPilotFlags(cmd), mode: addModeFlag(cmd)}
	f.board.add(cmd)
	f.screen.add(cmd)
	f.headless.add(cmd)
	f.export.addForGame(cmd, &f.screen)
	cmd.Flags().BoolVar(&f.loop, "loop", false, "a screensaver: fit the window, start again when full, end on any key")
	cmd.Flags().BoolVar(&f.race, "race", false, "run both pilots side by side")
	cmd.MarkFlagsMutuallyExclusive("loop", "race", "record")
	cmd.MarkFlagsMutuallyExclusive("race", "pilot")
	cmd.MarkFlagsMutuallyExclusive("race", "loop", "program")
	cmd.MarkFlagsMutuallyExclusive("loop", "mode")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !f.headless.on() && !f.export.on() {
			return f.watch(args)
		}
		if f.loop || f.race {
			return usagef("--loop and --race need the screen, so they cannot run headless")
		}
		return f.runHeadless(cmd, out, args)
	}
	return cmd
}

func (f *autopilotFlags) watch(args []string) error {
	request, err := f.screen.request(ui.Round, play.Watch)
	if err != nil {
		return err
	}
	// Stored settings have no say in the board, so a seed gives everyone the same game.
	usual := store.DefaultSettings()
	if f.race {
		usual.Size = "16x18" // two fit side by side at 80x24
	}
	in, err := f.board.entries(args, *f.which, usual)
	if err != nil {
		return err
	}
	request.Entries = in.entries
	setup := &request.Setup
	setup.Seed = f.board.seed.value
	setup.AsDrawn = f.board.asDrawn
	setup.Mode = f.mode.or("")
	setup.StopsAtGoal = !*f.pilot.fills
	if f.pilot.name.value != nil || f.pilot.program.value != nil {
		setup.Pilots = []pilots.Choice{f.pilot.choice()}
	}
	switch {
	case f.race:
		setup.Pilots = pilots.Racers()
	case f.loop:
		setup.Activity = play.Screensaver
		if in.open && f.board.size.value == nil {
			level := &request.Entries[0].Level
			level.Rows, level.Cols = 0, 0
		}
	}
	return f.screen.show(request)
}

func (f *autopilotFlags) runHeadless(cmd *cobra.Command, out *bufio.Writer, args []string) error {
	in, err := f.board.entries(args, *f.which, store.DefaultSettings())
	if err != nil {
		return err
	}
	if err := f.export.check(in.entries...); err != nil {
		return err
	}
	record, err := f.screen.recordFile(in.entries...)
	if err != nil {
		return err
	}
	g, err := f.board.prepare(in, play.Setup{Mode: f.mode.or(""), StopsAtGoal: !*f.pilot.fills})
	if err != nil {
		return err
	}
	opening, err := g.Opening(f.board.seed.or(timeline.NewSeed()))
	if err != nil {
		return err
	}
	run, err := newHeadlessRun(opening, record)
	if err != nil {
		return inFile(g.Entry, err)
	}
	ctx, stop := untilInterrupted(cmd, f.pilot.program.value != nil)
	defer stop()
	run.measures = g.Level.Measures()
	run.seat, err = pilots.Take(ctx, f.pilot.choice(), run.Board(), g.Level)
	if err != nil {
		return inFile(g.Entry, err)
	}
	if run.seat.Note != "" {
		complain(inFile(g.Entry, errors.New(run.seat.Note)))
	}
	if f.headless.trace && f.board.seed.value == nil {
		fmt.Fprintf(os.Stderr, "snake: seed %d\n", run.Seed())
	}
	if f.export.on() {
		return f.export.writeGame(run, g.Entry)
	}
	return f.headless.play(out, run)
}
