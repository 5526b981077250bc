// Package store keeps settings, scores, the saved game and recordings in the
// platform's usual folders.
//
// Every file carries a version, and is replaced atomically under a lock. A
// damaged file is set aside, and one from a newer version is left alone. Errors
// are fit to show to a player; with one, a method still returns usable values.
package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
)

// version is that of the settings, the scores and the saved game.
const version = 1

// A Store is one user's files. Nothing is created until something is saved.
type Store struct {
	configDir, dataDir string
}

// Open returns the current user's store.
func Open() *Store {
	xdg.Reload()
	return At(filepath.Join(xdg.ConfigHome, "snake"), filepath.Join(xdg.DataHome, "snake"))
}

// At returns a store in the given folders.
func At(configDir, dataDir string) *Store { return &Store{configDir, dataDir} }

// LevelDir returns the folder for the user's own levels.
func (s *Store) LevelDir() string { return filepath.Join(s.dataDir, "levels") }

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

// read hands a file's content, if there is any, to decode. It needs no lock
// unless the file turns out to be damaged.
func read(path string, decode func([]byte) error) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && decode(data) == nil {
		return nil
	}
	return locked(filepath.Dir(path), func() error { return readLocked(path, decode) })
}

func readLocked(path string, decode func([]byte) error) error {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	switch err := decode(data); {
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

// locked runs do while no other snake can change the folder.
func locked(dir string, do func() error) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// The holder may have been suspended, and a game must not hang on that.
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	return errors.Join(do(), lock.Unlock())
}

// update replaces a file with what change returns, unless that is nil. Change
// runs after decode has seen the old content, if there was any.
func update(path string, decode func([]byte) error, change func() ([]byte, error)) error {
	var notice error
	err := locked(filepath.Dir(path), func() error {
		if notice = readLocked(path, decode); blocksWriting(notice) {
			return notice
		}
		data, err := change()
		if err != nil || data == nil {
			return err
		}
		return writeFile(path, data)
	})
	if err != nil {
		return fmt.Errorf("could not save: %w", err)
	}
	return notice
}
