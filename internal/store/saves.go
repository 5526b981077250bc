package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/levels"
)

const (
	saveVersion = 1
	maxSaves    = 9
)

// A SavedGame is a game that was left before its end.
type SavedGame struct {
	Slot      Slot // where it is kept; zero until it is
	Table     Table
	Helped    bool // by the autopilot or a rewind, so that it sets no score
	Recording levels.Recording
}

// A Slot is the file of one saved game. Each has its own, so saving needs no lock.
type Slot struct {
	path  string
	When  time.Time
	moves int
}

type saveFile struct {
	versioned
	Table     Table    `json:"table"`
	Helped    bool     `json:"helped"`
	Recording []string `json:"recording"` // the lines of its file

	recording levels.Recording
}

func (f *saveFile) text() []byte { return []byte(strings.Join(f.Recording, "\n") + "\n") }

func (f *saveFile) check() error {
	switch {
	case f.Table.Speed < 1:
		return errors.New("it has no speed")
	case isNewerRecording(f.text()):
		return errNewer
	}
	return f.recording.UnmarshalText(f.text())
}

func (s *Store) saveDir() string { return filepath.Join(s.dataDir, "saves") }

// Slots lists the saved games, newest first, without reading them.
func (s *Store) Slots() (slots []Slot) {
	files, _ := os.ReadDir(s.saveDir()) // it need not exist
	for _, file := range files {
		slot := Slot{path: filepath.Join(s.saveDir(), file.Name())}
		var nanoseconds int64
		if _, err := fmt.Sscanf(file.Name(), "%d-%d.json", &nanoseconds, &slot.moves); err == nil && filepath.Ext(slot.path) == ".json" {
			slot.When = time.Unix(0, nanoseconds)
			slots = append(slots, slot)
		}
	}
	slices.SortFunc(slots, func(a, b Slot) int { return b.When.Compare(a.When) })
	// The first release kept its one save here.
	only := filepath.Join(s.dataDir, "save.json")
	if info, err := os.Stat(only); err == nil {
		slots = append(slots, Slot{path: only, When: info.ModTime(), moves: math.MaxInt})
	}
	return slots
}

// SavedGame returns the game in a slot, or nil if it has gone.
func (s *Store) SavedGame(slot Slot) (*SavedGame, error) {
	var file saveFile
	if err := read(slot.path, decodeJSON(&file, saveVersion, (*saveFile).check)); err != nil || file.Recording == nil {
		return nil, err
	}
	return &SavedGame{slot, file.Table, file.Helped, file.recording}, nil
}

// Save keeps a game, in place of the one in its slot if it has one. If that
// makes too many, the shortest of the others is kept only as a recording.
func (s *Store) Save(save SavedGame) (Slot, error) {
	text, err := save.Recording.MarshalText()
	if err != nil {
		return save.Slot, couldNotSave(err)
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // a map has < and >
	encoder.SetIndent("", "  ")
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	_ = encoder.Encode(saveFile{versioned: versioned{saveVersion}, Table: save.Table, Helped: save.Helped, Recording: lines}) // plain values always encode

	slot := Slot{When: time.Now(), moves: save.Recording.Seconds}
	if others := s.Slots(); len(others) > 0 && !slot.When.After(others[0].When) {
		slot.When = others[0].When.Add(1) // the clock is coarse, or has been put back
	}
	slot.path = filepath.Join(s.saveDir(), fmt.Sprintf("%d-%d.json", slot.When.UnixNano(), slot.moves))
	if err := keepFile(slot.path, data.Bytes()); err != nil {
		return save.Slot, couldNotSave(err)
	}
	return slot, cmp.Or(s.DropSave(save.Slot), couldNotSave(s.makeRoom()))
}

func (s *Store) makeRoom() error {
	slots := s.Slots()
	if len(slots) <= maxSaves {
		return nil
	}
	slices.Reverse(slots)
	shortest := slices.MinFunc(slots[:len(slots)-1], func(a, b Slot) int { return cmp.Compare(a.moves, b.moves) })
	var file saveFile
	if err := read(shortest.path, decodeJSON(&file, saveVersion, (*saveFile).check)); err != nil || file.Recording == nil {
		return err
	}
	if err := keepFile(s.RecordingPath(EarlierSave), file.text()); err != nil {
		return err
	}
	return s.DropSave(shortest)
}

// DropSave empties a slot.
func (s *Store) DropSave(slot Slot) error {
	if err := whenFree(func() error { return os.Remove(slot.path) }); slot.path != "" && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
