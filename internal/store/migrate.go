package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// scoreVersion is the last of scores.json, in which earlier releases kept the bests.
const scoreVersion = 2

// migrateScores moves the bests of earlier releases into the history. Doing so twice does no harm.
func (s *Store) migrateScores() (faults error) {
	files, _ := os.ReadDir(s.dataDir) // it need not exist
	for _, file := range files {
		// A best waited in a file of its own while scores.json was locked.
		isWaiting := strings.HasPrefix(file.Name(), "score-") && filepath.Ext(file.Name()) == ".json"
		if isWaiting || file.Name() == "scores.json" {
			faults = errors.Join(faults, s.migrateScoreFile(filepath.Join(s.dataDir, file.Name())))
			_ = remove(filepath.Join(s.dataDir, ".lock")) // at worst, an empty file stays
		}
	}
	return faults
}

func (s *Store) migrateScoreFile(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	scores, damage := salvageScores(asText(data))
	if errors.Is(damage, errNewer) {
		return fmt.Errorf("%s %w", path, errNewer)
	}
	var lines []historyLine
	for _, score := range scores {
		if score.Milliseconds == 0 { // in version 1 every snake started at length 1
			score.Eaten = cmp.Or(score.Eaten, score.Length-1)
			score.Milliseconds = 1000 * score.Moves / max(score.Speed, 1)
		}
		lines = append(lines, historyLine{Result: Result{Score: score}, Migrated: true})
		s.log.history.addBest(Result{Score: score})
	}
	// In a folder that cannot be written the file stays, and is read again next time.
	isKept := s.appendLines(lines...) == nil
	switch {
	case isKept && damage != nil:
		return setAside(path, damage)
	case isKept:
		return remove(path)
	case damage != nil:
		return fmt.Errorf("%s is damaged (%w)", path, damage)
	}
	return nil
}

// salvageScores returns every score that is whole, even in a file that is not.
func salvageScores(text []byte) (scores Scores, damage error) {
	var header versioned
	damage = json.Unmarshal(text, &header)
	if header.Version > scoreVersion {
		return nil, errNewer
	}
	// Each score is an object with none inside it, so any brace may open one.
	for at, b := range text {
		if b != '{' || at == bytes.IndexByte(text, '{') {
			continue
		}
		var score Score
		if json.NewDecoder(bytes.NewReader(text[at:])).Decode(&score) == nil && score.isWhole() {
			scores = append(scores, score)
		}
	}
	if damage == nil && len(scores) != bytes.Count(text, []byte(`"mode":`)) {
		damage = errors.New("a score is incomplete")
	}
	return scores, damage
}

// migrateEarlierSave makes a level of the saved game that earlier releases had pushed out.
func (s *Store) migrateEarlierSave() {
	from := s.RecordingPath("earlier-save.snake")
	if _, err := os.Stat(from); err != nil {
		return
	}
	to := filepath.Join(s.LevelDir(), "earlier-save.snake")
	for n := 2; exists(to); n++ {
		to = filepath.Join(s.LevelDir(), fmt.Sprintf("earlier-save-%d.snake", n))
	}
	_ = os.Rename(from, to) // if that fails it stays, and is tried again
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
