package cli

import (
	"bufio"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
)

// A raceSummary is the result of a headless race.
type raceSummary struct {
	Level  string          `json:"level"`
	Rows   int             `json:"rows"`
	Cols   int             `json:"cols"`
	Seed   uint64          `json:"seed"`
	Racers []endings.Racer `json:"racers"`
}

func (f *autopilotFlags) raceHeadless(cmd *cobra.Command, out *bufio.Writer, in input, racers []pilots.Choice) error {
	plan, err := f.board.prepare(in, f.setup())
	if err != nil {
		return err
	}
	level := plan.Level.Played
	race := raceSummary{Level: level.Name, Rows: level.Rows, Cols: level.Cols, Seed: plan.NextSeed()}
	ctx, stop := untilInterrupted(cmd, len(f.pilot.programs) > 0)
	defer stop()
	race.Racers, err = headless.Race(ctx, plan.Level, racers, race.Seed)
	if err != nil {
		return lookup.InFile(plan.Entry, err)
	}
	if f.headless.json {
		return printJSON(out, race)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PILOT\tOUTCOME\tLENGTH\tMOVES")
	for _, r := range race.Racers {
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\n", r.Pilot, r.Outcome, r.Length, r.Moves)
	}
	fmt.Fprintf(table, "\nOn seed %d, %s\n", race.Seed, endings.Race(race.Racers))
	return table.Flush()
}
