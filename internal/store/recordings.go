package store

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/snake/snake/levels"
)

// LastGame is the name of the latest game's recording.
const LastGame = "last.snake"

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
	path := s.RecordingPath(LastGame)
	notice := read(path, checkOld)
	if blocksWriting(notice) {
		return couldNotSave(notice)
	}
	text, err := recording.MarshalText()
	if err == nil {
		err = keepFile(path, text)
	}
	return cmp.Or(couldNotSave(err), notice)
}

// keepBest keeps the recording of a table's best game, and returns its name. That is a new
// one each time, so a line of the history never points to another game's.
func (s *Store) keepBest(table Table, recording levels.Recording) (string, error) {
	text, err := recording.MarshalText()
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("best-%.6x.snake", sha256.Sum256(fmt.Appendf(text, "%v", table)))
	if err := keepFile(s.RecordingPath(name), text); err != nil {
		return "", err
	}
	return name, nil
}

func isNewerRecording(text []byte) bool {
	var fileVersion int
	_, err := fmt.Fscanf(bytes.NewReader(text), "snake recording %d", &fileVersion)
	return err == nil && fileVersion > levels.Version
}
