package duel

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/program"
	"github.com/snake/snake/internal/rivals"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// A Player is who takes a seat: one of our rivals, an outside program, or with neither a person.
type Player struct {
	Rival   rivals.Name
	Program program.Command
}

// IsPerson reports whether the keyboard steers.
func (p Player) IsPerson() bool { return p.Rival == "" && p.Program == nil }

// Name returns what a player is called in the history and in JSON.
func (p Player) Name() string {
	if p.Program != nil {
		return string(pilots.Program)
	}
	return cmp.Or(string(p.Rival), store.Human)
}

// Pilot returns one for a round, which must be given to [pilots.End] afterwards. A person has none.
func (p Player) Pilot(ctx context.Context) (game.Pilot, error) {
	switch {
	case p.Program != nil:
		return pilots.StartOutside(ctx, p.Program)
	case p.IsPerson():
		return nil, nil
	}
	return rivals.New(p.Rival), nil
}

// A Series is rounds between two pilots. Round i has seed Seed+i, so Jobs changes no result.
type Series struct {
	Arena        game.Level
	Players      [2]Player
	Rounds, Jobs int
	Seed         uint64
}

// A Score counts rounds, for seat 0.
type Score struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Add counts a round.
func (s *Score) Add(result Result) {
	switch result {
	case Won:
		s.Wins++
	case Lost:
		s.Losses++
	case Drawn:
		s.Draws++
	}
}

// A Summary is how a series went for seat 0.
type Summary struct {
	Score
	FirstLostSeed *uint64 `json:"first_lost_seed,omitempty"`
}

// Play plays the rounds, calling done after each, perhaps from several goroutines. It also returns the last one.
func (s Series) Play(ctx context.Context, done func()) (summary Summary, last levels.Recording, err error) {
	results := make([]Result, s.Rounds)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(s.Jobs)
	for i := 0; i < s.Rounds && ctx.Err() == nil; i++ {
		group.Go(func() error {
			defer done()
			r, err := s.round(ctx, s.Seed+uint64(i))
			if err != nil {
				return err
			}
			if results[i] = r.Result(); i == s.Rounds-1 {
				last = r.Recording()
			}
			return nil
		})
	}
	err = ctx.Err() // Wait cancels it
	if waitErr := group.Wait(); waitErr != nil || err != nil {
		return summary, last, cmp.Or(waitErr, err)
	}
	for _, result := range results {
		summary.Add(result)
	}
	if i := slices.Index(results, Lost); i >= 0 {
		summary.FirstLostSeed = new(s.Seed + uint64(i))
	}
	return summary, last, nil
}

func (s Series) round(ctx context.Context, seed uint64) (r *Round, err error) {
	var seated [2]game.Pilot
	defer func() { err = errors.Join(err, pilots.End(seated[0], seed), pilots.End(seated[1], seed)) }()
	for seat, player := range s.Players {
		if seated[seat], err = player.Pilot(ctx); err != nil {
			return nil, err
		}
	}
	for r, err = New(s.Arena, seed); err == nil && !r.Over(); {
		first, firstOK := seated[0].Steer(r.Board(0))
		second, secondOK := seated[1].Steer(r.Board(1))
		if !firstOK || !secondOK {
			break // ending the pilot says why
		}
		r.Play([2]game.Direction{first, second})
		err = ctx.Err()
	}
	return r, err
}
