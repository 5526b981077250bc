package ui

import (
	"cmp"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/boardview"
)

// admireTime is how long a full board stays up.
const admireTime = 2 * time.Second

// A screensaver plays one game after another until a key is pressed. Without
// a level of its own, its board is the whole window.
type screensaver struct {
	app        *app
	game       *play.Game
	round      *play.Round // nil until the window's size is known
	view       boardview.View
	fitsWindow bool
	nextAt     time.Time // when to start again, once the game is over
}

func newScreensaver(a *app, g *play.Game) (saver *screensaver, err error) {
	if g.Entry.Cycle == nil {
		g.Pilot.Name = cmp.Or(g.Pilot.Name, pilots.Planner)
	}
	saver = &screensaver{app: a, game: g, fitsWindow: g.Entry.Level.Rows == 0}
	if !saver.fitsWindow {
		saver.round, err = g.Start()
	}
	return saver, err
}

func (s *screensaver) begin() {
	if s.round != nil {
		s.round.Open(nil, time.Now())
		s.view, s.nextAt, s.game.Seed = boardview.View{Board: s.round.Board()}, time.Time{}, new(s.round.Seed()+1)
	}
}

func (s *screensaver) again() {
	round, err := s.game.Start()
	if s.app.refuse(err); err == nil {
		s.round = round
		s.begin()
	}
}

func (s *screensaver) wake() time.Time {
	if s.round == nil {
		return time.Time{}
	}
	return cmp.Or(s.nextAt, s.round.Wake())
}

func (s *screensaver) tick(now time.Time) {
	if s.round.Over() {
		s.again()
		return
	}
	if s.round.Tick(now); s.round.Over() {
		if s.nextAt = now.Add(admireTime); s.round.Clock.Speed == play.FlatOut {
			s.nextAt = now
		}
	}
}

func (s *screensaver) draw(c canvas) {
	if !s.fitsWindow {
		s.view.Draw(c, c.Window)
		return
	}
	rows, cols := min(c.Window.H, game.MaxSide), min(c.Window.W/2, game.MaxSide)
	if level := &s.game.Level.Played; level.Rows != rows || level.Cols != cols {
		level.Rows, level.Cols = rows, cols
		s.again()
	}
	if s.round != nil {
		s.view.DrawCells(c, c.Window)
	}
}

func (s *screensaver) press(action) {}

func (s *screensaver) typed(*tcell.EventKey) { s.app.pop() }
