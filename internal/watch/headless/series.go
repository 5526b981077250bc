package headless

import (
	"context"
	"errors"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// A Series is how duels between two pilots went for seat 0.
type Series struct {
	timeline.Score
	FirstLostSeed *uint64 `json:"first_lost_seed,omitempty"`

	Last levels.Recording `json:"-"`
}

// Duel plays rounds in an arena.
func Duel(ctx context.Context, games Games, arena game.Level, players [2]pilots.Choice) (Series, error) {
	var series Series
	lastSeed := games.Seed + uint64(games.Count-1)
	results, err := playAll(ctx, games, func(ctx context.Context, seed uint64) (timeline.Result, error) {
		round, err := playRound(ctx, arena, players, seed)
		if err != nil {
			return timeline.Unfinished, err
		}
		if seed == lastSeed {
			series.Last, err = round.Recording()
		}
		return round.Result(), err
	})
	for _, result := range results {
		series.Add(result)
	}
	if i := slices.Index(results, timeline.Lost); i >= 0 {
		series.FirstLostSeed = new(games.Seed + uint64(i))
	}
	return series, err
}

func playRound(
	ctx context.Context, arena game.Level, players [2]pilots.Choice, seed uint64,
) (*timeline.Playhead, error) {
	round, err := timeline.Open(levels.Recording{Level: arena, Seed: seed, Mode: timeline.DuelMode}, nil)
	if err != nil {
		return nil, err
	}
	var seats [2]pilots.Seat
	for i, player := range players {
		seats[i], err = player.Seat(ctx, round.BoardOf(i), survey.Level{Played: arena}, seed)
		if err != nil {
			return nil, errors.Join(err, seats[0].End())
		}
	}
	for goesOn := true; goesOn && ctx.Err() == nil; {
		goesOn = round.Write(timeline.Pilots{seats[0].Pilot, seats[1].Pilot}, 1) // if one has failed, ending it says why
	}
	if !round.IsOver() {
		err = ctx.Err()
	}
	return round, errors.Join(err, seats[0].End(), seats[1].End())
}
