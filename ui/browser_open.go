package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/snake/snake/internal/shelf"
	"github.com/snake/snake/internal/store"
)

func newLevelBrowser(a *app) screen {
	items, err := shelf.All(a.store.LevelDir())
	a.refuse(err)
	if last := a.store.RecordingPath(store.LastGame); exists(last) {
		item := shelf.Load(last)
		item.Label = "Your last game"
		items = append(items, item)
	}
	return newBrowser(a, "Levels", items, nil)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// openPath opens a file or a folder that the user has typed, pasted or dropped on the window.
func (b *browser) openPath(typed string) error {
	path := strings.Trim(strings.TrimSpace(typed), `'"`)
	if rest, ok := strings.CutPrefix(path, "~"); ok {
		if home, err := os.UserHomeDir(); err == nil && (rest == "" || os.IsPathSeparator(rest[0])) {
			path = home + rest
		}
	}
	path = cmp.Or(path, ".")
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		items, err := shelf.Folder(path)
		if err == nil {
			b.app.push(newBrowser(b.app, filepath.Base(path), items, nil))
		}
		return err
	}
	item := shelf.Load(path)
	if item.Err != nil {
		return item.Err
	}
	b.items = append(b.items, item)
	b.enter()
	b.list.SetCurrentItem(len(b.items) - 1)
	return b.choose()
}
