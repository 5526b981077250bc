package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/store"
)

func newLevelBrowser(a *app) *browser {
	items, err := catalog.All(a.Store.MakeLevelDir())
	a.refuse(err)
	if last := a.Store.RecordingPath(store.LastGame); exists(last) {
		items = append(items, catalog.Item{ID: last, Label: "Your last game"})
	}
	for i := len(items) - 1; i >= 0; i-- {
		if i == 0 || headingOf(items[i]) != headingOf(items[i-1]) {
			items = slices.Insert(items, i, catalog.Item{Label: headingOf(items[i])})
		}
	}
	return newBrowser(a, "Levels", items, nil)
}

const arenasHeading = "Arenas"

func headingOf(item catalog.Item) string {
	switch {
	case !item.Builtin:
		return "Yours"
	case item.Entries[0].Script != nil:
		return "Judge scripts"
	case item.Entries[0].Level.RivalStart != game.Cell{}:
		return arenasHeading
	}
	return "Campaign"
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (b *browser) askForPath() error {
	p := newPrompt(b.app, "Open a file or a folder", b.openPath)
	p.complete = catalog.CompletePath
	b.app.push(p)
	return nil
}

// openPath opens a file or a folder that the user has typed, pasted or dropped on the window.
func (b *browser) openPath(typed string) error {
	path := cmp.Or(catalog.TypedPath(typed), ".")
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		items, err := catalog.Folder(path)
		if err == nil {
			b.app.push(newBrowser(b.app, filepath.Base(path), items, b.use))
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
