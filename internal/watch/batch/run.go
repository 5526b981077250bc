// Package batch plays many headless games, for one snake or two, and sums them up.
package batch

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"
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

// run plays every game, and returns the results in the order of their seeds. The first fault ends it.
func run[Result any](ctx context.Context, games Games, play gameFunc[Result]) ([]Result, error) {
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
