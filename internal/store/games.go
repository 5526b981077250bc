package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/snake/snake/levels"
)

// LastGame names the recording of the last game.
const LastGame = "last.snake"

// RecordingPath returns the path of a kept recording.
func (s *Store) RecordingPath(name string) string {
	return filepath.Join(s.dataDir, "recordings", name)
}

func (s *Store) keepRecording(name string, text []byte) error {
	path := s.RecordingPath(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return writeFile(path, text)
}

// KeepLast keeps a recording as that of the last game.
func (s *Store) KeepLast(recording levels.Recording) error {
	checkOld := func(text []byte) error {
		_, err := parseRecording(LastGame, string(text))
		return err
	}
	return update(s.RecordingPath(LastGame), checkOld, recording.MarshalText)
}

func parseRecording(name, text string) (levels.Recording, error) {
	var fileVersion int
	if _, err := fmt.Sscanf(text, "snake recording %d", &fileVersion); err == nil && fileVersion > version {
		return levels.Recording{}, errNewer
	}
	entries, err := levels.Read(name, strings.NewReader(text))
	if err != nil {
		return levels.Recording{}, err
	}
	if entries[0].Recording == nil {
		return levels.Recording{}, errors.New("it is not a recording")
	}
	return *entries[0].Recording, nil
}

// A Save is a game that was left before its end.
type Save struct {
	Mode      Mode
	Helped    bool // by the autopilot or a rewind, so that it sets no score
	Recording levels.Recording
}

type saveFile struct {
	versioned
	Mode      Mode     `json:"mode"`
	Helped    bool     `json:"helped"`
	Recording []string `json:"recording"` // the lines of its file

	save *Save
}

func (f *saveFile) check() error {
	recording, err := parseRecording("its recording", strings.Join(f.Recording, "\n"))
	f.save = &Save{Mode: f.Mode, Helped: f.Helped, Recording: recording}
	return err
}

func (s *Store) savePath() string { return filepath.Join(s.dataDir, "save.json") }

// Save returns the saved game, or nil.
func (s *Store) Save() (*Save, error) {
	var file saveFile
	err := read(s.savePath(), decodeJSON(&file, (*saveFile).check))
	return file.save, err
}

// PutSave replaces the saved game.
func (s *Store) PutSave(save Save) error {
	return update(s.savePath(), decodeJSON(new(saveFile), (*saveFile).check), func() ([]byte, error) {
		text, err := save.Recording.MarshalText()
		if err != nil {
			return nil, err
		}
		var out bytes.Buffer
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false) // a map has < and >
		encoder.SetIndent("", "  ")
		lines := strings.Split(strings.TrimSpace(string(text)), "\n")
		err = encoder.Encode(saveFile{versioned: versioned{version}, Mode: save.Mode, Helped: save.Helped, Recording: lines})
		return out.Bytes(), err
	})
}

// DropSave removes the saved game if it is an earlier moment of this one.
func (s *Store) DropSave(of levels.Recording) error {
	if _, err := os.Stat(s.savePath()); err != nil {
		return nil //nolint:nilerr // there is no save to drop
	}
	var file saveFile
	return update(s.savePath(), decodeJSON(&file, (*saveFile).check), func() ([]byte, error) {
		if file.save == nil || file.save.Recording.Seed != of.Seed || TableFor("", file.save.Recording.Level, 0) != TableFor("", of.Level, 0) {
			return nil, nil
		}
		return nil, os.Remove(s.savePath())
	})
}

// WriteRecording writes a recording to a path of the user's choosing.
func WriteRecording(path string, recording levels.Recording) error {
	text, err := recording.MarshalText()
	if err != nil {
		return err
	}
	return writeFile(path, text)
}
