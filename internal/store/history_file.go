package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// Version 2 names the recordings of bests, and has lines from the old file of bests.
// Version 3 has puzzles, and says which were solved with help.
const historyVersion = 3

// A historyLine is one line of the history file. That is only ever added to, so it needs no lock.
type historyLine struct {
	versioned
	Result
	// Migrated is set for a best of an old release, which an earlier line may have too.
	Migrated bool `json:"migrated,omitempty"`
}

// A historyLog is as much of the history file as has been read.
type historyLog struct {
	history *History // nil before the first read
	bytes   int64
	line    int // the number of the last, from 1
}

func (s *Store) historyPath() string { return filepath.Join(s.dataDir, "history.jsonl") }

// History returns the person's games. It reads only what has been added since it was last
// called, by this program or another, so it tells of each damaged line once.
func (s *Store) History() (*History, error) {
	isFirst := s.log.history == nil
	err := s.log.catchUp(s.historyPath())
	if isFirst {
		err = errors.Join(err, s.migrateScores())
	}
	return s.log.history, err
}

// AddGame adds a game to the history, and reports whether it is the best of its table.
// If so its recording, unless that is nil, takes the place of the last best's.
func (s *Store) AddGame(result Result, recording *levels.Recording) (isBest bool, err error) {
	history, notice := s.History()
	old, _ := history.Best(result.Table)
	isBest = result.canBeBest() && result.Beats(old)
	if isBest && recording != nil {
		result.Recording, err = s.keepBest(result.Table, *recording)
		if err != nil {
			notice = fmt.Errorf("could not save the recording: %w", err) // no reason to lose the score
		}
	}
	if err := s.appendLines(historyLine{Result: result}); err != nil {
		if result.Recording != "" && result.Recording != old.Recording {
			_ = remove(s.RecordingPath(result.Recording)) // nothing points to it
		}
		return isBest, couldNotSave(err)
	}
	if isBest && old.Recording != "" && old.Recording != result.Recording {
		_ = remove(s.RecordingPath(old.Recording)) // at worst, a spare file stays
	}
	return isBest, notice
}

func (s *Store) appendLines(lines ...historyLine) error {
	var text []byte
	for _, line := range lines {
		line.Version = historyVersion
		encoded, _ := json.Marshal(line) // plain values always encode
		// The line ending comes first, so that a line cut short by a power cut spoils no other.
		text = append(text, '\n')
		text = append(text, encoded...)
	}
	if err := os.MkdirAll(s.dataDir, 0o777); err != nil {
		return err
	}
	return disk.Append(s.historyPath(), text)
}

func (l *historyLog) catchUp(path string) error {
	info, err := os.Stat(path)
	if l.history == nil || err == nil && info.Size() < l.bytes { // someone has taken lines out
		*l = historyLog{history: newHistory(), line: 1}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil || info.Size() == l.bytes {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	data := make([]byte, info.Size()-l.bytes)
	n, err := file.ReadAt(data, l.bytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	l.bytes += int64(n)
	return l.take(path, asText(data[:n]))
}

// take adds some lines to the history. One that cannot be read costs only itself.
func (l *historyLog) take(path string, text []byte) error {
	var first *levels.Error
	var others []string // the numbers of the other lines
	for line := range bytes.Lines(text) {
		if cause := l.history.addLine(line); cause != "" {
			if first == nil {
				first = &levels.Error{File: path, Line: l.line, Cause: cause}
			} else {
				others = append(others, strconv.Itoa(l.line))
			}
		}
		l.line += bytes.Count(line, []byte("\n"))
	}
	if first == nil {
		return nil
	}
	if len(others) > 0 {
		const mostListed = 10
		listed := strings.Join(others[:min(len(others), mostListed)], ", ")
		first.Cause += fmt.Sprintf(" (and %s more: %s)", readable.Number(len(others)), listed)
	}
	return first
}

// addLine returns why a line was passed over, or nothing.
func (h *History) addLine(text []byte) (cause string) {
	if len(bytes.TrimSpace(text)) == 0 {
		return ""
	}
	var line historyLine
	err := json.Unmarshal(text, &line)
	switch {
	case line.Version > historyVersion:
		return "this game is from a newer version of snake, and is not counted"
	case err != nil || line.Version < 1 || !line.isWhole():
		return "this line is damaged, so its game is not counted; mend it or delete it"
	case line.Migrated:
		h.addBest(line.Result)
	default:
		h.add(line.Result)
	}
	return ""
}

func (s *Score) isWhole() bool {
	return s.Mode != "" && s.Length > 0 && (s.Recording == "" || filepath.IsLocal(s.Recording))
}
