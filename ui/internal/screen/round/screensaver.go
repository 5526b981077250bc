package round

import (
	"cmp"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// admireTime is how long a full board stays up.
const admireTime = 2 * time.Second

// A screensaver plays one game after another until a key is pressed. Without
// a level of its own, its board is the whole window.
type screensaver struct {
	host       *screen.Host
	plan       *play.Plan
	seed       uint64         // of the next game
	watching   *play.Watching // nil until the window's size is known
	view       board.View
	fitsWindow bool
	nextAt     time.Time // when to start again, once the game is over
}

func newScreensaver(h *screen.Host, plan *play.Plan, seed uint64) (*screensaver, error) {
	if plan.Entry.Cycle == nil && len(plan.Pilots) == 0 {
		plan.Pilots = []pilots.Choice{{Name: pilots.Planner}}
	}
	s := &screensaver{host: h, plan: plan, seed: seed, fitsWindow: plan.Entry.Level.Rows == 0}
	if s.fitsWindow {
		return s, nil
	}
	if err := s.lineUp(); err != nil {
		return nil, err
	}
	return s, s.watching.AwaitPilots()
}

func (s *screensaver) lineUp() error {
	watching, err := play.NewWatching(s.plan, s.seed)
	if err != nil {
		return err
	}
	s.Leave()
	s.watching = watching
	s.seed++
	s.nextAt = time.Time{}
	return nil
}

func (s *screensaver) begin(now time.Time) {
	if s.watching != nil {
		s.watching.Clock.Start(now)
	}
}

func (s *screensaver) again() {
	s.host.Refuse(s.lineUp())
	s.begin(time.Now())
}

func (s *screensaver) Leave() {
	if s.watching != nil {
		s.watching.Leave()
	}
}

func (s *screensaver) Wake() time.Time {
	if s.watching == nil {
		return time.Time{}
	}
	return cmp.Or(s.nextAt, s.watching.Wake())
}

func (s *screensaver) Tick(now time.Time) {
	if !s.nextAt.IsZero() {
		s.again()
		return
	}
	s.watching.Tick(now)
	if s.watching.IsAtEnd() {
		s.nextAt = now.Add(admireTime)
	}
}

func (s *screensaver) Draw(c screen.Canvas) {
	rows, cols := min(c.Window.H, game.MaxSide), min(c.Window.W/2, game.MaxSide)
	level := &s.plan.Level.Played
	if s.fitsWindow && (level.Rows != rows || level.Cols != cols) {
		level.Rows, level.Cols = rows, cols
		s.again()
	}
	if s.watching == nil {
		return
	}
	scene := picture.Of(s.watching.Rounds[0].Board())
	if s.fitsWindow {
		s.view.DrawCells(c, &scene, c.Window)
	} else {
		s.view.Draw(c, &scene, c.Window)
	}
}

func (s *screensaver) Press(key.Action) {}

func (s *screensaver) Typed(*tcell.EventKey) { s.host.Pop() }
