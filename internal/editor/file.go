package editor

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// ErrExists means that saving would replace a file that this sheet did not write.
var ErrExists = errors.New("the file exists")

// A file is where a sheet stands with the disk.
type file struct {
	store   *store.Store
	draft   string  // the name under which unsaved work is kept
	path    string  // that it came from or was saved to, if any
	saved   Drawing // as opened, or last saved
	written string  // what this sheet last put at the path
	kept    int     // the revision that needs no draft
}

// New returns an empty sheet.
func New(s *store.Store, rows, cols int) *Sheet {
	d := newDrawing(levels.Entry{Level: game.Level{Rows: rows, Cols: cols, Start: game.Cell{Row: (rows + 1) / 2, Col: min(3, cols)}}})
	return newSheet(d, file{store: s, draft: fmt.Sprint("new-", time.Now().UnixNano())})
}

func newSheet(d Drawing, f file) *Sheet {
	f.saved = d
	rows, cols := d.Size()
	return &Sheet{Drawing: d, file: f, cursor: game.Cell{Row: (rows + 1) / 2, Col: (cols + 1) / 2}}
}

// Open returns a sheet of a level. If work on it was left unsaved, that is back, as a step that can be undone.
func Open(s *store.Store, entry levels.Entry) (*Sheet, error) {
	f := file{store: s}
	// Neither a file in another format nor a built-in level's name is a place to save to.
	if _, err := os.Stat(entry.File); entry.Format == levels.FormatLevel && (err == nil || filepath.Ext(entry.File) == ".level") {
		f.path, _ = filepath.Abs(entry.File)
	}
	sheet := newSheet(newDrawing(entry), f)
	sheet.nameDraft()
	draft, err := s.Draft(sheet.draft)
	if draft != nil {
		sheet.change(newDrawing(draft.Entry))
		sheet.kept = sheet.revision
	}
	return sheet, err
}

// nameDraft gives it the name that opening the same level again will look for.
func (s *Sheet) nameDraft() {
	digest := sha256.Sum256([]byte(s.path + "\n" + s.saved.Text()))
	s.draft = fmt.Sprintf("%x", digest[:8])
}

// Resume returns a sheet of work that was left unsaved.
func Resume(s *store.Store, draft store.Draft) *Sheet {
	sheet := newSheet(newDrawing(draft.Entry), file{store: s, draft: draft.Name, path: draft.Path})
	sheet.saved = Drawing{}
	return sheet
}

// IsUnsaved reports whether there is work that no level file has.
func (s *Sheet) IsUnsaved() bool { return !s.equal(s.saved) }

// NeedsKeeping reports whether Keep has anything to do.
func (s *Sheet) NeedsKeeping() bool { return s.kept != s.revision }

// Keep brings the draft up to date, or drops it if all is saved.
func (s *Sheet) Keep() (err error) {
	switch {
	case !s.NeedsKeeping():
	case s.IsUnsaved():
		err = s.store.KeepDraft(store.Draft{Name: s.draft, Path: s.path, Entry: s.Finished()})
	default:
		err = s.store.DropDraft(s.draft)
	}
	if err == nil {
		s.kept = s.revision
	}
	return err
}

// Discard drops the unsaved work, for a sheet that is about to be closed.
func (s *Sheet) Discard() error {
	s.Release()
	s.saved, s.kept = s.Drawing, s.revision
	return s.store.DropDraft(s.draft)
}

var notInNames = regexp.MustCompile(`[^\pL\d]+`)

// Destination returns what to offer for Save: a name in the level folder, or else a path.
func (s *Sheet) Destination() string {
	if filepath.Dir(s.path) == s.store.LevelDir() {
		return filepath.Base(s.path)
	}
	name := strings.Trim(notInNames.ReplaceAllString(strings.ToLower(s.Entry.Level.Name), "-"), "-")
	return cmp.Or(s.path, cmp.Or(name, "untitled")+".level")
}

// PathFor returns the file that a typed name means. With no folder, that is in the level folder.
func (s *Sheet) PathFor(typed string) (string, error) {
	path := catalog.TypedPath(typed)
	if info, err := os.Stat(path); path == "" || os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir() && filepath.Base(path) != path {
		return "", errors.New("expected the name of a file")
	}
	if filepath.Base(path) == path {
		path = filepath.Join(s.store.MakeLevelDir(), path)
	}
	if filepath.Ext(path) == "" && path != s.path {
		path += ".level"
	}
	return filepath.Abs(path)
}

// Save writes the level's file. Unless told to overwrite, it gives ErrExists for one that would be lost.
func (s *Sheet) Save(path string, overwrite bool) error {
	s.Release()
	if _, err := game.New(s.Finished().Level, 0); err != nil {
		return fmt.Errorf("this would not open again: %w", err)
	}
	if _, err := os.Lstat(path); err == nil && !overwrite && !s.isOwn(path) {
		return ErrExists
	}
	d := s.clone()
	if d.Entry.Level.Name == "" { // as reading the file would
		d.Entry.Level.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	if err := store.WriteLevel(path, d.Text()); err != nil {
		return fmt.Errorf("could not save: %w", err)
	}
	s.change(d)
	err := s.store.DropDraft(s.draft)
	s.path, s.saved, s.written, s.kept = path, d, d.Text(), s.revision
	s.nameDraft()
	return err
}

func (s *Sheet) isOwn(path string) bool {
	if path != s.path || s.written == "" {
		return false
	}
	text, err := os.ReadFile(path)
	return err == nil && string(text) == s.written
}
