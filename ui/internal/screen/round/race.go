package round

import (
	"cmp"
	"time"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// A race is pilots side by side, on the same level and seed. Nothing of it is kept.
type race struct {
	Watching *play.Watching
	transport
	panes   []pane
	overlay overlayChoice
}

func newRace(h *screen.Host, w *play.Watching) *race {
	s := &race{Watching: w, transport: transport{host: h, tape: &w.Replaying}}
	for _, r := range w.Rounds {
		s.panes = append(s.panes, newPane(r, &w.Clock))
	}
	return s
}

func (s *race) await() error {
	for _, p := range s.panes {
		p.overlay.Await()
	}
	return s.Watching.AwaitPilots()
}

func (s *race) begin(now time.Time) { s.Watching.Clock.Start(now) }

func (s *race) Leave() {
	s.Watching.Leave()
	part(s.host, s.Watching)
	for _, driver := range s.Watching.Drivers {
		s.host.PilotErr = cmp.Or(s.host.PilotErr, driver.Fault())
	}
}

func (s *race) Wake() time.Time {
	wake := s.Watching.Wake()
	for i := range s.panes {
		wake = s.panes[i].wake(wake)
	}
	return wake
}

func (s *race) Tick(now time.Time) {
	s.Watching.Tick(now)
	for i := range s.panes {
		s.panes[i].follow(now)
	}
}

func (s *race) Press(a key.Action) {
	switch a {
	case key.Restart, key.Retry:
		s.Watching.Abandon()
		restart(s.host, s.Watching.Rounds[0], a == key.Retry)
	case key.Overlay:
		s.overlay = s.overlay.next()
	default:
		s.press(a)
		s.Tick(time.Now())
	}
}

// verdict is empty until every pilot has finished.
func (s *race) verdict() string {
	if !s.Watching.IsAtEnd() {
		return ""
	}
	var racers []endings.Racer
	for i, r := range s.Watching.Rounds {
		racers = append(racers, endings.RacerOf(s.Watching.Drivers[i].Title(), r.Board()))
	}
	return endings.Race(racers)
}

// Pause implements [screen.Pauser].
func (s *race) Pause() { s.Watching.Pause() }
