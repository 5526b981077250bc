package batch

import (
	"context"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/watch/pilots"
)

// Race has each pilot play the game of one seed.
func Race(ctx context.Context, level survey.Level, choices []pilots.Choice, seed uint64) ([]endings.Racer, error) {
	lanes := Games{Count: len(choices), Jobs: len(choices)}
	return run(ctx, lanes, func(ctx context.Context, lane uint64) (endings.Racer, error) {
		g, err := game.New(level.Played, seed)
		if err != nil {
			return endings.Racer{}, err
		}
		choice := choices[lane]
		choice.Tap = choice.Tap.InGame(seed)
		seat, err := pilots.Take(ctx, choice, &g.Board, level)
		if err != nil {
			return endings.Racer{}, err
		}
		g.Run(seat.Pilot, -1)
		return endings.RacerOf(choice.Title(seat.Name), &g.Board), pilots.End(seat.Pilot)
	})
}
