package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/internal/system/readable"
)

// Totals are those of some games.
type Totals struct {
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	Apples  int     `json:"apples"`
	Moves   int     `json:"moves"`
	Longest int     `json:"longest"`
	Seconds float64 `json:"seconds"`
}

func (t *Totals) add(r Result) {
	t.Games++
	t.Apples += r.Eaten
	t.Moves += r.Moves
	t.Longest = max(t.Longest, r.Length)
	t.Seconds += float64(r.Milliseconds) / 1000
	if r.Won {
		t.Wins++
	}
}

// A Summary is all that there is to say of a history.
type Summary struct {
	Totals
	Days   int               `json:"days"` // on which a game was played
	Streak int               `json:"streak"`
	Modes  map[Mode]Totals   `json:"modes"`
	Rivals map[string]Record `json:"rivals"`
	// Recent is the apples of each of the latest games, oldest first.
	Recent []int `json:"recent"`
}

// Sum sums up the games.
func (h *History) Sum(today time.Time) Summary {
	const mostRecent = 200
	s := Summary{Streak: h.Streak(today), Modes: map[Mode]Totals{}, Rivals: maps.Clone(h.rivals), Recent: []int{}}
	days := map[string]bool{}
	games := h.Games()
	for i, r := range games {
		mode := s.Modes[r.Mode]
		mode.add(r)
		s.add(r)
		s.Modes[r.Mode] = mode
		days[r.Date.Format(time.DateOnly)] = true
		if len(games)-i <= mostRecent {
			s.Recent = append(s.Recent, r.Eaten)
		}
	}
	s.Days = len(days)
	return s
}

// Lines returns the totals, for people to read.
func (s Summary) Lines() []string {
	played := readable.Time(time.Duration(s.Seconds) * time.Second)
	lines := []string{
		fmt.Sprintf("%s on %s, %s won", readable.Count(s.Games, "game"), readable.Count(s.Days, "day"), readable.Number(s.Wins)),
		fmt.Sprintf("%s in %s of play", readable.Count(s.Apples, "apple"), played),
		fmt.Sprintf("Longest snake %s, daily streak %d", readable.Number(s.Longest), s.Streak),
	}
	for _, rival := range slices.Sorted(maps.Keys(s.Rivals)) {
		lines = append(lines, s.Rivals[rival].Against(rival))
	}
	return lines
}

// ByMode says how many games each mode has had, most first.
func (s Summary) ByMode() string {
	modes := slices.SortedFunc(maps.Keys(s.Modes), func(a, b Mode) int {
		return cmp.Or(s.Modes[b].Games-s.Modes[a].Games, cmp.Compare(a, b))
	})
	var parts []string
	for _, mode := range modes {
		parts = append(parts, fmt.Sprintf("%s %d", readable.Text(string(mode)), s.Modes[mode].Games))
	}
	return strings.Join(parts, ", ")
}
