package menu

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/paths"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
)

// NewLevelBrowser lists all of the player's levels. With a nil use, it offers all that can be done with one.
func NewLevelBrowser(h *screen.Host, use func(levels.Entry) error) screen.Screen {
	return newLevelBrowser(h, use)
}

func newLevelBrowser(h *screen.Host, use func(levels.Entry) error) *browser {
	items, err := lookup.All(h.Store.MakeLevelDir())
	h.Refuse(err)
	if last := h.Store.RecordingPath(store.LastGame); exists(last) {
		items = append(items, lookup.Item{ID: last, Label: "Your last game"})
	}
	for i := len(items) - 1; i >= 0; i-- {
		if i == 0 || headingOf(items[i]) != headingOf(items[i-1]) {
			items = slices.Insert(items, i, lookup.Item{Label: headingOf(items[i])})
		}
	}
	return newBrowser(h, "Levels", items, use)
}

const arenasHeading = "Arenas"

func headingOf(item lookup.Item) string {
	switch {
	case !item.Builtin:
		return "Yours"
	case item.Entries[0].Level.Puzzle:
		return "Puzzles"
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
	p := screen.NewPrompt(b.host, "Open a file, a folder, a code or a shared game", b.openPath)
	p.Complete = paths.Complete
	b.host.Push(p)
	return nil
}

// openPath opens a file, a folder or a code that the user has typed, pasted or dropped on the window.
func (b *browser) openPath(typed string) error {
	path := cmp.Or(paths.Typed(typed), ".")
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		items, err := lookup.Folder(path)
		if err == nil {
			b.host.Push(newBrowser(b.host, filepath.Base(path), items, b.use))
		}
		return err
	}
	item := lookup.Typed(typed)
	if item.Err != nil {
		return item.Err
	}
	b.items = append(b.items, item)
	b.Enter()
	b.list.Select(len(b.items) - 1)
	return b.choose()
}

// openPasted opens a level's code or a friend's game, and passes over any other text.
func (m *menu) openPasted(text string) {
	if lookup.IsCode(text) {
		b := newLevelBrowser(m.host, nil)
		m.host.Push(b)
		m.host.Refuse(b.openPath(text))
	}
}
