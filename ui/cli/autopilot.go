package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui"
)

type autopilotFlags struct {
	board      boardFlags
	screen     screenFlags
	headless   headlessFlags
	export     exportFlags
	level      *levelFlags
	pilot      pilotFlags
	output     programOutput
	mode       *optional[store.Mode]
	from       optional[int]
	loop, race bool
}

func autopilotCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "autopilot [LEVEL]",
		Short: "Watch a pilot fill the board",
		Long: `Watch a pilot eat a level's apples, and then fill it, whatever the level's own goal.
That takes about a minute, or the --duration, as laps are skipped; --speed shows
every move. You can step back and forth in it. The planner needs far fewer
moves than the cycle pilot.

LEVEL is a built-in name, a file in any supported format, a Google Snake code,
or - for standard input.` + aboutPilots(),
		Example: `  snake autopilot --size 15x21
  snake autopilot spiral --pilot planner --speed 30
  snake autopilot --race --pilot greedy,cycle,shortcut,planner
  snake autopilot --loop
  snake autopilot --seed 1 --export game.gif
  snake autopilot --program "python3 bot.py"
  snake autopilot lost.snake --from 140 --program "python3 bot.py"
  snake autopilot --size 30x30 --pilot planner --seed 1 --headless`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	f := autopilotFlags{mode: addModeFlag(cmd), from: numberValue(0, math.MaxInt)}
	f.pilot.add(cmd)
	f.output.add(cmd)
	f.board.add(cmd)
	f.level = addLevelFlags(cmd)
	f.screen.add(cmd)
	f.headless.add(cmd)
	f.export.addForGame(cmd, &f.screen)
	flags := cmd.Flags()
	flags.BoolVar(&f.loop, "loop", false, "a screensaver: one level, pilot and theme after another, until any key")
	flags.BoolVar(&f.race, "race", false, "run two to four pilots side by side (default cycle,planner)")
	flags.Var(&f.from, "from", "keep this many moves of a recording, and have the pilot go on from there")
	for _, otherGame := range strings.Fields("loop race seed size mode apples wrap tail-chase widen as-drawn fill") {
		cmd.MarkFlagsMutuallyExclusive("from", otherGame)
	}
	cmd.MarkFlagsMutuallyExclusive("loop", "race", "record")
	cmd.MarkFlagsMutuallyExclusive("race", "loop", "trace")
	cmd.MarkFlagsMutuallyExclusive("loop", "export")
	cmd.MarkFlagsMutuallyExclusive("loop", "program")
	cmd.MarkFlagsMutuallyExclusive("loop", "mode")

	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd, out, args) }
	return cmd
}

func (f *autopilotFlags) run(cmd *cobra.Command, out *bufio.Writer, args []string) error {
	choices, err := f.choices()
	if err != nil {
		return err
	}
	if err := f.output.open(cmd, args, choices, f.isHeadless()); err != nil {
		return err
	}
	return f.output.close(f.runWith(cmd, out, args, choices))
}

func (f *autopilotFlags) isHeadless() bool { return f.headless.on() || f.export.on() }

func (f *autopilotFlags) runWith(cmd *cobra.Command, out *bufio.Writer, args []string, choices []pilots.Choice) error {
	if !f.isHeadless() {
		return f.watch(cmd, args, choices)
	}
	if f.loop {
		return usagef("--loop needs the screen, so it cannot run headless")
	}
	in, err := f.entries(args, len(choices))
	if err != nil {
		return err
	}
	switch {
	case f.race && f.export.on():
		return f.exportRace(cmd, in, choices)
	case f.race:
		return f.raceHeadless(cmd, out, in, choices)
	}
	return f.runHeadless(cmd, out, in, choices[0])
}

func (f *autopilotFlags) choices() ([]pilots.Choice, error) {
	if f.race {
		return f.pilot.racers()
	}
	choice, err := f.pilot.only()
	return []pilots.Choice{choice}, err
}

// entries leaves stored settings no say in the board, so that a seed gives everyone the same game.
func (f *autopilotFlags) entries(args []string, racers int) (input, error) {
	settings := store.DefaultSettings()
	if f.race {
		settings.Size = play.RaceSize(racers)
	}
	return f.board.entries(args, f.level, settings)
}

func (f *autopilotFlags) setup() play.Setup {
	return play.Setup{
		Activity: play.Watch, Mode: f.mode.or(""), Speed: f.screen.speed.or(0), Seed: f.board.seed.value,
		Duration: f.screen.duration.or(0), AsDrawn: f.board.asDrawn, StopsAtGoal: !f.pilot.fills, From: f.from.value,
	}
}

func (f *autopilotFlags) watch(cmd *cobra.Command, args []string, choices []pilots.Choice) error {
	request, err := f.screen.request(ui.Round, play.Watch)
	if err != nil {
		return err
	}
	in, err := f.entries(args, len(choices))
	if err != nil {
		return err
	}
	request.Setup = f.setup()
	f.board.applyToRequest(&request, in)
	request.Setup.Arguments = levelArguments(cmd, args, in)
	if f.race || len(f.pilot.named()) > 0 {
		request.Setup.Pilots = choices
	}
	if f.loop {
		request.Setup.Activity = play.Screensaver
		if in.open && f.board.size.value == nil {
			level := &request.Entries[0].Level
			level.Rows, level.Cols = 0, 0
		}
	}
	return f.screen.show(request)
}

// levelArguments returns the words that chose the level and its rules, to be typed again.
func levelArguments(cmd *cobra.Command, args []string, in input) []string {
	first := in.entries[0]
	words := slices.Clone(args)
	switch {
	case in.open:
		words = []string{"--size", fmt.Sprintf("%dx%d", first.Level.Rows, first.Level.Cols)}
	case first.File == stdinName:
		words = []string{"-"}
	}
	names := []string{"text", "case", "wall", "invert", "widen", "apples", "wrap", "tail-chase", "as-drawn", "fill", "mode", "from"}
	if !in.open {
		names = append(names, "size")
	}
	for _, name := range names {
		flag := cmd.Flags().Lookup(name)
		switch {
		case !flag.Changed:
		case flag.Value.String() == flag.NoOptDefVal:
			words = append(words, "--"+name)
		default:
			words = append(words, "--"+name+"="+flag.Value.String())
		}
	}
	return words
}

func (f *autopilotFlags) runHeadless(cmd *cobra.Command, out *bufio.Writer, in input, choice pilots.Choice) error {
	if err := f.export.check(in.entries...); err != nil {
		return err
	}
	record, err := f.screen.recordFile(in.entries...)
	if err != nil {
		return err
	}
	plan, err := f.board.prepare(in, f.setup())
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(cmd, choice.IsProgram())
	defer stop()
	flight, err := f.seat(ctx, plan, f.drawSeed(plan), choice)
	if err != nil {
		return err
	}
	var run headless.Run = flight
	if f.needsTape(flight) {
		run = headless.TapedFlight{Flight: flight}
	}
	if f.export.on() {
		return f.export.writeGame(run, plan, flight.Seat.Name)
	}
	return cmp.Or(f.headless.play(ctx, out, run, plan, record), ctx.Err())
}

// seat starts the game of a seed, unless its film would be too long.
func (f *autopilotFlags) seat(
	ctx context.Context, plan *play.Plan, seed uint64, choice pilots.Choice,
) (headless.Flight, error) {
	round, err := plan.NewRound(seed)
	if err != nil {
		return headless.Flight{}, err
	}
	if err := f.export.checkLength(round.Board(), choice.Name); err != nil {
		return headless.Flight{}, err
	}
	flight, err := headless.NewFlight(ctx, round.Playhead, plan.Level, choice)
	if err != nil {
		return flight, lookup.InFile(plan.Entry, err)
	}
	if flight.Seat.Note == "" {
		return flight, nil
	}
	complain(lookup.InFile(plan.Entry, errors.New(flight.Seat.Note)))
	return flight, f.export.checkLength(round.Board(), flight.Seat.Name) // of the pilot that stands in
}

// drawSeed returns the plan's, and makes known one that was drawn, where no result will.
func (f *autopilotFlags) drawSeed(plan *play.Plan) uint64 {
	seed := plan.NextSeed()
	if plan.Seed != nil {
		return seed
	}
	f.export.unsaid = append(f.export.unsaid, "--seed", fmt.Sprint(seed))
	if f.headless.trace {
		fmt.Fprintf(os.Stderr, "snake: seed %d\n", seed)
	}
	return seed
}

// needsTape reports whether the moves are wanted afterwards: for a film, a recording or a post-mortem.
func (f *autopilotFlags) needsTape(flight headless.Flight) bool {
	if f.export.on() {
		return f.export.format.IsFilm()
	}
	return f.screen.record != "" || !f.headless.trace && !flight.IsGuaranteed
}
