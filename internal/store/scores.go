package store

import (
	"cmp"
	"time"
)

// A Score is how a game went. The better had no help, or else has more points, or else a longer snake, or else fewer moves.
type Score struct {
	Table
	Length    int       `json:"length"`
	Moves     int       `json:"moves"`
	Won       bool      `json:"won"`
	Date      time.Time `json:"date"`
	Recording string    `json:"recording"` // a file in the recordings folder, if it could be kept

	Eaten        int `json:"eaten,omitempty"`
	Milliseconds int `json:"milliseconds,omitempty"`
	Points       int `json:"points,omitempty"`
	Stars        int `json:"stars,omitempty"` // for a table's best, the most of any of its games

	Helped bool `json:"helped,omitempty"` // only a puzzle's win is kept even so
}

// Worth returns an arcade game's points. One from before there were any gets the least that its apples would earn.
func (s *Score) Worth() int {
	switch {
	case s.Mode != Arcade || s.Points > 0:
		return s.Points
	case s.Milliseconds > 0: // which came with the count of apples
		return 10 * s.Eaten
	}
	return 10 * (s.Length - 1)
}

func (s *Score) compare(other *Score) int {
	switch {
	case s.Helped == other.Helped || s.Length != other.Length: // any win is better than none
	case s.Helped:
		return -1
	default:
		return 1
	}
	return cmp.Or(s.Worth()-other.Worth(), s.Length-other.Length, other.Moves-s.Moves)
}

// Beats reports whether a score is better than another.
func (s Score) Beats(other Score) bool { return s.compare(&other) > 0 }

// Scores are the best games, one for each table.
type Scores []Score

// Stars returns the most that a campaign level has earned, or 0 if it is not
// cleared. It goes by name, so progress outlives a change to a level.
func (all Scores) Stars(name string) (stars int) {
	for _, s := range all {
		if s.Mode == Campaign && s.Level == name && s.Won {
			// Before there were stars, only a win at the level's own speed counted, which earns two.
			stars = max(stars, cmp.Or(s.Stars, 2))
		}
	}
	return stars
}
