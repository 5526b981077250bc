// Package store keeps settings, the history of games, saved games, drafts and
// recordings in the platform's usual folders.
//
// Every file carries a version, and is replaced atomically. A damaged one is
// set aside, and one from a newer version is left alone. Errors are fit to show
// to a player; with one, a method still returns usable values.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"github.com/snake/snake/internal/system/disk"
)

// A Store is one user's files. Nothing is created until something is saved.
// It is for one goroutine, but any number of stores may share a folder.
type Store struct {
	configDir, dataDir string
	log                historyLog
}

// Open returns the current user's store.
func Open() *Store {
	xdg.Reload()
	return At(filepath.Join(xdg.ConfigHome, "snake"), filepath.Join(xdg.DataHome, "snake"))
}

// At returns a store in the given folders.
func At(configDir, dataDir string) *Store { return &Store{configDir: configDir, dataDir: dataDir} }

// LevelDir returns the folder for the user's own levels.
func (s *Store) LevelDir() string { return filepath.Join(s.dataDir, "levels") }

// MakeLevelDir creates that folder if need be, so that it can be pointed to, and returns it.
func (s *Store) MakeLevelDir() string {
	_ = os.MkdirAll(s.LevelDir(), 0o777) // whatever is later saved there reports the fault
	s.migrateEarlierSave()
	return s.LevelDir()
}

// errNewer marks a file that a later release wrote.
var errNewer = errors.New("is from a newer version of snake, and is left alone")

// A setAsideError reports a damaged file that is now out of the way.
type setAsideError struct {
	to    string
	cause error
}

func (e *setAsideError) Error() string {
	return fmt.Sprintf("a damaged file was set aside as %s (%v)", e.to, e.cause)
}

// blocksWriting reports whether a file that gave this error must not be replaced.
func blocksWriting(err error) bool {
	_, setAside := errors.AsType[*setAsideError](err)
	return err != nil && !setAside
}

// read hands a file's content, if there is any, to decode.
func read(path string, decode func([]byte) error) error {
	var data []byte
	err := disk.WhenFree(func() (err error) {
		data, err = os.ReadFile(path)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	err = decode(data)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNewer):
		return fmt.Errorf("%s %w", path, errNewer)
	default:
		return setAside(path, err)
	}
}

func setAside(path string, cause error) error {
	for n := 1; ; n++ {
		to := fmt.Sprintf("%s.damaged-%d", path, n)
		if _, err := os.Lstat(to); err == nil {
			continue
		}
		if err := os.Rename(path, to); err != nil {
			return fmt.Errorf("%s is damaged (%w), and cannot be set aside: %w", path, cause, err)
		}
		return &setAsideError{to, cause}
	}
}

// keepFile writes a file in one of the store's own folders, which it makes and tidies.
func keepFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	disk.Tidy(dir)
	return disk.File{Path: path, Replaces: disk.Anything}.Write(data)
}

// remove deletes a file, if it is there.
func remove(path string) error {
	err := disk.WhenFree(func() error { return os.Remove(path) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func couldNotSave(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("could not save: %w", err)
}
