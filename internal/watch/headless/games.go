package headless

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/watch/pilots"
)

// Games are those to play. Game i has seed Seed+i, so Jobs changes no move.
type Games struct {
	Count int
	Seed  uint64
	Jobs  int // how many are played at once
	// Done, unless it is nil, is called after each, perhaps from several goroutines.
	Done func()
}

// A gameFunc plays the game of a seed.
type gameFunc[Result any] func(ctx context.Context, seed uint64) (Result, error)

// playAll plays every game, and returns the results in the order of their seeds. The first fault ends it.
func playAll[Result any](ctx context.Context, games Games, play gameFunc[Result]) ([]Result, error) {
	results := make([]Result, games.Count)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(games.Jobs)
	for i := 0; i < games.Count && running.Err() == nil; i++ {
		group.Go(func() (err error) {
			results[i], err = play(running, games.Seed+uint64(i))
			if games.Done != nil {
				games.Done()
			}
			return err
		})
	}
	return results, cmp.Or(group.Wait(), ctx.Err())
}

// startAlone seats a pilot in the game of a seed. There is no tape, as only the ending will be looked at.
func startAlone(
	ctx context.Context, level survey.Level, choice pilots.Choice, seed uint64,
) (*game.Game, pilots.Seat, error) {
	g, err := game.New(level.Played, seed)
	if err != nil {
		return nil, pilots.Seat{}, err
	}
	seat, err := choice.Seat(ctx, &g.Board, level, seed)
	return g, seat, err
}
