package edit

import (
	"strings"
	"time"

	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
)

// keepTime is how soon after a change the draft is written, in case the program is killed.
const keepTime = 2 * time.Second

// An Editor shows a sheet, and surveys it beside the loop as it changes.
type Editor struct {
	host  *screen.Host
	sheet *editor.Sheet
	view  board.View

	verdict editor.Verdict
	judged  int                              // the revision of the latest survey
	judging *background.Task[editor.Verdict] // nil if that is done
	lookAt  time.Time                        // when to see whether it is
	keepAt  time.Time

	hidesCycle bool
	dragging   bool
	news       string // shown until the next key
}

var (
	_                    = []screen.Ticker{&Editor{}, &levelSettings{}}
	_ screen.Enterer     = &Editor{}
	_ screen.Leaver      = &Editor{}
	_ screen.Interrupter = &Editor{}
	_ screen.Pointer     = &Editor{}
	_ screen.Popup       = &levelSettings{}
)

func newEditor(h *screen.Host, sheet *editor.Sheet) *Editor {
	e := &Editor{host: h, sheet: sheet, judged: -1, view: board.View{WholeCells: true}}
	if sheet.IsUnsaved() {
		e.news = "Your unsaved drawing is back; n can discard it."
	}
	return e
}

// Enter implements [screen.Enterer].
func (e *Editor) Enter() { e.follow() }

// follow starts a survey of what has changed. One that is out of date is told
// to hurry, and this is called again after it.
func (e *Editor) follow() {
	if e.sheet.NeedsKeeping() && e.keepAt.IsZero() && e.judged != e.sheet.Revision() {
		e.keepAt = time.Now().Add(keepTime)
	}
	switch {
	case e.judged == e.sheet.Revision():
	case e.judging != nil:
		e.judging.Cancel()
	default:
		level := e.sheet.Finished().Level
		e.judged = e.sheet.Revision()
		e.lookAt = time.Now().Add(time.Millisecond)
		judge := func(progress func(float64) bool) editor.Verdict { return editor.Judge(level, progress) }
		e.judging = background.Start(judge)
	}
}

// Wake implements [screen.Ticker].
func (e *Editor) Wake() time.Time {
	if e.judging != nil {
		return e.lookAt
	}
	return e.keepAt
}

// Tick implements [screen.Ticker].
func (e *Editor) Tick(now time.Time) {
	if !e.keepAt.IsZero() && !now.Before(e.keepAt) {
		e.keepAt = time.Time{}
		e.host.Complain(e.sheet.Keep())
	}
	if e.judging == nil {
		return
	}
	e.lookAt = now.Add(timeline.FrameTime / 2)
	if verdict, done := e.judging.Wait(0); done {
		e.verdict, e.judging = verdict, nil
		e.follow()
	}
}

// Interrupt keeps the draft, as no tick comes while another screen is on top.
func (e *Editor) Interrupt(screen.Interruption) {
	if e.dragging {
		e.sheet.Release()
	}
	e.dragging = false
	e.keepAt = time.Time{}
	e.host.Complain(e.sheet.Keep())
}

// Leave keeps unsaved work as a draft, or failing that has it printed.
func (e *Editor) Leave() {
	e.sheet.Release()
	if e.judging != nil {
		e.judging.Cancel()
	}
	if err := e.sheet.Keep(); err != nil && e.sheet.IsUnsaved() {
		e.host.Complain(err)
		e.host.Notice += "; the drawing will be printed when you quit"
		for line := range strings.Lines(e.sheet.Text()) {
			e.host.Printed = append(e.host.Printed, readable.Text(strings.TrimSuffix(line, "\n")))
		}
	}
}

// try plays the drawing, which sets no score.
func (e *Editor) try(activity play.Activity) {
	e.sheet.Release()
	planner := []pilots.Choice{{Name: pilots.Planner}}
	trial := play.Setup{Entry: e.sheet.Finished(), Activity: activity, Pilots: planner, IsTrial: true}
	e.host.Refuse(e.host.Start(trial))
}
