package edit

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/system/paths"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

func (e *Editor) askWhereToSave() {
	p := screen.NewPrompt(e.host, "Save as: a name, or a path", e.saveAs)
	p.Complete = paths.Complete
	e.host.Push(p.Holding(e.sheet.Destination()))
}

func (e *Editor) saveAs(typed string) error {
	path, err := e.sheet.PathFor(typed)
	if err == nil {
		err = e.save(path, false)
	}
	if !errors.Is(err, editor.ErrExists) {
		return err
	}
	askAgain := func() error {
		e.askWhereToSave()
		return nil
	}
	return e.host.Offer(term.Fit(filepath.Base(path), 30)+" exists",
		screen.Choice{Label: "Choose another name", Do: askAgain},
		screen.Choice{Label: "Overwrite it", Do: func() error { return e.save(path, true) }},
	)
}

func (e *Editor) save(path string, overwrite bool) error {
	err := e.sheet.Save(path, overwrite)
	if err == nil {
		e.news = "Saved as " + filepath.Base(path) + ", in " + filepath.Dir(path)
	}
	return err
}

func (e *Editor) offerBeginnings() error {
	h := e.host
	startEmpty := func() error {
		h.Pop()
		return openNew(h)
	}
	pickLevel := func() error {
		h.PickLevel(h.Edit)
		return nil
	}
	const aboutMaze = "It has a full cycle, and replaces the map. Undo brings that back."
	choices := []screen.Choice{
		{Label: "A random maze", About: aboutMaze, Do: e.askForMaze},
		{Label: "An empty board", About: "Any unsaved drawing is kept, and listed here.", Do: startEmpty},
		{Label: "Another level", About: "Any that you can play.", Do: pickLevel},
	}
	if e.sheet.IsUnsaved() {
		discard := func() error {
			h.Complain(e.sheet.Discard())
			return startEmpty()
		}
		choices = append(choices, screen.Choice{
			Label: "Discard this drawing", About: "Its unsaved changes are lost for good.", Do: discard,
		})
	}
	e.Interrupt(screen.Distracted) // so that its own draft is among those listed
	return h.Offer("Start from", append(choices, draftChoices(h)...)...)
}

// draftChoices open an unsaved drawing in place of the editor that is on top.
func draftChoices(h *screen.Host) []screen.Choice {
	drafts, err := h.Store.Drafts()
	h.Complain(err)
	if len(drafts) == 0 {
		return nil
	}
	choices := []screen.Choice{{Label: "Unsaved drawings"}}
	for _, draft := range drafts {
		level := draft.Entry.Level
		choices = append(choices, screen.Choice{
			Label: term.Fit(cmp.Or(level.Name, "Untitled"), 24),
			Note:  fmt.Sprintf("%dx%d", level.Rows, level.Cols),
			About: draft.When.Format("Left on 2006-01-02 at 15:04. ") + draft.Path,
			Do: func() error {
				h.Pop()
				return openDraft(h, draft)
			},
		})
	}
	return choices
}

func (e *Editor) askForMaze() error {
	seed := strconv.FormatUint(timeline.NewSeed(), 10)
	e.host.Push(screen.NewPrompt(e.host, "The maze's seed", e.drawMaze).Holding(seed))
	return nil
}

func (e *Editor) drawMaze(typed string) error {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	if err != nil {
		return errors.New("expected a whole number")
	}
	defer e.follow()
	return e.sheet.Maze(seed)
}
