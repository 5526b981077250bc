package headless

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// A Series is how duels between two pilots went for seat 0.
type Series struct {
	timeline.Score
	FirstLostSeed *uint64 `json:"first_lost_seed,omitempty"`
	Causes        Causes  `json:"causes"`
	// These are given for a seat that a program takes.
	SlowestAnswer      float64 `json:"slowest_answer_seconds,omitempty"`
	RivalSlowestAnswer float64 `json:"rival_slowest_answer_seconds,omitempty"`

	Last levels.Recording `json:"-"`
}

type roundResult struct {
	result         timeline.Result
	cause          string // if it was lost
	slowestAnswers [2]time.Duration
}

// Duel plays rounds in an arena.
func Duel(ctx context.Context, games Games, arena game.Level, players [2]pilots.Choice) (Series, error) {
	series := Series{Causes: Causes{}}
	lastSeed := games.Seed + uint64(games.Count-1)
	results, err := playAll(ctx, games, func(ctx context.Context, seed uint64) (roundResult, error) {
		round, err := timeline.Open(levels.Recording{Level: arena, Seed: seed, Mode: timeline.DuelMode}, nil)
		if err != nil {
			return roundResult{}, err
		}
		result, err := playRound(ctx, round, players)
		if err == nil && seed == lastSeed {
			series.Last, err = round.Recording()
		}
		return result, err
	})
	for i, result := range results {
		series.count(result, games.Seed+uint64(i))
	}
	return series, err
}

func (s *Series) count(r roundResult, seed uint64) {
	s.Add(r.result)
	if r.result == timeline.Lost {
		s.FirstLostSeed = cmp.Or(s.FirstLostSeed, &seed)
		s.Causes[r.cause]++
	}
	s.SlowestAnswer = max(s.SlowestAnswer, r.slowestAnswers[0].Seconds())
	s.RivalSlowestAnswer = max(s.RivalSlowestAnswer, r.slowestAnswers[1].Seconds())
}

// Print writes the series for people to read.
func (s Series) Print(w io.Writer) {
	fmt.Fprintf(w, "wins    %d\nlosses  %d\ndraws   %d\n", s.Wins, s.Losses, s.Draws)
	if s.Losses > 0 {
		fmt.Fprintf(w, "causes  %v\n", s.Causes)
	}
	if s.SlowestAnswer > 0 {
		fmt.Fprintf(w, "slowest %s\n", answerTime(s.SlowestAnswer))
	}
	if s.RivalSlowestAnswer > 0 {
		fmt.Fprintf(w, "slowest %s of the rival\n", answerTime(s.RivalSlowestAnswer))
	}
	if s.FirstLostSeed != nil {
		fmt.Fprintf(w, "\nThe first loss was with --seed %d.\n", *s.FirstLostSeed)
	}
}

func playRound(ctx context.Context, round *timeline.Playhead, players [2]pilots.Choice) (_ roundResult, err error) {
	var seats [2]pilots.Seat
	for i, player := range players {
		seats[i], err = player.Seat(ctx, round.BoardOf(i), survey.Level{Played: round.Level()}, round.Seed())
		if err != nil {
			return roundResult{}, errors.Join(err, seats[0].End())
		}
	}
	for goesOn := true; goesOn && ctx.Err() == nil; {
		goesOn = round.Write(timeline.Pilots{seats[0].Pilot, seats[1].Pilot}, 1) // if one has failed, ending it says why
	}
	if !round.IsOver() {
		err = ctx.Err()
	}
	result := roundResult{
		result: round.Result(), cause: endings.DuelLoss(round.Board()),
		slowestAnswers: [2]time.Duration{seats[0].SlowestAnswer(), seats[1].SlowestAnswer()},
	}
	return result, errors.Join(err, seats[0].End(), seats[1].End())
}
