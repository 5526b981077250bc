package play

import (
	"cmp"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/timeline"
)

// A Round is one game. It passes from one controller to another as the wheel does.
type Round struct {
	*timeline.Playhead
	Plan   *Plan
	Mode   Mode
	Judge  *score.Judge
	Keeper *Keeper
}

// NewRound returns a round at second 0, or at the setup's From, which keeps nothing until its keeper is opened.
func (p *Plan) NewRound(seed uint64) (*Round, error) {
	opening, err := p.opening(seed)
	if err != nil {
		return nil, lookup.InFile(p.Entry, err)
	}
	mode := ModeNamed(p.Mode)
	var scoring timeline.Scoring
	if mode.HasPoints() || p.IsTimed() || p.InCampaign() {
		scoring = p.rules(cmp.Or(opening.Speed, p.table.Speed)).NewTally
	}
	playhead, err := timeline.Open(opening, scoring)
	if err == nil && p.From != nil {
		err = handOver(playhead, *p.From)
	}
	if err != nil {
		return nil, lookup.InFile(p.Entry, err)
	}
	r := &Round{Playhead: playhead, Plan: p, Mode: mode}
	r.Judge = &score.Judge{Round: playhead, Terms: p.terms(), Standing: r.firstStanding()}
	r.Keeper = newKeeper(r)
	return r, nil
}

func (p *Plan) terms() score.Terms {
	terms := score.Terms{
		Table: p.table, Measures: p.Level.Measures(), TellsSplits: ModeNamed(p.Mode).IsTimed,
		IsDaily: p.Day != "", Par: p.Par,
	}
	if place := p.placeInCampaign(); place >= 0 {
		terms.FullSpeed = Campaign()[place].Speed
	}
	return terms
}

func (r *Round) firstStanding() score.Standing {
	switch {
	case r.Plan.Saved != nil && r.Plan.Saved.Helped:
		return score.Helped
	case r.Plan.Activity == Play && !r.IsScript():
		return score.Unaided
	}
	return score.Watched
}

// Again returns the plan and the seed for a new round of the same game, with its apples
// or others. A save that it came from stays, in case the key was a slip.
func (r *Round) Again(sameApples bool) (*Plan, uint64) {
	plan := *r.Plan
	plan.Saved = nil
	if sameApples {
		return &plan, r.Seed()
	}
	return &plan, plan.NextSeed()
}

// Replay returns the setup for seeing the round again, if its moves were kept.
// The speed is for one that a person has not played alone.
func (r *Round) Replay(speed int) (Setup, error) {
	recording, err := r.Keeper.recording()
	entry := r.Plan.Entry
	entry.Recording = &recording
	entry.Script = nil
	entry.Speed = cmp.Or(recording.Speed, speed)
	entry.Warnings = nil // they have been shown
	entry.Assumed = ""
	return Setup{Entry: entry, Activity: Replay, IsTrial: r.Plan.IsTrial}, err
}

// Eaten returns how many apples have been.
func (r *Round) Eaten() int { return score.Eaten(r.Playhead) }

// ApplesToWin returns how many there are in all, or 0 in a round that cannot be won.
func (r *Round) ApplesToWin() int { return max(r.Board().Goal()-max(r.Level().Length, 1), 0) }

// Tally returns the points and the splits, or nil in a round that has none.
func (r *Round) Tally() *score.Tally { return score.TallyOf(r.Position) }

// Time returns how long the moves take at a person's speed, without pauses.
func (r *Round) Time() time.Duration { return score.Time(r.Playhead, r.Plan.table.Speed) }

// HasEnded is IsOver, and also holds for a snake that would wait for ever.
func (r *Round) HasEnded() bool { return r.IsOver() || r.Mode.waits && isBoxedIn(r.Board()) }

// IsWon reports whether the snake has reached its goal.
func (r *Round) IsWon() bool { return r.Board().Outcome() == game.Won }

// personalSpeed returns the speed at which a person steers now.
func (r *Round) personalSpeed() int { return r.Mode.speedAt(r.Plan.table.Speed, r.Eaten()) }
