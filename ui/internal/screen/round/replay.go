package round

import (
	"fmt"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Replay is the screen of a recording or a judge script, for one snake.
type Replay struct {
	Replaying *play.Replaying
	viewer
}

func newReplay(h *screen.Host, r *play.Replaying) *Replay {
	overlay := showsNothing
	if play.IsPilotsRecording(r.Rounds[0].Plan.Entry) {
		overlay = showsCycle
	}
	return &Replay{r, newViewer(h, r, overlay)}
}

func (s *Replay) begin(now time.Time) {
	s.round.Keeper.Open(s.host.Profile)
	s.Replaying.Clock.Start(now)
}

// Wake implements [screen.Ticker].
func (s *Replay) Wake() time.Time { return s.pane.wake(s.Replaying.Wake()) }

// Tick implements [screen.Ticker].
func (s *Replay) Tick(now time.Time) {
	s.Replaying.Tick(now)
	s.pane.follow(now)
}

// Press implements [screen.Screen].
func (s *Replay) Press(a key.Action) {
	switch a {
	case key.Wheel:
		s.host.Swap(playScreen(s.host, s.Replaying.TakeWheel()))
	case key.Restart, key.Retry:
		s.press(key.Start)
		s.press(key.Pause)
	default:
		s.press(a)
	}
}

// Draw implements [screen.Screen].
func (s *Replay) Draw(c screen.Canvas) {
	if s.round.Plan.Entry.Script != nil {
		s.drawScript(c)
		return
	}
	seed := fmt.Sprintf("seed %d", s.round.Seed())
	n := notes{title: "Replay", style: c.Accent, sentences: []string{seed}, caption: seed}
	if s.Replaying.IsAtEnd() {
		n = runEnding(c, s.round).notes()
	}
	hints := []screen.Hint{screen.On(key.Wheel, "steer"), screen.On(key.Overlay, "overlay")}
	s.show(c, "", runStatus(c, s.round, &s.Replaying.Clock), n, hints)
}

func (s *Replay) drawScript(c screen.Canvas) {
	picture := s.pane.scene()
	s.pane.addOverlay(picture, s.overlay, "")
	l := s.pane.drawScript(s.host, c, picture, 2)
	s.drawBar(c, l.stage.Line(-2).Inset(1, 0))
	s.host.DrawHints(c, l.stage.Line(-1), s.hints(screen.On(key.Wheel, "steer"), screen.On(key.Apple, "apple"))...)
	if s.Replaying.IsAtEnd() {
		sentences := endings.Solo(s.round.Board(), autopilot.Measures{})
		title := fmt.Sprintf("The answer is %d", s.Replaying.Second())
		s.pane.drawEnding(c, ending{title: title, style: c.Accent, sentences: sentences})
	}
}

// Pause implements [screen.Pauser].
func (s *Replay) Pause() { s.Replaying.Pause() }

// Leave implements [screen.Leaver].
func (s *Replay) Leave() { s.Replaying.Leave() }
