package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
)

func (f *autopilotFlags) exportRace(cmd *cobra.Command, in input, choices []pilots.Choice) error {
	if err := f.export.check(in.entries...); err != nil {
		return err
	}
	plan, err := f.board.prepare(in, f.setup())
	if err != nil {
		return err
	}
	seed := f.drawSeed(plan)
	ctx, stop := untilInterrupted(cmd, len(f.pilot.programs) > 0)
	defer stop()
	flights := make([]headless.Flight, len(choices))
	for i, choice := range choices {
		if flights[i], err = f.seat(ctx, plan, seed, choice); err != nil {
			return err
		}
		defer func() { _ = flights[i].End() }() // in case another's fault leaves it unplayed
	}
	race := export.Race{Title: fmt.Sprintf("Race on %s, seed %d", f.export.titleOf(plan.Entry), seed)}
	var finished []endings.Racer
	furthest := 0
	for i, flight := range flights {
		lane, err := f.export.play(headless.TapedFlight{Flight: flight}, plan, flight.Seat.Name)
		if err != nil {
			return err
		}
		lane.Title = choices[i].Title(flight.Seat.Name)
		race.Lanes = append(race.Lanes, lane)
		furthest = max(furthest, lane.Second())
		if lane.IsOver() || lane.Second() < f.export.at.or(timeline.End) {
			finished = append(finished, endings.RacerOf(lane.Title, lane.Board()))
		}
	}
	if len(finished) == len(choices) {
		race.Verdict = endings.Race(finished)
	}
	return f.export.writeEither(race.Still(), race.Film, furthest)
}
