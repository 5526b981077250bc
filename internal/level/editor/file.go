package editor

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/paths"
	"github.com/snake/snake/levels"
)

// ErrExists means that saving would replace a file that is not as the editor wrote it.
var ErrExists = errors.New("the file exists")

// A file is where a sheet stands with the disk.
type file struct {
	store   *store.Store
	origin  string  // stands for the level that was opened
	draft   string  // the name under which its unsaved work is, if there is any
	path    string  // that it came from or was saved to, if any
	base    string  // a digest of that file as the drawing began from it
	saved   Drawing // as opened, or last saved
	written string  // the text that Save may replace there without asking, as nothing of it would be lost
	kept    int     // the revision that needs no draft
}

// New returns an empty sheet.
func New(s *store.Store, rows, cols int) *Sheet {
	d := newDrawing(levels.Entry{Level: game.Level{Rows: rows, Cols: cols, Start: game.Cell{Row: (rows + 1) / 2, Col: min(3, cols)}}})
	return newSheet(d, file{store: s, origin: "new"})
}

func newSheet(d Drawing, f file) *Sheet {
	f.saved = d
	rows, cols := d.Size()
	return &Sheet{Drawing: d, file: f, cursor: game.Cell{Row: (rows + 1) / 2, Col: (cols + 1) / 2}}
}

// Open returns a sheet of a level.
func Open(s *store.Store, entry levels.Entry) *Sheet {
	if level := &entry.Level; entry.Recording != nil && !level.Puzzle { // its mode and its survey added these
		level.Bare = nil
		level.Length = 0
		level.Rules.Dealt = false
		level.Rules.RisingWalls = false
	}
	f, d := file{store: s}, newDrawing(entry)
	// Neither a file in another format nor a built-in level's name is a place to save to.
	if _, err := os.Stat(entry.File); entry.Format == levels.FormatLevel && (err == nil || filepath.Ext(entry.File) == ".level") {
		f.path, _ = filepath.Abs(entry.File)
		f.base, f.written = digestOfFile(f.path), d.Text()
	}
	f.origin = digest(cmp.Or(f.path, d.Text()))
	return newSheet(d, f)
}

// Draft returns the work on the sheet's level that was last left unsaved, or nil.
func (s *Sheet) Draft() (*store.Draft, error) {
	drafts, err := s.store.Drafts()
	for _, draft := range drafts {
		if strings.HasPrefix(draft.Name, s.origin) {
			return &draft, err
		}
	}
	return nil, err
}

// IsStale reports whether a draft's file has changed since the drawing began from it.
func IsStale(draft store.Draft) bool {
	info, err := os.Stat(draft.Path)
	if err != nil {
		return false
	}
	if draft.Base == "" { // the file is new since, or the draft is of version 1
		return info.ModTime().After(draft.When)
	}
	return draft.Base != digestOfFile(draft.Path)
}

// digestOfFile returns nothing for a file that cannot be read.
func digestOfFile(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	return digest(string(text))
}

func digest(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// Resume returns a sheet of work that was left unsaved.
func Resume(s *store.Store, draft store.Draft) *Sheet {
	origin, _, _ := strings.Cut(draft.Name, "-")
	sheet := newSheet(newDrawing(draft.Entry), file{store: s, origin: origin, draft: draft.Name, path: draft.Path})
	sheet.base = digestOfFile(draft.Path)
	sheet.saved = Drawing{}
	return sheet
}

// IsUnsaved reports whether there is work that no level file has.
func (s *Sheet) IsUnsaved() bool { return !s.equal(s.saved) }

// NeedsKeeping reports whether Keep has anything to do.
func (s *Sheet) NeedsKeeping() bool { return s.kept != s.revision }

// Keep brings the draft up to date, or drops it if all is saved. Each draft
// has a new name, so that two editors of one level never write over each other's.
func (s *Sheet) Keep() error {
	if !s.NeedsKeeping() {
		return nil
	}
	old, name := s.draft, ""
	if s.IsUnsaved() {
		name = s.origin + "-" + rand.Text()
		draft := store.Draft{Name: name, Path: s.path, Base: s.base, Entry: s.Finished()}
		if err := s.store.KeepDraft(draft); err != nil {
			return err
		}
	}
	s.draft, s.kept = name, s.revision
	return s.store.DropDraft(old)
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
	if slices.ContainsFunc(levels.Builtin(), func(e levels.Entry) bool { return e.File == name }) {
		name = "my-" + name // or the name would go on meaning the built-in level
	}
	return cmp.Or(s.path, cmp.Or(name, "untitled")+".level")
}

// PathFor returns the file that a typed name means. With no folder, that is in the level folder.
func (s *Sheet) PathFor(typed string) (string, error) {
	path := paths.Typed(typed)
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
	if _, err := os.Lstat(path); err == nil && !s.isOwn(path) {
		if err := s.Entry.CheckText(); err != nil {
			return fmt.Errorf("%w; so as not to spoil the file, type that again or save under a new name", err)
		}
		if !overwrite {
			return ErrExists
		}
	}
	d := s.clone()
	if d.Entry.Level.Name == "" { // as reading the file would
		d.Entry.Level.Name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	file := disk.File{Path: path, Replaces: disk.Anything}
	if err := file.Write([]byte(d.Text())); err != nil {
		return err
	}
	s.change(d)
	s.path, s.origin = path, digest(path)
	s.saved, s.written = d, d.Text()
	s.base = digest(s.written)
	return s.Keep()
}

func (s *Sheet) isOwn(path string) bool {
	if path != s.path || s.written == "" {
		return false
	}
	text, err := os.ReadFile(path)
	return err == nil && string(text) == s.written
}
