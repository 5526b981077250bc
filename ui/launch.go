package ui

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/survey"
)

// start opens a round that was chosen on a screen.
func (a *app) start(s play.Setup) error { return a.launch(Game, s) }

// launch opens a screen of a setup. The slow part runs beside the loop, behind a bar if it is slow enough to notice.
func (a *app) launch(kind Screen, s play.Setup) error {
	s.Seed, s.AsDrawn = cmp.Or(s.Seed, a.usual.Seed), s.AsDrawn || a.usual.AsDrawn
	w := &waitScreen{app: a, result: make(chan func() error, 1), lookAt: time.Now()}
	settings := a.Settings
	go func() {
		defer func() {
			if value := recover(); value != nil {
				w.result <- func() error { panic(value) } // where the terminal can be restored
			}
		}()
		next, err := a.build(kind, s, settings, w.progress)
		w.result <- func() error {
			if err == nil {
				a.push(next)
				next.begin()
			}
			return err
		}
	}()
	select {
	case finish := <-w.result:
		return finish()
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
	app       *app
	percent   atomic.Int32
	cancelled atomic.Bool
	result    chan func() error
	lookAt    time.Time
}

func (w *waitScreen) progress(share float64) bool {
	w.percent.Store(int32(100 * share))
	return !w.cancelled.Load()
}

func (w *waitScreen) wake() time.Time { return w.lookAt }

func (w *waitScreen) tick(now time.Time) {
	select {
	case finish := <-w.result:
		w.app.pop()
		w.app.report(finish())
	default:
		w.lookAt = now.Add(3 * play.FrameTime)
	}
}

func (w *waitScreen) leave() { w.cancelled.Store(true) }

func (w *waitScreen) press(a action) {
	if a == actBack {
		w.app.pop()
	}
}

func (w *waitScreen) draw(c canvas) {
	w.app.drawHints(c, c.Stage(0, 0).Line(-1), hint{actBack, "back"})
	c.Bar(c.Panel(c.Window.Centre(44, 3), "Finding the longest cycle").Line(0), int(w.percent.Load()), 100)
}
