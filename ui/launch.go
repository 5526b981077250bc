package ui

import (
	"cmp"
	"time"

	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/survey"
)

// start opens a round that was chosen on a screen.
func (a *app) start(s play.Setup) error { return a.launch(Game, s) }

// launch opens a screen of a setup. The slow part runs beside the loop, behind a bar if it is slow enough to notice.
func (a *app) launch(kind Screen, s play.Setup) error {
	s.Seed, s.AsDrawn = cmp.Or(s.Seed, a.usual.Seed), s.AsDrawn || a.usual.AsDrawn
	settings := a.Settings
	w := &waitScreen{a, startTask(func(progress func(float64) bool) func() error {
		next, err := a.build(kind, s, settings, progress)
		return func() error {
			if err == nil {
				a.push(next)
				next.begin()
			}
			return err
		}
	})}
	select {
	case result := <-w.result:
		return result()()
	case <-time.After(10 * play.FrameTime):
		a.push(w)
		return nil
	}
}

// A roundScreen is built beside the loop, and then begun in it.
type roundScreen interface {
	screen
	begin()
}

func (a *app) build(kind Screen, s play.Setup, settings store.Settings, progress survey.Progress) (roundScreen, error) {
	if s.Steerer == play.Recording && duel.IsRecordedIn(s.Entry) {
		return newDuelReplay(a, s)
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
	app *app
	*task[func() error]
}

func (w *waitScreen) wake() time.Time { return w.lookAt }

func (w *waitScreen) tick(now time.Time) {
	if finish, done := w.poll(now); done {
		w.app.pop()
		w.app.report(finish())
	}
}

func (w *waitScreen) leave() { w.cancel() }

func (w *waitScreen) press(a action) {
	if a == actBack {
		w.app.pop()
	}
}

func (w *waitScreen) draw(c canvas) {
	w.app.drawHints(c, c.Stage(0, 0).Line(-1), hint{actBack, "back"})
	c.Bar(c.Panel(c.Window.Centre(44, 3), "Finding the longest cycle").Line(0), int(w.percent.Load()), 100)
}
