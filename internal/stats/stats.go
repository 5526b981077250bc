// Package stats sums up a player's history, for the command and the screen alike.
package stats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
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

func (t *Totals) add(r store.Result) {
	t.Games, t.Apples, t.Moves, t.Longest = t.Games+1, t.Apples+r.Eaten, t.Moves+r.Moves, max(t.Longest, r.Length)
	if t.Seconds += float64(r.Milliseconds) / 1000; r.Won {
		t.Wins++
	}
}

// A Summary is all that there is to say of a history.
type Summary struct {
	Totals
	Days   int                   `json:"days"` // on which a game was played
	Streak int                   `json:"streak"`
	Modes  map[store.Mode]Totals `json:"modes"`
	Rivals map[string]Record     `json:"rivals"`
	// Recent is the apples of each of the latest games, oldest first.
	Recent []int `json:"recent"`
}

// Sum sums up a history.
func Sum(history store.History, today time.Time) Summary {
	const mostRecent = 200
	s := Summary{Streak: history.Streak(today), Modes: map[store.Mode]Totals{}, Rivals: map[string]Record{}, Recent: []int{}}
	days := map[string]bool{}
	for i, r := range history {
		mode := s.Modes[r.Mode]
		mode.add(r)
		s.add(r)
		s.Modes[r.Mode], days[r.Date.Format(time.DateOnly)] = mode, true
		if r.Rival != "" {
			s.Rivals[r.Rival] = s.Rivals[r.Rival].with(r)
		}
		if len(history)-i <= mostRecent {
			s.Recent = append(s.Recent, r.Eaten)
		}
	}
	s.Days = len(days)
	return s
}

// Lines returns the totals, for people to read.
func (s Summary) Lines() []string {
	played := plain.Time(time.Duration(s.Seconds) * time.Second)
	lines := []string{
		fmt.Sprintf("%s on %s, %s won", plain.Count(s.Games, "game"), plain.Count(s.Days, "day"), plain.Number(s.Wins)),
		fmt.Sprintf("%s in %s of play", plain.Count(s.Apples, "apple"), played),
		fmt.Sprintf("Longest snake %s, daily streak %d", plain.Number(s.Longest), s.Streak),
	}
	for _, rival := range slices.Sorted(maps.Keys(s.Rivals)) {
		lines = append(lines, s.Against(rival))
	}
	return lines
}

// ByMode says how many games each mode has had, most first.
func (s Summary) ByMode() string {
	var modes []store.Mode
	for mode := range s.Modes {
		modes = append(modes, mode)
	}
	slices.SortFunc(modes, func(a, b store.Mode) int { return cmp.Or(s.Modes[b].Games-s.Modes[a].Games, cmp.Compare(a, b)) })
	var parts []string
	for _, mode := range modes {
		parts = append(parts, fmt.Sprintf("%s %d", plain.Text(string(mode)), s.Modes[mode].Games))
	}
	return strings.Join(parts, ", ")
}

// Chart draws the last values as bars, with the greatest beside the top row, in at most w
// columns. The glyphs run from an empty character to a full one.
func Chart(values []int, w, h int, glyphs string) (rows []string) {
	const margin = len("9999 |")
	if values = values[max(len(values)-max(w-margin, 0), 0):]; len(values) == 0 {
		return nil
	}
	bars, most := []rune(glyphs), max(slices.Max(values), 1)
	steps, thickness := len(bars)-1, min((w-margin)/len(values), 3)
	for row := range h {
		line := fmt.Sprintf("%4s |", map[int]string{h - 1: "0"}[row])
		if row == 0 {
			line = fmt.Sprintf("%4d |", most)
		}
		for _, value := range values {
			height := (value*h*steps + most - 1) / most
			glyph := bars[min(max(height-(h-1-row)*steps, 0), steps)]
			line += strings.Repeat(string(glyph), max(thickness-1, 1)) + strings.Repeat(" ", min(thickness-1, 1))
		}
		rows = append(rows, strings.TrimRight(line, " "))
	}
	return rows
}
