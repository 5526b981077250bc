package cli

import (
	"bufio"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/batch"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
)

func benchCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench [LEVEL]",
		Short: "Play many headless games, and print their statistics",
		Long: `Play many headless games, and print the statistics of their moves.

The games have the seeds from --seed upward, so the moves are the same whatever
--jobs is, and "snake autopilot --seed" shows any one of them.`,
		Example: `  snake bench --pilot planner --size 10x10 --games 1000 --seed 1
  snake bench rooms --games 20 --json
  snake bench --program "python3 bot.py" --size 10x10 --seed 1`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	var board boardFlags
	board.add(cmd)
	var pilot pilotFlags
	pilot.add(cmd)
	level := addLevelFlags(cmd)
	games, jobs := numberValue(1, 1_000_000), numberValue(1, 1024)
	cmd.Flags().Var(&games, "games", "how many games to play (default 100)")
	cmd.Flags().Var(&jobs, "jobs", "how many to play at once (default: one for each core)")
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		choice, err := pilot.only()
		if err != nil {
			return err
		}
		board.leaveInputAlone(args)
		in, err := board.entries(args, level, store.DefaultSettings())
		if err != nil {
			return err
		}
		g, err := board.prepare(in, play.Setup{StopsAtGoal: !pilot.fills})
		if err != nil {
			return err
		}
		series := batch.Games{Count: games.or(100), Seed: board.seed.or(timeline.NewSeed()), Jobs: jobs.or(runtime.GOMAXPROCS(0))}
		step, erase := newProgress(series.Count, "games")
		series.Done = step
		ctx, stop := untilInterrupted(cmd, choice.Program != nil)
		defer stop()
		report, err := batch.Bench(ctx, series, g.Level, choice)
		erase()
		if err != nil {
			return inFile(g.Entry, err)
		}
		if *asJSON {
			return printJSON(out, report)
		}
		report.Print(out)
		return nil
	}
	return cmd
}
