package play

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
)

// Board returns the position. The pointer stays valid for the round's life.
func (r *Round) Board() *game.Board { return r.session.Board() }

// Name returns the level's name, if it has one.
func (r *Round) Name() string { return r.session.Level().Name }

// Seed returns the round's seed.
func (r *Round) Seed() uint64 { return r.session.Seed() }

// Seconds returns the length of the round's recording.
func (r *Round) Seconds() int { return r.session.Seconds() }

// Steerer returns who has the wheel.
func (r *Round) Steerer() Steerer { return r.steerer }

// Mode returns how the round is played.
func (r *Round) Mode() Mode { return r.mode }

// IsRace reports whether the time is what counts.
func (r *Round) IsRace() bool { return r.mode.IsRace || r.Game.Day != "" }

// Tally returns the points and the splits, or nil in a round that has none.
func (r *Round) Tally() *Tally { return r.tally }

func (r *Round) firstLength() int { return max(r.session.Level().Length, 1) }

// Eaten returns how many apples have been.
func (r *Round) Eaten() int { return r.Board().Length() - r.firstLength() }

// ApplesToWin returns how many there are in all, or 0 in a round that cannot be won.
func (r *Round) ApplesToWin() int { return max(r.Board().Goal()-r.firstLength(), 0) }

// Time returns how long the moves take at a person's speed, without pauses.
func (r *Round) Time() time.Duration {
	if r.tally != nil {
		return r.tally.Time
	}
	return time.Duration(r.Board().Second()) * (time.Second / time.Duration(r.table.Speed))
}

// InCampaign reports whether the round is of a campaign level.
func (r *Round) InCampaign() bool { return r.table.Mode == store.Campaign }

// GaveUp reports whether the autopilot has no move to offer.
func (r *Round) GaveUp() bool { return r.gaveUp }

// Over reports whether there are no more moves to come.
func (r *Round) Over() bool {
	if r.steerer == Recording {
		return r.Board().Second() >= r.Seconds()
	}
	return r.gaveUp || r.hasEnded()
}

// hasEnded also holds for a snake that would wait for ever.
func (r *Round) hasEnded() bool {
	return r.Board().Outcome() != game.Playing || r.mode.waits && isBoxedIn(r.Board())
}

func (r *Round) won() bool { return r.Board().Outcome() == game.Won }

// ScriptTimes compares the player with the planner on a judge script's apples, or says nothing.
func (r *Round) ScriptTimes() (text string, playerIsDone bool) {
	return r.timer.String(), r.timer.done()
}
