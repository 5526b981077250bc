package batch

import (
	"context"
	"errors"
	"slices"

	"github.com/snake/snake/game"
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
func Duel(ctx context.Context, games Games, arena game.Level, players [2]pilots.Player) (Series, error) {
	var series Series
	lastSeed := games.Seed + uint64(games.Count-1)
	results, err := run(ctx, games, func(ctx context.Context, seed uint64) (timeline.Result, error) {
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

// seats are the two players of a duel.
type seats = [2]pilots.Player

func playRound(ctx context.Context, arena game.Level, players seats, seed uint64) (_ *timeline.Playhead, err error) {
	round, err := timeline.Open(levels.Recording{Level: arena, Seed: seed, Mode: timeline.DuelMode}, nil)
	if err != nil {
		return nil, err
	}
	var seated timeline.Pilots
	defer func() { err = errors.Join(err, pilots.End(seated[0]), pilots.End(seated[1])) }()
	for seat, player := range players {
		player.Tap = player.Tap.InGame(seed)
		seated[seat], err = player.Pilot(ctx)
		if err != nil {
			return nil, err
		}
	}
	for goesOn := true; goesOn && ctx.Err() == nil; {
		goesOn = round.Write(seated, 1) // if a pilot has failed, ending it says why
	}
	if round.IsOver() {
		return round, nil
	}
	return round, ctx.Err()
}
