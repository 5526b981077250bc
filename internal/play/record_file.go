package play

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// ErrUnfinished is why a game was not written over another.
var ErrUnfinished = errors.New("it holds a finished game, which an unfinished one never replaces")

var recordingKind = disk.Kind{Name: "a recording", Starts: regexp.MustCompile(`^\x{feff}?\s*snake recording \d`).Match}

// A RecordFile is where --record keeps a game. A nil one keeps nothing.
type RecordFile struct {
	file          disk.File
	holdsFinished bool
}

// OpenRecordFile refuses, before any game, a path where writing would lose something. With no path it returns nil.
func OpenRecordFile(path string, inputs []levels.Entry) (*RecordFile, error) {
	if path == "" {
		return nil, nil
	}
	file := disk.File{Path: path, Replaces: recordingKind}
	if len(inputs) > 0 {
		file.Inputs = []string{inputs[0].File} // cases all come from one file
	}
	if err := file.Check(); err != nil {
		return nil, err
	}
	return &RecordFile{file: file, holdsFinished: holdsFinishedGame(file)}, nil
}

// Write keeps a game, unless that would put an unfinished one in place of a finished one.
func (f *RecordFile) Write(recording levels.Recording, hasEnded bool) error {
	if f == nil {
		return nil
	}
	if f.holdsFinished && !hasEnded {
		return fmt.Errorf("%s is left as it is: %w", f.file.Path, ErrUnfinished)
	}
	text, err := recording.MarshalText()
	if err != nil {
		return fmt.Errorf("could not record: %w", err)
	}
	if err := f.file.Write(text); err != nil {
		return err
	}
	f.holdsFinished = hasEnded
	return nil
}

func holdsFinishedGame(file disk.File) bool {
	if file.IsStream() {
		return false
	}
	entries, err := levels.Load(file.Path)
	return err == nil && entries[0].Recording != nil && isFinished(*entries[0].Recording)
}

// isFinished reports whether a recording goes on to its game's end.
func isFinished(recording levels.Recording) bool {
	// Replaying more would hold up the start, and a game that long is worth keeping.
	const mostMoves = 5_000_000
	if recording.Seconds > mostMoves {
		return true
	}
	playhead, err := timeline.Open(recording, nil)
	if err != nil {
		return false
	}
	playhead.SeekNow(timeline.End)
	round := Round{Playhead: playhead, Mode: ModeNamed(store.Mode(recording.Mode))}
	return round.HasEnded()
}
