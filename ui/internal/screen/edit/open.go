// Package edit is the screen on which levels are drawn.
package edit

import (
	"path/filepath"

	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// Open opens a level in the editor, or the work on it that was left unsaved.
func Open(h *screen.Host, entry levels.Entry) error {
	sheet := editor.Open(h.Store, entry)
	draft, err := sheet.Draft()
	h.Complain(err)
	if draft != nil {
		return openDraft(h, *draft)
	}
	h.Push(newEditor(h, sheet))
	h.Warn(lookup.Remarks(entry))
	return nil
}

// OpenLatest opens the drawing that was last left unsaved, or else a new one.
func OpenLatest(h *screen.Host) error {
	drafts, err := h.Store.Drafts()
	h.Complain(err)
	if len(drafts) == 0 {
		return openNew(h)
	}
	return openDraft(h, drafts[0])
}

// openDraft first asks which to open, if the draft's file has changed since.
func openDraft(h *screen.Host, draft store.Draft) error {
	resume := func() error {
		h.Push(newEditor(h, editor.Resume(h.Store, draft)))
		return nil
	}
	if !editor.IsStale(draft) {
		return resume()
	}
	openFile := func() error {
		item := lookup.Load(draft.Path)
		if item.Err == nil {
			h.Push(newEditor(h, editor.Open(h.Store, item.Entries[0])))
			h.Warn(lookup.Remarks(item.Entries[0]))
		}
		return item.Err
	}
	left := draft.When.Format("Left on 2006-01-02 at 15:04, from the file as it was.")
	const kept = "Your unsaved drawing is kept, and n lists it."
	return h.Offer(term.Fit(filepath.Base(draft.Path), 30)+" has changed",
		screen.Choice{Label: "Open the file as it is now", About: kept, Do: openFile},
		screen.Choice{Label: "Open your unsaved drawing", About: left, Do: resume},
	)
}

func openNew(h *screen.Host) error {
	level := h.Settings.Level()
	h.Push(newEditor(h, editor.New(h.Store, level.Rows, level.Cols)))
	return nil
}
