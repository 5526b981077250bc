package store

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/levels"
)

// Version 2 adds the base, version 3 portals, version 4 lists things of any kind by name, and version 5 adds a mosaic.
const draftVersion = 5

// A Draft is a drawing that was left unsaved. It is not kept as a level file, as it need not be playable.
type Draft struct {
	Name  string
	Path  string // of the file that it is meant for, if any
	Base  string // a digest of that file as the drawing began from it; empty if unknown
	Entry levels.Entry
	When  time.Time
}

type draftFile struct {
	versioned
	Path     string     `json:"path"`
	Base     string     `json:"base"`
	When     time.Time  `json:"when"`
	About    string     `json:"about"`
	Author   string     `json:"author"`
	Comments string     `json:"comments"`
	Speed    int        `json:"speed"`
	Level    draftLevel `json:"level"`

	entry levels.Entry // once it has been checked
}

func (f *draftFile) check() error {
	level, err := f.Level.level()
	if err != nil {
		return err
	}
	f.entry = levels.Entry{Level: level, About: f.About, Author: f.Author, Comments: f.Comments, Speed: f.Speed}
	return levels.Write(io.Discard, f.entry)
}

func (s *Store) draftPath(name string) string {
	return filepath.Join(s.dataDir, "drafts", name+".json")
}

// draft returns the one of a name, or nil.
func (s *Store) draft(name string) (*Draft, error) {
	var file draftFile
	if err := read(s.draftPath(name), decodeJSON(&file, draftVersion, (*draftFile).check)); err != nil || file.Version == 0 {
		return nil, err
	}
	return &Draft{Name: name, Path: file.Path, Base: file.Base, Entry: file.entry, When: file.When}, nil
}

// Drafts returns all of them, newest first.
func (s *Store) Drafts() (drafts []Draft, faults error) {
	files, _ := os.ReadDir(filepath.Dir(s.draftPath(""))) // it need not exist
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), ".json"); ok {
			draft, err := s.draft(name)
			faults = errors.Join(faults, err)
			if draft != nil {
				drafts = append(drafts, *draft)
			}
		}
	}
	slices.SortFunc(drafts, func(a, b Draft) int { return b.When.Compare(a.When) })
	return drafts, faults
}

// KeepDraft keeps one.
func (s *Store) KeepDraft(d Draft) error {
	e := d.Entry
	file := draftFile{
		versioned: versioned{draftVersion}, Path: d.Path, Base: d.Base, When: time.Now(),
		About: e.About, Author: e.Author, Comments: e.Comments, Speed: e.Speed, Level: storedLevel(e.Level),
	}
	data, _ := json.Marshal(file) // plain values always encode
	return couldNotSave(keepFile(s.draftPath(d.Name), data))
}

// DropDraft removes one, if it is there.
func (s *Store) DropDraft(name string) error {
	if name == "" {
		return nil
	}
	return remove(s.draftPath(name))
}
