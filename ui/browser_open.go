package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/store"
)

func newLevelBrowser(a *app) screen {
	items, err := catalog.All(a.Store.MakeLevelDir())
	a.refuse(err)
	for _, kept := range [...][2]string{{store.LastGame, "Your last game"}, {store.EarlierSave, "Your earlier save"}} {
		if path := a.Store.RecordingPath(kept[0]); exists(path) {
			items = append(items, catalog.Item{ID: path, Label: kept[1]})
		}
	}
	return newBrowser(a, "Levels", items, nil)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (b *browser) askForPath() error {
	b.app.push(newPrompt(b.app, "Open a file or a folder", b.openPath))
	return nil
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
		items, err := catalog.Folder(path)
		if err == nil {
			b.app.push(newBrowser(b.app, filepath.Base(path), items, nil))
		}
		return err
	}
	item := catalog.Load(path)
	if item.Err != nil {
		return item.Err
	}
	b.items = append(b.items, item)
	b.enter()
	b.list.Select(len(b.items) - 1)
	return b.choose()
}
