package round

import (
	"fmt"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/story"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Replay is the screen of a recording or a judge script, for one snake.
type Replay struct {
	*play.Replaying
	host  *screen.Host
	round *play.Round
	pane  pane
}

func newReplay(h *screen.Host, r *play.Replaying) *Replay {
	return &Replay{Replaying: r, host: h, round: r.Rounds[0], pane: newPane(r.Rounds[0], &r.Clock)}
}

func (s *Replay) begin(now time.Time) {
	s.round.Keeper.Open(s.host.Profile)
	s.Clock.Start(now)
}

// Wake implements [screen.Ticker].
func (s *Replay) Wake() time.Time { return s.pane.motion.wake(s.Replaying.Wake()) }

// Tick implements [screen.Ticker].
func (s *Replay) Tick(now time.Time) {
	s.Replaying.Tick(now)
	s.pane.follow(now)
}

// Press implements [screen.Screen].
func (s *Replay) Press(a key.Action) {
	switch a {
	case key.Wheel:
		s.host.Swap(newPlay(s.host, s.TakeWheel()))
	case key.Restart, key.Retry:
		s.Seek(0)
		s.TogglePause(time.Now())
	default:
		pressTransport(s.host, s.Replaying, a)
	}
	s.pane.follow(time.Now())
}

// Draw implements [screen.Screen].
func (s *Replay) Draw(c screen.Canvas) {
	script, side := s.round.Plan.Entry.Script, 0
	if script != nil && c.Window.W >= 60 {
		side = scriptPanelWidth
	}
	scene := s.pane.scene()
	l := s.pane.layOut(c, scene, side, 2)
	drawStatus(c, l.status, s.round, runStatus(c, s.round, &s.Clock))
	s.pane.draw(s.host, c, scene, l.board)
	if side > 0 {
		drawScript(c, l.side, script, s.round.Board())
	}
	drawTimeline(c, l.stage.Line(-2).Inset(1, 0), s.Replaying)
	s.host.DrawHints(c, l.stage.Line(-1), replayHints(&s.Clock, screen.On(key.Wheel, "steer"))...)
	if !s.IsAtEnd() {
		drawNews(c, &s.pane)
		return
	}
	e := runEnding(c, s.round)
	if script != nil {
		e = ending{title: fmt.Sprintf("The answer is %d", s.Second()), style: c.Accent}
		e.sentences = story.Ending(s.round.Board(), autopilot.Measures{})
	}
	s.pane.drawEnding(c, e)
}
