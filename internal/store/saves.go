package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/levels"
)

// Version 2 adds matches.
const saveVersion = 2

// A SavedGame is a game that was left before its end.
type SavedGame struct {
	Slot      Slot // where it is kept; zero until it is
	Table     Table
	Helped    bool // by the autopilot or a rewind, so that it sets no score
	Recording levels.Recording
	Match     *SavedMatch // if the recording is a round of a duel
}

// A SavedMatch is what a duel has besides the round that is under way.
type SavedMatch struct {
	Seats    [2]SavedSeat `json:"seats"`
	Score    Record       `json:"score"`  // of the earlier rounds, for the first seat
	IsSeeded bool         `json:"seeded"` // each round has the next seed
}

// A SavedSeat is one of our rivals, a program, or with neither a person.
type SavedSeat struct {
	Rival   string   `json:"rival,omitempty"`
	Program []string `json:"program,omitempty"`
}

// A Slot is the file of one saved game. Each has its own, so saving needs no lock.
type Slot struct {
	path string
	When time.Time
	// worth is 0 for a game in which no apple was eaten. It is in the file's name.
	worth int
}

type saveFile struct {
	versioned
	Table     Table       `json:"table"`
	Helped    bool        `json:"helped"`
	Recording []string    `json:"recording"` // the lines of its file
	Match     *SavedMatch `json:"match,omitempty"`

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
		_, err := fmt.Sscanf(file.Name(), "%d-%d.json", &nanoseconds, &slot.worth)
		if err == nil && filepath.Ext(slot.path) == ".json" {
			slot.When = time.Unix(0, nanoseconds)
			slots = append(slots, slot)
		}
	}
	slices.SortFunc(slots, func(a, b Slot) int { return b.When.Compare(a.When) })
	// The first release kept its one save here.
	only := filepath.Join(s.dataDir, "save.json")
	if info, err := os.Stat(only); err == nil {
		slots = append(slots, Slot{path: only, When: info.ModTime(), worth: 1})
	}
	return slots
}

// SavedGame returns the game in a slot, or nil if it has gone.
func (s *Store) SavedGame(slot Slot) (*SavedGame, error) {
	var file saveFile
	if err := read(slot.path, decodeJSON(&file, saveVersion, (*saveFile).check)); err != nil || file.Recording == nil {
		return nil, err
	}
	return &SavedGame{slot, file.Table, file.Helped, file.recording, file.Match}, nil
}

// Save keeps a game in which some apples were eaten, in place of the one in its slot if it
// has one. A game with no apple eaten is kept too, but only until the next save.
func (s *Store) Save(save SavedGame, apples int) (Slot, error) {
	text, err := save.Recording.MarshalText()
	if err != nil {
		return save.Slot, couldNotSave(err)
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // a map has < and >
	encoder.SetIndent("", "  ")
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	file := saveFile{versioned: versioned{saveVersion}, Table: save.Table, Helped: save.Helped, Recording: lines}
	file.Match = save.Match
	_ = encoder.Encode(file) // plain values always encode

	slot := Slot{When: time.Now(), worth: apples}
	others := s.Slots()
	if len(others) > 0 && !slot.When.After(others[0].When) {
		slot.When = others[0].When.Add(1) // the clock is coarse, or has been put back
	}
	slot.path = filepath.Join(s.saveDir(), fmt.Sprintf("%d-%d.json", slot.When.UnixNano(), slot.worth))
	if err := keepFile(slot.path, data.Bytes()); err != nil {
		return save.Slot, couldNotSave(err)
	}
	for _, other := range others {
		if other.worth == 0 || other.path == save.Slot.path {
			err = cmp.Or(err, s.DropSave(other))
		}
	}
	return slot, err
}

// DropSave empties a slot.
func (s *Store) DropSave(slot Slot) error {
	if slot.path == "" {
		return nil
	}
	return remove(slot.path)
}
