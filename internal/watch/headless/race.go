package headless

import (
	"context"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/watch/pilots"
)

// Race has each pilot play the game of one seed.
func Race(ctx context.Context, level survey.Level, choices []pilots.Choice, seed uint64) ([]endings.Racer, error) {
	lanes := Games{Count: len(choices), Jobs: len(choices)}
	return playAll(ctx, lanes, func(ctx context.Context, lane uint64) (endings.Racer, error) {
		g, seat, err := startAlone(ctx, level, choices[lane], seed)
		if err != nil {
			return endings.Racer{}, err
		}
		g.Run(seat.Pilot, -1)
		return endings.RacerOf(choices[lane].Title(seat.Name), &g.Board), seat.End()
	})
}
