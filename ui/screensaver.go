package ui

import (
	"cmp"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
)

// admireTime is how long a full board stays up.
const admireTime = 2 * time.Second

// A screensaver plays one game after another until a key is pressed. Without
// a level of its own, its board is the whole window.
type screensaver struct {
	app        *app
	setup      setup
	match      *match // nil until the window's size is known
	seed       uint64
	fitsWindow bool
	nextAt     time.Time // when to start again, once the game is over
}

func newScreensaver(a *app, s setup) (*screensaver, error) {
	saver := &screensaver{app: a, setup: s, seed: a.seed(), fitsWindow: s.entry.Level.Rows == 0}
	if saver.fitsWindow {
		return saver, nil
	}
	return saver, saver.begin()
}

func (s *screensaver) begin() error {
	pilot := s.setup.pilot
	if s.setup.entry.Cycle == nil {
		pilot = cmp.Or(pilot, pilots.Planner)
	}
	m, err := newAutoMatch(s.setup.level, s.seed, pilot, cmp.Or(s.setup.speed, watchSpeed))
	if err != nil {
		return err
	}
	m.Forget()
	s.match, s.seed, s.nextAt = m, s.seed+1, time.Time{}
	return nil
}

func (s *screensaver) wake() time.Time {
	if s.match == nil {
		return time.Time{}
	}
	return cmp.Or(s.nextAt, s.match.clock.next)
}

func (s *screensaver) tick(now time.Time) {
	if s.match.over() {
		s.app.refuse(s.begin())
		return
	}
	s.match.tick(now)
	if s.match.over() {
		s.nextAt = now.Add(admireTime)
		if s.match.clock.speed == launch.FlatOut {
			s.nextAt = now
		}
	}
}

func (s *screensaver) draw(c *canvas) {
	if !s.fitsWindow {
		s.match.view.draw(c, c.window)
		return
	}
	rows, cols := min(c.window.h, game.MaxSide), min(c.window.w/2, game.MaxSide)
	if level := &s.setup.level.Played; level.Rows != rows || level.Cols != cols {
		level.Rows, level.Cols = rows, cols
		s.app.refuse(s.begin())
	}
	if s.match != nil {
		s.match.view.drawCells(c, c.window)
	}
}

func (s *screensaver) press(action) {}

func (s *screensaver) typed(*tcell.EventKey) { s.app.pop() }
