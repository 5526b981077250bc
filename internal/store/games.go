package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/snake/snake/levels"
)

// The recordings that are kept beside those of the best games.
const (
	LastGame    = "last.snake"
	EarlierSave = "earlier-save.snake" // the game that the saved one replaced
)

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
	// The old one may be megabytes long, so only its ends are looked at.
	checkOld := func(text []byte) error {
		if isNewerRecording(text) {
			return errNewer
		}
		if !bytes.HasPrefix(text, []byte("snake recording")) || !bytes.HasSuffix(bytes.TrimSpace(text), []byte("end")) {
			return errors.New("it is not a whole recording")
		}
		return nil
	}
	return update(s.RecordingPath(LastGame), checkOld, recording.MarshalText)
}

// recordingVersion is the newest that package levels reads.
const recordingVersion = 2

func isNewerRecording(text []byte) bool {
	var fileVersion int
	_, err := fmt.Fscanf(bytes.NewReader(text), "snake recording %d", &fileVersion)
	return err == nil && fileVersion > recordingVersion
}

// A Save is a game that was left before its end.
type Save struct {
	Table     Table
	Helped    bool // by the autopilot or a rewind, so that it sets no score
	Recording levels.Recording
}

type saveFile struct {
	versioned
	Table     Table    `json:"table"`
	Helped    bool     `json:"helped"`
	Recording []string `json:"recording"` // the lines of its file

	save *Save
}

func (f *saveFile) check() error {
	if f.Table.Speed < 1 {
		return errors.New("it has no speed")
	}
	text := []byte(strings.Join(f.Recording, "\n"))
	if isNewerRecording(text) {
		return errNewer
	}
	f.save = &Save{Table: f.Table, Helped: f.Helped}
	return f.save.Recording.UnmarshalText(text)
}

func (s *Store) savePath() string { return filepath.Join(s.dataDir, "save.json") }

// Save returns the saved game, or nil.
func (s *Store) Save() (*Save, error) {
	var file saveFile
	err := read(s.savePath(), decodeJSON(&file, (*saveFile).check))
	return file.save, err
}

// PutSave replaces the saved game. If that is not the one that this game
// continues, it is kept as a recording.
func (s *Store) PutSave(save Save, continues *Save) error {
	var old saveFile
	return update(s.savePath(), decodeJSON(&old, (*saveFile).check), func() ([]byte, error) {
		if old.save != nil && !reflect.DeepEqual(old.save, continues) {
			if err := s.keepRecording(EarlierSave, []byte(strings.Join(old.Recording, "\n")+"\n")); err != nil {
				return nil, err
			}
		}
		text, err := save.Recording.MarshalText()
		if err != nil {
			return nil, err
		}
		var out bytes.Buffer
		encoder := json.NewEncoder(&out)
		encoder.SetEscapeHTML(false) // a map has < and >
		encoder.SetIndent("", "  ")
		lines := strings.Split(strings.TrimSpace(string(text)), "\n")
		err = encoder.Encode(saveFile{versioned: versioned{version}, Table: save.Table, Helped: save.Helped, Recording: lines})
		return out.Bytes(), err
	})
}

// DropSave removes a saved game, unless another has replaced it.
func (s *Store) DropSave(save Save) error {
	var file saveFile
	return update(s.savePath(), decodeJSON(&file, (*saveFile).check), func() ([]byte, error) {
		if !reflect.DeepEqual(file.save, &save) {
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
