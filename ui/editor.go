package ui

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/editor"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/task"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/boardview"
	"github.com/snake/snake/ui/internal/term"
)

// keepTime is how soon after a change the draft is written, in case the program is killed.
const keepTime = 2 * time.Second

// An editorScreen shows a sheet, and surveys it beside the loop as it changes.
type editorScreen struct {
	app   *app
	sheet *editor.Sheet
	plan  boardview.Plan

	verdict editor.Verdict
	judged  int                        // the revision of the latest survey
	judging *task.Task[editor.Verdict] // nil if that is done
	lookAt  time.Time                  // when to see whether it is
	keepAt  time.Time

	hidesCycle bool
	dragging   bool
	news       string // shown until the next key
}

func newEditor(a *app, sheet *editor.Sheet) *editorScreen {
	e := &editorScreen{app: a, sheet: sheet, judged: -1}
	if sheet.IsUnsaved() {
		e.news = "Your unsaved drawing is back; n can discard it."
	}
	return e
}

// edit opens a level in the editor, or the work on it that was left unsaved.
func (a *app) edit(entry levels.Entry) error {
	sheet := editor.Open(a.Store, entry)
	draft, err := sheet.Draft()
	a.report(err)
	if draft != nil {
		return a.editDraft(*draft)
	}
	a.push(newEditor(a, sheet))
	a.warn(entry.Warnings)
	return nil
}

// editLatest opens the drawing that was last left unsaved, or else a new one.
func (a *app) editLatest() error {
	drafts, err := a.Store.Drafts()
	a.report(err)
	if len(drafts) == 0 {
		return a.editNew()
	}
	return a.editDraft(drafts[0])
}

// editDraft first asks which to open, if the draft's file has changed since.
func (a *app) editDraft(draft store.Draft) error {
	openDraft := func() error {
		a.push(newEditor(a, editor.Resume(a.Store, draft)))
		return nil
	}
	if !editor.IsStale(draft) {
		return openDraft()
	}
	openFile := func() error {
		item := catalog.Load(draft.Path)
		if item.Err == nil {
			a.push(newEditor(a, editor.Open(a.Store, item.Entries[0])))
			a.warn(item.Entries[0].Warnings)
		}
		return item.Err
	}
	a.push(newChooser(a, term.Fit(filepath.Base(draft.Path), 30)+" has changed", []choice{
		{label: "Open the file as it is now", about: "Your unsaved drawing is kept, and n lists it.", do: openFile},
		{label: "Open your unsaved drawing", about: draft.When.Format("Left on 2006-01-02 at 15:04, from the file as it was."), do: openDraft},
	}))
	return nil
}

func (a *app) editNew() error {
	level := a.Settings.Level()
	a.push(newEditor(a, editor.New(a.Store, level.Rows, level.Cols)))
	return nil
}

func (e *editorScreen) enter() { e.follow() }

// follow starts a survey of what has changed. One that is out of date is told to hurry, and this is called again after it.
func (e *editorScreen) follow() {
	if e.sheet.NeedsKeeping() && e.keepAt.IsZero() && e.judged != e.sheet.Revision() {
		e.keepAt = time.Now().Add(keepTime)
	}
	switch {
	case e.judged == e.sheet.Revision():
	case e.judging != nil:
		e.judging.Cancel()
	default:
		level := e.sheet.Finished().Level
		e.judged, e.lookAt = e.sheet.Revision(), time.Now().Add(time.Millisecond)
		e.judging = task.Start(func(progress func(float64) bool) editor.Verdict { return editor.Judge(level, progress) })
	}
}

func (e *editorScreen) wake() time.Time {
	if e.judging != nil {
		return e.lookAt
	}
	return e.keepAt
}

func (e *editorScreen) tick(now time.Time) {
	if !e.keepAt.IsZero() && !now.Before(e.keepAt) {
		e.keepAt = time.Time{}
		e.app.report(e.sheet.Keep())
	}
	if e.judging == nil {
		return
	}
	e.lookAt = now.Add(play.FrameTime / 2)
	if verdict, done := e.judging.Wait(0); done {
		e.verdict, e.judging = verdict, nil
		e.follow()
	}
}

// interrupt keeps the draft, as no tick comes while another screen is on top.
func (e *editorScreen) interrupt() {
	if e.dragging {
		e.sheet.Release()
	}
	e.dragging, e.keepAt = false, time.Time{}
	e.app.report(e.sheet.Keep())
}

// leave keeps unsaved work as a draft, or failing that has it printed.
func (e *editorScreen) leave() {
	e.sheet.Release()
	if e.judging != nil {
		e.judging.Cancel()
	}
	if err := e.sheet.Keep(); err != nil && e.sheet.IsUnsaved() {
		e.app.report(err)
		e.app.notice += "; the drawing will be printed when you quit"
		for line := range strings.Lines(e.sheet.Text()) {
			e.app.printed = append(e.app.printed, plain.Text(strings.TrimSuffix(line, "\n")))
		}
	}
}

// try plays the drawing, which sets no score.
func (e *editorScreen) try(steerer play.Steerer) {
	e.sheet.Release()
	e.app.refuse(e.app.start(play.Setup{Entry: e.sheet.Finished(), Steerer: steerer, Pilot: pilots.Choice{Name: pilots.Planner}, IsTrial: true}))
}
