package round

import (
	"cmp"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/screen"
)

// A race is the subject of pilots side by side, on the same level and seed. Nothing of it is kept.
type race struct {
	viewer   *Viewer
	host     *screen.Host
	watching *play.Watching
	panes    []*pane
}

func newRace(h *screen.Host, w *play.Watching) *Viewer {
	v := newViewer(h, &w.Replaying, w)
	v.subject = &race{viewer: v, host: h, watching: w, panes: v.panes}
	return v
}

func (s *race) await() error {
	for _, p := range s.panes {
		p.overlay.Await()
	}
	return s.watching.AwaitPilots()
}

func (s *race) begin()  {}
func (s *race) settle() { s.watching.Settle() }

func (s *race) leave() {
	s.watching.Leave()
	part(s.host, s.watching)
	for _, driver := range s.watching.Drivers {
		s.host.PilotErr = cmp.Or(s.host.PilotErr, driver.Fault())
	}
}

func (s *race) keys() screen.Keys {
	rows := watchAgainRows(s.host, s.watching, "race", "new race", "")
	return s.viewer.keysWith(append(rows, s.viewer.overlayRow("overlay"))...)
}

// verdict is empty until every pilot has finished.
func (s *race) verdict() string {
	if !s.watching.IsAtEnd() {
		return ""
	}
	var racers []endings.Racer
	for i, r := range s.watching.Rounds {
		racers = append(racers, endings.RacerOf(s.watching.Drivers[i].Title(), r.Board()))
	}
	return endings.Race(racers)
}
