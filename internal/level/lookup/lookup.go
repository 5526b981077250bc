// Package lookup finds the levels that a user has or names: the built-in ones, files and codes.
package lookup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/snake/snake/internal/system/paths"
	"github.com/snake/snake/levels"
)

// An Item is a built-in level or a file. A broken file is an item too, so that it hides no other.
type Item struct {
	ID      string // what to call it on the command line
	Label   string
	Builtin bool
	Entries []levels.Entry // empty if Err is set, or until Loaded
	Err     error
}

// All returns the built-in levels and then those of the user's folder, which need not exist.
func All(dir string) ([]Item, error) {
	var items []Item
	for _, entry := range levels.Builtin() {
		items = append(items, Item{ID: entry.File, Label: entry.Level.Name, Builtin: true, Entries: []levels.Entry{entry}})
	}
	own, err := Folder(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return append(items, own...), err
}

// largeFile is the size above which a folder's file is not read until it is wanted.
const largeFile = 64 << 10

// Loaded returns the item with its entries or its error, reading its file if that has been put off.
func (item Item) Loaded() Item {
	if item.Entries == nil && item.Err == nil {
		loaded := Load(item.ID)
		item.Entries, item.Err = loaded.Entries, loaded.Err
	}
	return item
}

// Folder returns the files of a folder, but for hidden ones.
func Folder(dir string) ([]Item, error) {
	files, err := os.ReadDir(dir)
	var items []Item
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		info, err := os.Stat(path)
		switch {
		case strings.HasPrefix(file.Name(), "."), err == nil && info.IsDir():
		case err == nil && info.Size() > largeFile:
			items = append(items, Item{ID: path, Label: file.Name()})
		default:
			items = append(items, Load(path))
		}
	}
	return items, err
}

// Load returns one file. It will not wait on a pipe or a device.
func Load(path string) Item { return LoadWith(path, levels.Options{}) }

// LoadWith is Load, with options for the reader.
func LoadWith(path string, options levels.Options) Item {
	item := Item{ID: path, Label: filepath.Base(path)}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		item.Err = fmt.Errorf("%s: this is not an ordinary file", path)
		return item
	}
	item.Entries, item.Err = options.Load(path)
	if len(item.Entries) == 1 && item.Entries[0].Recording == nil {
		item.Label = item.Entries[0].Level.Name
	}
	return item
}

// Remarks returns what an entry's reader assumed, and then its warnings.
func Remarks(entry levels.Entry) []*levels.Error {
	if entry.Assumed == "" {
		return entry.Warnings
	}
	return append([]*levels.Error{{File: entry.File, Cause: entry.Assumed}}, entry.Warnings...)
}

// InFile names the file that a fault in setting up a game comes from. No fault stays nil.
func InFile(entry levels.Entry, err error) error {
	if err == nil || entry.File == "" {
		return err
	}
	return fmt.Errorf("%s: %w", entry.File, err)
}

var codeOpening = regexp.MustCompile(`^\W*\d+[xX×]\d+(\W*$|[\s\pZ]+\w+,)`)

// IsCode reports whether a text opens like a level's code, or has a game as one word.
func IsCode(text string) bool { return codeOpening.MatchString(text) || levels.HasWord(text) }

func fromCode(code string, options levels.Options) Item {
	entries, err := options.Read("code", strings.NewReader(code))
	item := Item{ID: code, Label: "A pasted code", Entries: entries, Err: err}
	if err == nil && entries[0].Recording != nil {
		item.Label = cmp.Or(entries[0].Level.Name, "A shared game")
	}
	return item
}

// Typed returns the file or the level code that a person has typed, pasted or dropped on the window.
func Typed(text string) Item {
	path := paths.Typed(text)
	if _, err := os.Stat(path); err != nil && IsCode(text) {
		return fromCode(text, levels.Options{})
	}
	return Load(path)
}

// Find returns the level that a name on the command line means: a file, or
// else a level code, a built-in level, or a file in the user's folder, with or without its extension.
func Find(name, dir string, options levels.Options) Item {
	if info, err := os.Stat(name); err == nil && !info.IsDir() || strings.ContainsAny(name, `/\`) {
		entries, err := options.Load(name)
		return Item{ID: name, Entries: entries, Err: err}
	}
	if IsCode(name) {
		return fromCode(name, options)
	}
	for _, entry := range levels.Builtin() {
		if !strings.EqualFold(entry.File, name) {
			continue
		}
		if options.Case > 1 {
			err := fmt.Errorf("%s: there is no case %d; the file has 1 case", entry.File, options.Case)
			return Item{ID: name, Err: err}
		}
		return Item{ID: entry.File, Builtin: true, Entries: []levels.Entry{entry}}
	}
	files, _ := os.ReadDir(dir) // without the folder there is nothing more to find
	for _, file := range files {
		if name == file.Name() || name == strings.TrimSuffix(file.Name(), filepath.Ext(file.Name())) {
			return LoadWith(filepath.Join(dir, file.Name()), options)
		}
	}
	return Item{ID: name, Err: fmt.Errorf(`%s: there is no such file or level; "snake levels" lists the levels`, name)}
}
