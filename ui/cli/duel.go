package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui"
)

type duelFlags struct {
	board                 boardFlags
	screen                screenFlags
	level                 *levelFlags
	rival, pilot          *optional[pilots.Name]
	program, rivalProgram optional[program.Command]
	output                programOutput
	games, jobs           optional[int]
	headless, json        bool
}

func duelCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "duel [LEVEL]",
		Short: "Play against the computer, a friend or a program",
		Long: `Two snakes on one board. The first to crash loses the round, and three rounds win
the match. If both crash at once, the longer wins.

With --rival human, one of you steers with WASD and the other with the arrows.
--pilot or --program takes your own seat, and then the rounds can run headless.
--rival-program takes the other seat.`,
		Example: `  snake duel
  snake duel colosseum --rival hard
  snake duel --rival human --wrap
  snake duel --program "python3 bot.py" --rival easy --headless --games 50
  snake duel --program "python3 new.py" --rival-program "python3 old.py"`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	f := duelFlags{games: numberValue(1, 1_000_000), jobs: numberValue(1, 1024)}
	friend := pilots.Kind{Name: pilots.Person, About: "a friend at this keyboard"}
	opponents := append(slices.Clone(pilots.Rivals), friend)
	f.rival = addChoiceFlag(cmd, "rival", "the other snake (default normal)", opponents, describePilot)
	f.pilot = addChoiceFlag(cmd, "pilot", "who takes your own seat", pilots.Rivals, describePilot)
	f.program = optional[program.Command]{kind: "COMMAND", parse: program.Parse}
	f.rivalProgram = f.program
	cmd.Flags().Var(&f.program, "program", programHelp)
	cmd.MarkFlagsMutuallyExclusive("program", "pilot")
	cmd.Flags().Var(&f.rivalProgram, "rival-program", "a pilot of your own as the other snake")
	cmd.MarkFlagsMutuallyExclusive("rival-program", "rival")
	f.output.add(cmd)
	f.board.add(cmd)
	f.level = addLevelFlags(cmd)
	f.screen.add(cmd)
	const headlessHelp = "run with no terminal, and print your seat's wins, losses and draws"
	cmd.Flags().BoolVar(&f.headless, "headless", false, headlessHelp)
	cmd.Flags().BoolVar(&f.json, "json", false, "run headless, and print one JSON object")
	cmd.Flags().Var(&f.games, "games", "headless: how many rounds to play (default 100)")
	cmd.Flags().Var(&f.jobs, "jobs", "headless: how many to play at once (default: one for each core)")

	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd, out, args) }
	return cmd
}

func (f *duelFlags) run(cmd *cobra.Command, out *bufio.Writer, args []string) error {
	players := f.players()
	isHeadless := f.headless || f.json
	switch {
	case !isHeadless && (f.games.value != nil || f.jobs.value != nil):
		return usagef("--games and --jobs need --headless")
	case isHeadless && (players[0].IsPerson() || players[1].IsPerson()):
		return usagef("nobody can steer without a terminal; " +
			"give your seat to --pilot or --program, against a rival that is not human")
	}
	if err := f.output.open(cmd, args, players[:], isHeadless); err != nil {
		return err
	}
	if isHeadless {
		return f.output.close(f.runHeadless(cmd, out, args, players))
	}
	return f.output.close(f.play(args, players))
}

func (f *duelFlags) players() [2]pilots.Choice {
	own := pilots.Choice{Name: f.pilot.or(pilots.Person)}
	if f.program.value != nil {
		own = programIn("program", *f.program.value)
	}
	other := pilots.Choice{Name: f.rival.or(pilots.UsualRival)}
	if f.rivalProgram.value != nil {
		other = programIn("rival", *f.rivalProgram.value)
	}
	return [2]pilots.Choice{own, other}
}

// entries gives an open board a duel's own number of apples.
func (f *duelFlags) entries(args []string, settings store.Settings) (input, error) {
	in, err := f.board.entries(args, f.level, settings)
	if in.open {
		in.entries[0].Level.Rules.Apples = f.board.apples.or(0)
	}
	return in, err
}

func (f *duelFlags) play(args []string, players [2]pilots.Choice) error {
	request, err := f.screen.request(ui.Round, play.Duel)
	if err != nil {
		return err
	}
	in, err := f.entries(args, request.Settings)
	if err != nil {
		return err
	}
	f.board.applyToRequest(&request, in)
	request.Setup.Players = players
	return f.screen.show(request)
}

type duelSummary struct {
	Level string      `json:"level"`
	Rows  int         `json:"rows"`
	Cols  int         `json:"cols"`
	Pilot pilots.Name `json:"pilot"`
	Rival pilots.Name `json:"rival"`
	Seed  uint64      `json:"seed"`
	Games int         `json:"games"`
	headless.Series
}

func (f *duelFlags) runHeadless(cmd *cobra.Command, out *bufio.Writer, args []string, players [2]pilots.Choice) error {
	f.board.leaveInputAlone(f.level.isNamed(args))
	in, err := f.entries(args, store.DefaultSettings())
	if err != nil {
		return err
	}
	setup, err := withOnly(in, play.Setup{Activity: play.Duel})
	if err != nil {
		return err
	}
	entry := setup.Entry
	record, err := f.screen.recordFile(entry)
	if err != nil {
		return err
	}
	arena, err := survey.Arena(entry, f.board.asDrawn, nil)
	if err != nil {
		return lookup.InFile(entry, err)
	}
	seed := f.board.seed.or(timeline.NewSeed())
	games := headless.Games{Count: f.games.or(100), Seed: seed, Jobs: f.jobs.or(runtime.GOMAXPROCS(0))}
	ctx, stop := untilInterrupted(cmd, players[0].IsProgram() || players[1].IsProgram())
	defer stop()
	step, erase := f.output.echo.progress(games.Count, "rounds")
	games.Done = step
	series, err := headless.Duel(ctx, games, arena, players)
	erase()
	if err != nil {
		return err
	}
	s := duelSummary{
		Level: entry.Level.Name, Rows: entry.Level.Rows, Cols: entry.Level.Cols,
		Pilot: players[0].Name, Rival: players[1].Name, Seed: games.Seed, Games: games.Count, Series: series,
	}
	if f.json {
		err = printJSON(out, s)
	} else {
		fmt.Fprintf(out, "%s against %s on %dx%d, %s from seed %d\n\n",
			s.Pilot, s.Rival, s.Rows, s.Cols, readable.Count(s.Games, "round"), s.Seed)
		series.Print(out)
	}
	return cmp.Or(err, record.Write(series.Last, true))
}
