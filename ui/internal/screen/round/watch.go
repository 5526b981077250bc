package round

import (
	"fmt"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/picture"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Watch is the screen of a round that a pilot steers.
type Watch struct {
	*play.Watching
	host       *screen.Host
	round      *play.Round
	driver     *play.Driver
	pane       pane
	showsRoute bool
}

func newWatch(h *screen.Host, w *play.Watching) *Watch {
	return &Watch{Watching: w, host: h, round: w.Rounds[0], driver: w.Drivers[0], pane: newPane(w.Rounds[0], &w.Clock)}
}

func (s *Watch) begin(now time.Time) {
	openRound(s.host, s.round)
	s.Clock.Start(now)
}

// Wake implements [screen.Ticker].
func (s *Watch) Wake() time.Time { return s.pane.motion.wake(s.Watching.Wake()) }

// Tick implements [screen.Ticker].
func (s *Watch) Tick(now time.Time) {
	s.Watching.Tick(now)
	s.pane.follow(now)
}

// Press implements [screen.Screen].
func (s *Watch) Press(a key.Action) {
	switch {
	case a == key.Wheel:
		s.host.Swap(newPlay(s.host, s.TakeWheel()))
		return
	case a == key.Restart, a == key.Retry:
		s.Abandon()
		restart(s.host, s.round, a == key.Retry)
		return
	case a == key.Overlay:
		s.showsRoute = !s.showsRoute
	case s.IsAtEnd() && (a == key.Replay || a == key.Choose):
		pressAfterEnd(s.host, s.round, s.Clock.Speed, a)
	default:
		pressTransport(s.host, &s.Replaying, a)
	}
	s.Settle()
	s.pane.follow(time.Now())
}

// addRoute marks where a round's pilot will go.
func addRoute(scene *picture.Scene, r *play.Round, driver *play.Driver) {
	if r.IsAtEnd() {
		return
	}
	scene.Path = r.PathToApple(scene.Rows + scene.Cols)
	if cycle, ok := driver.Seat().Pilot.(*autopilot.Cycle); ok {
		scene.Cycle = cycle.Direction
	}
}

// Draw implements [screen.Screen].
func (s *Watch) Draw(c screen.Canvas) {
	scene := s.pane.scene()
	if s.showsRoute {
		addRoute(scene, s.round, s.driver)
	}
	l := s.pane.layOut(c, scene, 0, 1)
	status := runStatus(c, s.round, &s.Clock)
	if s.isPersonal() {
		status = playerStatus(c, s.round, &s.Clock)
	}
	drawStatus(c, l.status, s.round, status)
	s.pane.draw(s.host, c, scene, l.board)
	s.host.DrawHints(c, l.stage.Line(-1), s.hints()...)
	switch {
	case s.IsAtEnd():
		s.pane.drawEnding(c, s.ending(c))
	case s.IsHeldUp():
		s.pane.drawCaption(c, "Waiting for the pilot", c.Strong)
	case s.Clock.Running():
		s.pane.drawCaption(c, s.caption(), c.Dim)
	default:
		s.pane.drawCaption(c, "Paused: "+s.caption(), c.Strong)
	}
}

// isPersonal reports whether the round is a person's game that has been handed over.
func (s *Watch) isPersonal() bool { return s.round.Keeper.Standing() != play.Watched }

func (s *Watch) caption() string {
	seat := s.driver.Seat()
	caption := fmt.Sprintf("%s pilot, %s, seed %d", seat.Name, pilots.Promise(s.driver.IsGuaranteed()), s.round.Seed())
	if seat.Note != "" {
		caption += " (the cycle does not fit)"
	}
	return caption
}

func (s *Watch) ending(c screen.Canvas) ending {
	switch {
	case s.driver.Fault() != nil:
		return faultEnding(c, s.driver.Fault())
	case s.driver.HasGivenUp():
		return ending{title: "Stopped", style: c.Bad, sentences: []string{s.driver.Seat().GaveUp(s.round.Board()), lengthAndSeed(s.round)}}
	case s.isPersonal():
		return playerEnding(c, s.round)
	}
	return runEnding(c, s.round)
}

func (s *Watch) hints() []screen.Hint {
	if !s.IsAtEnd() {
		return []screen.Hint{
			pauseHint(&s.Clock), screen.On(key.Faster, "faster"), screen.On(key.Slower, "slower"),
			screen.On(key.Step, "step"), screen.On(key.Overlay, "path"), screen.On(key.Wheel, "steer"),
			screen.On(key.Restart, "restart"), backHint(s.round),
		}
	}
	hints := againHints(s.round)
	if s.driver.HasGivenUp() {
		hints = append(hints, screen.On(key.Wheel, "steer"))
	}
	if s.round.IsWhole() {
		hints = append(hints, screen.On(key.Replay, "replay"))
	}
	return append(hints, backHint(s.round))
}
