package cli

import (
	"bufio"
	"context"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
)

type benchFlags struct {
	board          boardFlags
	pilot          pilotFlags
	output         programOutput
	level          *levelFlags
	against        *optional[pilots.Name]
	againstProgram optional[program.Command]
	games, jobs    optional[int]
	json           bool
}

func benchCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [LEVEL]",
		Short: "Play many headless games, and print their statistics",
		Long: `Play many headless games, and print the statistics of their moves.

The games have the seeds from --seed upward, so the moves are the same whatever
--jobs is, and "snake autopilot --seed" shows any one of them.

A --program that fails in a game loses it, with the cause "error".` + aboutPilots(),
		Example: `  snake bench --pilot planner --size 10x10 --games 1000 --seed 1
  snake bench rooms --games 20 --json
  snake bench --program "python3 bot.py" --size 10x10 --seed 1 --against greedy
  snake bench --program "python3 new.py" --against-program "python3 old.py"`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	f := benchFlags{games: numberValue(1, 1_000_000), jobs: numberValue(1, 1024)}
	f.board.add(cmd)
	f.pilot.add(cmd)
	f.output.add(cmd)
	f.level = addLevelFlags(cmd)
	f.against = addChoiceFlag(cmd, "against", "a pilot to compare with, on the same seeds", pilots.All, describePilot)
	f.againstProgram = optional[program.Command]{kind: "COMMAND", parse: program.Parse}
	cmd.Flags().Var(&f.againstProgram, "against-program", "a pilot of your own to compare with, on the same seeds")
	cmd.MarkFlagsMutuallyExclusive("against-program", "against")
	cmd.Flags().Var(&f.games, "games", "how many games to play (default 100)")
	cmd.Flags().Var(&f.jobs, "jobs", "how many to play at once (default: one for each core)")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		choice, err := f.pilot.only()
		if err != nil {
			return err
		}
		choices := append([]pilots.Choice{choice}, f.others()...)
		if err := f.output.open(cmd, args, choices, true); err != nil {
			return err
		}
		return f.output.close(f.run(cmd, out, args, choices))
	}
	return cmd
}

// others returns the pilot to compare with, if there is one.
func (f *benchFlags) others() []pilots.Choice {
	switch {
	case f.against.value != nil:
		return []pilots.Choice{{Name: *f.against.value}}
	case f.againstProgram.value != nil:
		return []pilots.Choice{programIn("rival", *f.againstProgram.value)}
	}
	return nil
}

func (f *benchFlags) run(cmd *cobra.Command, out *bufio.Writer, args []string, choices []pilots.Choice) error {
	f.board.leaveInputAlone(f.level.isNamed(args))
	in, err := f.board.entries(args, f.level, store.DefaultSettings())
	if err != nil {
		return err
	}
	plan, err := f.board.prepare(in, play.Setup{StopsAtGoal: !f.pilot.fills})
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd, len(programsIn(choices)) > 0)
	defer stop()
	report, err := f.measure(ctx, plan, choices)
	if err != nil {
		return lookup.InFile(plan.Entry, err)
	}
	if f.json {
		return printJSON(out, report)
	}
	report.Print(out)
	return nil
}

func (f *benchFlags) measure(ctx context.Context, plan *play.Plan, choices []pilots.Choice) (headless.Report, error) {
	games := headless.Games{
		Count: f.games.or(100), Seed: f.board.seed.or(timeline.NewSeed()), Jobs: f.jobs.or(runtime.GOMAXPROCS(0)),
	}
	step, erase := f.output.echo.progress(games.Count*len(choices), "games")
	defer erase()
	games.Done = step
	if len(choices) > 1 {
		return headless.BenchAgainst(ctx, games, plan.Level, choices[0], choices[1])
	}
	return headless.Bench(ctx, games, plan.Level, choices[0])
}
