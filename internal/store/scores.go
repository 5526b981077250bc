package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// A Mode is a way to play, with scores of its own.
type Mode string

// The modes.
const (
	Classic  Mode = "classic"
	Arcade   Mode = "arcade"
	Campaign Mode = "campaign"
	Custom   Mode = "level" // a level file, or a built-in level with other settings
)

// A Table is what games must share for their scores to be compared.
type Table struct {
	Mode      Mode   `json:"mode"`
	Level     string `json:"level"`
	Layout    string `json:"layout"` // a digest of the map and the goal, so that an edited level starts afresh
	Rows      int    `json:"rows"`
	Cols      int    `json:"cols"`
	Speed     int    `json:"speed"`
	Apples    int    `json:"apples"`
	Wrap      bool   `json:"wrap"`
	TailChase bool   `json:"tail_chase"`
}

// TableFor returns the table for games of a level.
func TableFor(mode Mode, level game.Level, speed int) Table {
	return Table{
		Mode: mode, Level: level.Name, Layout: layout(level), Rows: level.Rows, Cols: level.Cols, Speed: speed,
		Apples: max(level.Rules.Apples, 1), Wrap: level.Rules.Wrap, TailChase: level.Rules.TailChase,
	}
}

// layout is stored with every score, so it must never change.
func layout(level game.Level) string {
	var sum uint64
	add := func(kind uint64, cells ...game.Cell) {
		for _, c := range cells {
			// Adding mixed values makes the order of the cells irrelevant.
			mixed := (kind<<32 | uint64(max(c.Row, 1))<<16 | uint64(max(c.Col, 1))) * 0x9e3779b97f4a7c15
			sum += (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
		}
	}
	add(uint64(level.Heading), level.Start)
	add(4, level.Walls...)
	add(5, level.Apples...)
	return fmt.Sprintf("%016x", sum+uint64(level.Goal))
}

// Settings describes the board and the rules, such as "18x30, speed 8, wrap".
func (t Table) Settings() string {
	parts := []string{fmt.Sprintf("%dx%d", t.Rows, t.Cols), fmt.Sprintf("speed %d", t.Speed)}
	if t.Apples > 1 {
		parts = append(parts, fmt.Sprintf("%d apples", t.Apples))
	}
	if t.Wrap {
		parts = append(parts, "wrap")
	}
	if t.TailChase {
		parts = append(parts, "tail chase")
	}
	return strings.Join(parts, ", ")
}

// A Score is the best game of a table: the longest snake, and then the fewest moves.
type Score struct {
	Table
	Length    int       `json:"length"`
	Moves     int       `json:"moves"`
	Won       bool      `json:"won"`
	Date      time.Time `json:"date"`
	Recording string    `json:"recording"` // a file in the recordings folder, if it could be kept
}

func (s Score) beats(other Score) bool {
	return cmp.Or(s.Length-other.Length, other.Moves-s.Moves) > 0
}

// Scores are the best games, one for each table.
type Scores []Score

// Best returns the score of a table, if there is one.
func (all Scores) Best(t Table) (Score, bool) {
	if i := slices.IndexFunc(all, func(s Score) bool { return s.Table == t }); i >= 0 {
		return all[i], true
	}
	return Score{}, false
}

// Cleared reports whether a campaign level has been won. It goes by name, so
// progress outlives a change to a level.
func (all Scores) Cleared(name string) bool {
	return slices.ContainsFunc(all, func(s Score) bool { return s.Mode == Campaign && s.Level == name && s.Won })
}

type scoreFile struct {
	versioned
	Scores Scores `json:"scores"`
}

func (f *scoreFile) check() error {
	for i, s := range f.Scores {
		if s.Mode == "" || s.Length < 1 || s.Recording != "" && s.Recording != filepath.Base(s.Recording) {
			return fmt.Errorf("score %d is incomplete", i+1)
		}
	}
	return nil
}

func (s *Store) scorePath() string { return filepath.Join(s.dataDir, "scores.json") }

// Scores returns the best games.
func (s *Store) Scores() (Scores, error) {
	var file scoreFile
	err := read(s.scorePath(), decodeJSON(&file, (*scoreFile).check))
	return file.Scores, err
}

// AddScore keeps a score and its recording if it is the best of its table, and reports whether it is.
func (s *Store) AddScore(score Score, recording levels.Recording) (best bool, err error) {
	var file scoreFile
	var old Score
	var recordingErr error // no reason to lose the score
	err = update(s.scorePath(), decodeJSON(&file, (*scoreFile).check), func() ([]byte, error) {
		old, _ = file.Scores.Best(score.Table)
		if best = score.beats(old); !best {
			return nil, nil
		}
		// The recording goes first, under a new name, so a score never points to the wrong one.
		if text, err := recording.MarshalText(); err == nil {
			name := fmt.Sprintf("best-%.6x.snake", sha256.Sum256(fmt.Appendf(text, "%v", score.Table)))
			if recordingErr = s.keepRecording(name, text); recordingErr == nil {
				score.Recording = name
			}
		}
		file.Version = version
		file.Scores = append(slices.DeleteFunc(file.Scores, func(s Score) bool { return s.Table == score.Table }), score)
		slices.SortStableFunc(file.Scores, func(a, b Score) int {
			return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Level, b.Level), b.Length-a.Length)
		})
		return json.MarshalIndent(file, "", "  ")
	})
	if best && err == nil && old.Recording != "" {
		_ = os.Remove(s.RecordingPath(old.Recording)) // at worst, a spare file stays
	}
	if err == nil && recordingErr != nil {
		err = fmt.Errorf("could not save the recording: %w", recordingErr)
	}
	return best, err
}
