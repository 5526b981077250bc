package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/levels"
)

// Version 2 adds points, stars, times and more modes.
const scoreVersion = 2

// A Score is the best game of a table: the most points if it has any, the longest snake, and then the fewest moves.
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
	Stars        int `json:"stars,omitempty"` // the most of any game of its table
}

// ApplesEaten also holds for a score from before they were counted, when every snake started at length 1.
func (s Score) ApplesEaten() int {
	if s.Milliseconds == 0 {
		return cmp.Or(s.Eaten, s.Length-1)
	}
	return s.Eaten
}

// Worth returns an arcade game's points. One from before there were any gets the least that its apples would earn.
func (s Score) Worth() int {
	if s.Mode != Arcade {
		return s.Points
	}
	return cmp.Or(s.Points, 10*(s.Length-1))
}

func (s Score) compare(other Score) int {
	return cmp.Or(s.Worth()-other.Worth(), s.Length-other.Length, other.Moves-s.Moves)
}

// Beats reports whether a score is better than another.
func (s Score) Beats(other Score) bool { return s.compare(other) > 0 }

// Scores are the best games, one for each table.
type Scores []Score

// Best returns the score of a table, if there is one.
func (all Scores) Best(t Table) (Score, bool) {
	if i := slices.IndexFunc(all, func(s Score) bool { return s.Table == t }); i >= 0 {
		return all[i], true
	}
	return Score{}, false
}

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

// with returns the scores with one more, if that is its table's best, and the one that is no longer needed.
func (all Scores) with(score Score) (scores Scores, beaten Score) {
	i := slices.IndexFunc(all, func(s Score) bool { return s.Table == score.Table })
	if i < 0 {
		return append(all, score), Score{}
	}
	stars := max(all[i].Stars, score.Stars)
	if score.Beats(all[i]) {
		all[i], score = score, all[i]
	}
	all[i].Stars = stars
	return all, score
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

// A score that cannot go into the file at once, as another snake has that locked, waits in a file of its own.
const waitingPrefix = "score-"

// readScores returns the best of all the files, the others, and the files in which scores are waiting.
func (s *Store) readScores() (best, beaten Scores, waiting []string, err error) {
	files, _ := os.ReadDir(s.dataDir) // it need not exist
	var paths []string
	for _, file := range files {
		if strings.HasPrefix(file.Name(), waitingPrefix) && filepath.Ext(file.Name()) == ".json" {
			paths = append(paths, filepath.Join(s.dataDir, file.Name()))
		}
	}
	// The main file is read last, in case a waiting score has just moved there.
	for _, path := range append(paths, s.scorePath()) {
		var file scoreFile
		fault := read(path, decodeJSON(&file, scoreVersion, (*scoreFile).check))
		if path == s.scorePath() {
			err = cmp.Or(fault, err)
		} else if fault == nil {
			waiting = append(waiting, path)
		}
		for _, score := range file.Scores {
			var loser Score
			best, loser = best.with(score)
			beaten = append(beaten, loser)
		}
	}
	slices.SortStableFunc(best, func(a, b Score) int {
		return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(a.Level, b.Level), b.Length-a.Length)
	})
	return best, beaten, waiting, err
}

// Scores returns the best games.
func (s *Store) Scores() (Scores, error) {
	best, _, _, err := s.readScores()
	return best, err
}

// AddScore keeps a score and its recording if it is the best of its table, and reports whether it is.
func (s *Store) AddScore(score Score, recording levels.Recording) (best bool, err error) {
	scores, notice := s.Scores()
	old, hadBest := scores.Best(score.Table)
	if best = score.Beats(old); !best && score.Stars <= old.Stars {
		return false, notice
	}
	if best && hadBest && old.Milliseconds == 0 {
		// It is from before a history was kept, and would be lost.
		notice = cmp.Or(s.AddResult(resultOf(old), false), notice)
	}
	// The recording goes first, under a new name, so a score never points to the wrong one.
	if text, err := recording.MarshalText(); err == nil && best {
		name := fmt.Sprintf("best-%.6x.snake", sha256.Sum256(fmt.Appendf(text, "%v", score.Table)))
		if err := keepFile(s.RecordingPath(name), text); err == nil {
			score.Recording = name
		} else {
			notice = fmt.Errorf("could not save the recording: %w", err) // no reason to lose the score
		}
	}
	if err := writeScores(filepath.Join(s.dataDir, fmt.Sprintf("%s%016x.json", waitingPrefix, rand.Uint64())), Scores{score}); err != nil {
		return best, couldNotSave(err)
	}
	if err := locked(s.dataDir, s.gatherScores); err != nil && !errors.Is(err, errBusy) {
		return best, couldNotSave(err)
	}
	return best, notice
}

// gatherScores moves the waiting scores into the main file.
func (s *Store) gatherScores() error {
	best, beaten, spare, err := s.readScores()
	if blocksWriting(err) {
		return err
	}
	if err := writeScores(s.scorePath(), best); err != nil {
		return err
	}
	for _, score := range beaten {
		if score.Recording != "" && !slices.ContainsFunc(best, func(s Score) bool { return s.Recording == score.Recording }) {
			spare = append(spare, s.RecordingPath(score.Recording))
		}
	}
	for _, path := range spare {
		_ = os.Remove(path) // at worst, a spare file stays
	}
	return nil
}

func writeScores(path string, scores Scores) error {
	data, err := json.MarshalIndent(scoreFile{versioned{scoreVersion}, scores}, "", "  ")
	if err != nil {
		return err
	}
	return keepFile(path, data)
}
