package score

import (
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
)

// A Standing is what a round counts for.
type Standing int

// A round can only go from Watched or Unaided to Helped.
const (
	Watched Standing = iota // no person has made a move, or it is a judge script's: it is neither scored nor saved
	Unaided                 // it is scored, and saved on leaving
	Helped                  // by the autopilot, a rewind or a recording: it is only saved, unless it is a puzzle
)

// Terms are what a round is measured by.
type Terms struct {
	Table       store.Table
	Measures    autopilot.Measures
	TellsSplits bool
	IsDaily     bool
	Par         int // of a daily game or a puzzle
	FullSpeed   int // of a campaign level, and 0 for any other
}

// A Rank is where a round stands among the player's others.
type Rank struct {
	Best         store.Score // before this round; zero if there is none
	IsNewBest    bool
	Place, Games int // among those of its table, once it has ended
	Streak       int // of daily games
}

// A Judge says how good the round at a playhead is.
type Judge struct {
	Round    *timeline.Playhead
	Terms    Terms
	Standing Standing
	Rank     Rank
	Ghost    *Ghost // or nil
}

// Eaten returns how many apples have been.
func Eaten(p *timeline.Playhead) int { return p.Board().Length() - max(p.Level().Length, 1) }

// Time returns how long the moves take without pauses: by the tally, or else at a steady speed.
func Time(p *timeline.Playhead, speed int) time.Duration {
	if tally := TallyOf(p.Position); tally != nil {
		return tally.Time
	}
	return time.Duration(p.Second()) * (time.Second / time.Duration(speed))
}

func scoreOf(p *timeline.Playhead, table store.Table) store.Score {
	b := p.Board()
	s := store.Score{
		Table: table, Length: b.Length(), Moves: b.Second(), Won: b.Outcome() == game.Won,
		Eaten: Eaten(p), Milliseconds: max(int(Time(p, table.Speed).Milliseconds()), 1),
	}
	if tally := TallyOf(p.Position); tally != nil {
		s.Points = tally.Points
	}
	return s
}

// Score returns the round's score as it stands.
func (j *Judge) Score() store.Score {
	s := scoreOf(j.Round, j.Terms.Table)
	s.Stars = j.Stars()
	if j.isPuzzle() {
		s.Milliseconds = 0 // it has no clock
		s.Helped = j.Standing == Helped
	}
	return s
}

// Counts reports whether the round belongs in the history as it stands: any game that is unaided, and a puzzle once solved.
func (j *Judge) Counts() bool {
	if j.isPuzzle() {
		return j.Stars() > 0
	}
	return j.Standing == Unaided
}

func (j *Judge) isWon() bool { return j.Round.Board().Outcome() == game.Won }

func (j *Judge) hasBest() bool { return j.Rank.Best.Length > 0 }

// HasBeatenBest reports whether the round has been kept as a new best. A first game beats nothing.
func (j *Judge) HasBeatenBest() bool { return j.Rank.IsNewBest && j.hasBest() }

// IsAheadOfBest reports whether a round that is still being played has already passed the best.
func (j *Judge) IsAheadOfBest() bool {
	if j.Standing != Unaided || !j.hasBest() {
		return false
	}
	s := j.Score()
	s.Moves = j.Rank.Best.Moves // fewer count only at the end
	return j.Rank.IsNewBest || s.Beats(j.Rank.Best)
}
