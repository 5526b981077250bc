package batch

import (
	"context"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/story"
)

// Race has each pilot play the game of one seed.
func Race(ctx context.Context, level catalog.Level, choices []pilots.Choice, seed uint64) ([]story.Racer, error) {
	lanes := Games{Count: len(choices), Jobs: len(choices)}
	return run(ctx, lanes, func(ctx context.Context, lane uint64) (story.Racer, error) {
		g, err := game.New(level.Played, seed)
		if err != nil {
			return story.Racer{}, err
		}
		choice := choices[lane]
		choice.Tap = choice.Tap.InGame(seed)
		seat, err := pilots.Take(ctx, choice, &g.Board, level)
		if err != nil {
			return story.Racer{}, err
		}
		g.Run(seat.Pilot, -1)
		return story.RacerOf(choice.Title(seat.Name), &g.Board), pilots.End(seat.Pilot, seed)
	})
}
