package store

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/snake/snake/levels"
)

// The recordings that are kept beside those of the best games.
const (
	LastGame    = "last.snake"
	EarlierSave = "earlier-save.snake" // the last saved game that had to make room
)

// RecordingPath returns the path of a kept recording.
func (s *Store) RecordingPath(name string) string {
	return filepath.Join(s.dataDir, "recordings", name)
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
	return replace(s.RecordingPath(LastGame), checkOld, recording.MarshalText)
}

// recordingVersion is the newest that package levels reads.
const recordingVersion = 2

func isNewerRecording(text []byte) bool {
	var fileVersion int
	_, err := fmt.Fscanf(bytes.NewReader(text), "snake recording %d", &fileVersion)
	return err == nil && fileVersion > recordingVersion
}

// WriteRecording writes a recording to a path of the user's choosing.
func WriteRecording(path string, recording levels.Recording) error {
	text, err := recording.MarshalText()
	if err != nil {
		return err
	}
	return writeFile(path, text)
}
