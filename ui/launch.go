package ui

import (
	"cmp"
	"time"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/rivals"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/task"
	"github.com/snake/snake/levels"
)

// start opens a round that was chosen on a screen.
func (a *app) start(s play.Setup) error { return a.launch(Game, s) }

// launch opens a screen of a setup. The slow part runs beside the loop, behind a bar if it is slow enough to notice.
func (a *app) launch(kind Screen, s play.Setup) error {
	s.Seed, s.AsDrawn = cmp.Or(s.Seed, a.usual.Seed), s.AsDrawn || a.usual.AsDrawn
	settings := a.Settings
	building := task.Start(func(progress func(float64) bool) built {
		next, err := a.build(kind, s, settings, progress)
		return built{next, s.Entry.Warnings, err}
	})
	if b, done := building.Wait(10 * play.FrameTime); done {
		return b.open(a)
	}
	a.push(&waitScreen{app: a, building: building, lookAt: time.Now()})
	return nil
}

type built struct {
	screen   roundScreen
	warnings []*levels.Error
	err      error
}

func (b built) open(a *app) error {
	if b.err == nil {
		a.push(b.screen)
		b.screen.begin()
		a.warn(b.warnings)
	}
	return b.err
}

// A roundScreen is built beside the loop, and then begun in it.
type roundScreen interface {
	screen
	begin()
}

func (a *app) build(kind Screen, s play.Setup, settings store.Settings, progress catalog.Progress) (roundScreen, error) {
	if s.Steerer == play.Recording && duel.IsRecordedIn(s.Entry) {
		return newDuelReplay(a, s)
	}
	if kind == Game && s.Steerer == play.Player && s.Mode == "" && duel.IsRecordedIn(s.Entry) {
		// Someone else's round is the same challenge.
		kind, s.Seed, s.Players[1].Rival = Duel, cmp.Or(s.Seed, &s.Entry.Recording.Seed), rivals.Usual
	}
	if kind == Duel {
		m, err := s.PrepareMatch(settings, progress)
		if err != nil {
			return nil, err
		}
		return newDuelScreen(a, m), nil
	}
	g, err := s.Prepare(settings, progress)
	switch {
	case err != nil:
		return nil, err
	case kind == Race:
		return newRace(a, g)
	case kind == Screensaver:
		return newScreensaver(a, g)
	}
	return newGameScreen(a, g)
}

// A waitScreen shows the search for a level's longest cycle.
type waitScreen struct {
	app      *app
	building *task.Task[built] // nil once its result has been taken
	lookAt   time.Time
}

func (w *waitScreen) wake() time.Time { return w.lookAt }

func (w *waitScreen) tick(now time.Time) {
	w.lookAt = now.Add(3 * play.FrameTime)
	if b, done := w.building.Wait(0); done {
		w.building = nil
		w.app.pop()
		w.app.report(b.open(w.app))
	}
}

// leave closes the screen that is no longer wanted, as that may have started a program.
func (w *waitScreen) leave() {
	if w.building == nil {
		return
	}
	w.building.Cancel()
	go func() {
		b, _ := w.building.Wait(time.Hour)
		if l, ok := b.screen.(leaver); ok && b.err == nil {
			l.leave()
		}
	}()
}

func (w *waitScreen) press(a action) {
	if a == actBack {
		w.app.pop()
	}
}

func (w *waitScreen) draw(c canvas) {
	w.app.drawHints(c, c.Stage(0, 0).Line(-1), hint{actBack, "back"})
	c.Bar(c.Panel(c.Window.Centre(44, 3), "Finding the longest cycle").Line(0), w.building.Percent(), 100)
}
