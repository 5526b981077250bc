package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const historyVersion = 1

// A Result is one game that a person played unaided.
type Result struct {
	Score
	Seed uint64 `json:"seed"`
	// A round of a duel has its rival, and is drawn or lost if it is not won.
	Rival string `json:"rival,omitempty"`
	Drawn bool   `json:"drawn,omitempty"`
}

// A historyLine is one line of the history file. That is only ever added to, so it needs no lock.
type historyLine struct {
	versioned
	Result
	// Continues is set for a saved game, which has an earlier line from when it was left.
	Continues bool `json:"continues,omitempty"`
}

func (s *Store) historyPath() string { return filepath.Join(s.dataDir, "history.jsonl") }

// AddResult adds a game to the history.
func (s *Store) AddResult(result Result, continues bool) error {
	result.Recording = ""
	line, _ := json.Marshal(historyLine{versioned{historyVersion}, result, continues}) // plain values always encode
	if err := os.MkdirAll(s.dataDir, 0o755); err != nil {
		return couldNotSave(err)
	}
	file, err := os.OpenFile(s.historyPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return couldNotSave(err)
	}
	// The line ending comes first, so that a line cut short by a full disk spoils no other.
	_, err = file.Write(append([]byte("\n"), line...))
	return couldNotSave(cmp.Or(err, file.Close()))
}

// A History is a person's games, oldest first.
type History []Result

// History returns the games. The bests from before a history was kept are among them.
func (s *Store) History() (History, error) {
	history, err := s.readHistory()
	scores, scoreErr := s.Scores()
	for _, best := range scores {
		if i := slices.IndexFunc(history, best.isGameOf); i >= 0 {
			history[i].Recording = best.Recording
		} else {
			history = append(history, resultOf(best))
		}
	}
	slices.SortStableFunc(history, func(a, b Result) int { return a.Date.Compare(b.Date) })
	return history, cmp.Or(err, scoreErr)
}

func resultOf(best Score) Result {
	best.Eaten = best.ApplesEaten()
	best.Milliseconds = cmp.Or(best.Milliseconds, 1000*best.Moves/max(best.Speed, 1))
	return Result{Score: best}
}

func (s Score) isGameOf(r Result) bool {
	return r.Length == s.Length && r.Table == s.Table && r.Date.Equal(s.Date)
}

// readHistory passes over lines that are damaged, or from a newer version.
func (s *Store) readHistory() (history History, err error) {
	data, err := os.ReadFile(s.historyPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for text := range bytes.Lines(data) {
		var line historyLine
		if json.Unmarshal(text, &line) != nil || line.Version != historyVersion {
			continue
		}
		for i := len(history) - 1; line.Continues && i >= 0; i-- {
			if earlier := history[i]; earlier.Table == line.Table && earlier.Seed == line.Seed && earlier.Moves < line.Moves {
				history = slices.Delete(history, i, i+1)
				break
			}
		}
		history = append(history, line.Result)
	}
	return history, err
}

// Of returns the games of one table.
func (h History) Of(t Table) History {
	return slices.DeleteFunc(slices.Clone(h), func(r Result) bool { return r.Table != t })
}

// Ranked returns the games best first. Of equal ones, the earlier is first.
func (h History) Ranked() History {
	ranked := slices.Clone(h)
	slices.SortStableFunc(ranked, func(a, b Result) int { return b.compare(a.Score) })
	return ranked
}

// Place returns how many games are at least as good as a score, which is its place if it is one of them.
func (h History) Place(score Score) (place int) {
	for _, r := range h {
		if !score.Beats(r.Score) {
			place++
		}
	}
	return place
}

// Streak returns on how many days in a row, up to today or yesterday, the day's own game was played.
func (h History) Streak(today time.Time) (days int) {
	played := map[string]bool{}
	for _, r := range h {
		played[r.Level] = played[r.Level] || r.Mode == Daily && r.Date.Format(time.DateOnly) == r.Level
	}
	if !played[today.Format(time.DateOnly)] {
		today = today.AddDate(0, 0, -1)
	}
	for played[today.AddDate(0, 0, -days).Format(time.DateOnly)] {
		days++
	}
	return days
}
