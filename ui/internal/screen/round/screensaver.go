package round

import (
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// admireTime is how long a full board stays up.
const admireTime = 4 * time.Second

// A screensaver shows one game after another until a key is pressed.
// What was not asked for changes each time: the level, the pilot and the theme.
type screensaver struct {
	host        *screen.Host
	programme   *play.Programme
	keepsTheme  bool
	shownThemes int

	watching *play.Watching // nil until the first game is ready
	pane     pane
	next     *background.Task[nextGame] // nil unless one is being prepared
	nextAt   time.Time                  // when to look at that
	window   term.Rect
}

type nextGame struct {
	watching *play.Watching
	err      error
}

func newScreensaver(h *screen.Host, plan *play.Plan, seed uint64) *screensaver {
	return &screensaver{host: h, programme: play.NewProgramme(plan, seed)}
}

// await refuses a level that the pilot cannot play, before the terminal is touched.
func (s *screensaver) await() error { return s.programme.Check() }

func (s *screensaver) begin(time.Time) { s.keepsTheme = s.host.Settings.Theme != looks.AutoTheme }

// prepare has the next game made ready for a time, on a board that the window shows at a good scale.
func (s *screensaver) prepare(at time.Time) {
	inside := s.window.Rows(0, 1).Inset(1, 1)
	zoom := max((s.window.H+12)/24, 1)
	start := s.programme.Next(max(inside.H/zoom, 2), max((inside.W-1)/(2*zoom), 2))
	s.nextAt = at
	s.next = background.Start(func(func(float64) bool) nextGame {
		watching, err := start()
		return nextGame{watching, err}
	})
}

func (s *screensaver) Leave() {
	if s.watching != nil {
		s.watching.Leave()
	}
}

func (s *screensaver) Wake() time.Time {
	switch {
	case s.next != nil:
		return s.pane.motion.wake(s.nextAt)
	case s.watching == nil:
		return time.Time{}
	}
	return s.pane.motion.wake(s.watching.Wake())
}

func (s *screensaver) Tick(now time.Time) {
	if s.next != nil && !now.Before(s.nextAt) {
		s.changeOver(now)
	}
	if s.watching == nil {
		return
	}
	s.watching.Tick(now)
	s.pane.follow(now)
	if s.watching.IsAtEnd() && s.next == nil {
		s.prepare(now.Add(admireTime))
	}
}

func (s *screensaver) changeOver(now time.Time) {
	s.nextAt = now.Add(timeline.FrameTime)
	next, isReady := s.next.Wait(0)
	switch {
	case !isReady:
		return
	case next.err != nil:
		s.host.Refuse(next.err)
		s.prepare(now.Add(admireTime))
		return
	}
	s.Leave()
	s.next = nil
	s.watching = next.watching
	s.pane = newPane(s.watching.Rounds[0], &s.watching.Clock)
	s.watching.Clock.Start(now)
	s.changeTheme()
}

// changeTheme starts with the player's own, and keeps to those that are dark: it may be night.
func (s *screensaver) changeTheme() {
	themes := []string{looks.AutoTheme, "ember", "ocean"}
	if !s.keepsTheme {
		s.host.Settings.Theme = themes[s.shownThemes%len(themes)]
		s.shownThemes++
		s.host.Restyle()
	}
}

func (s *screensaver) Draw(c screen.Canvas) {
	s.window = c.Window
	if s.watching == nil {
		if s.next == nil {
			s.prepare(time.Now())
		}
		return
	}
	r, pilot := s.pane.round, s.watching.Drivers[0].Seat().Name
	picture := s.pane.scene()
	s.pane.view.Whole, s.pane.view.Fast = true, true
	s.pane.addOverlay(picture, overlayFor(pilot), pilot)
	s.pane.draw(s.host, c, picture, c.Window.Rows(0, 1))
	caption := fmt.Sprintf("%s, by the %s pilot", title(r), pilot)
	if r.IsOver() {
		caption += ": " + readable.Count(r.Second(), "move")
	} else if cuts := s.watching.Cuts(); cuts != "" {
		caption += ", " + cuts
	}
	c.Centred(c.Window.Line(s.pane.frame.Y+s.pane.frame.H), caption, c.Dim)
}

func (s *screensaver) Keys() screen.Keys {
	return screen.Keys{Typed: func(*tcell.EventKey) { s.host.Pop() }}
}
