package round

import (
	"fmt"
	"time"

	"github.com/snake/snake/internal/picture"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A race is pilots side by side, on the same level and seed. Nothing of it is kept.
type race struct {
	*play.Watching
	host       *screen.Host
	views      []board.View
	showsRoute bool
}

func newRace(h *screen.Host, w *play.Watching) *race {
	return &race{Watching: w, host: h, views: make([]board.View, len(w.Rounds))}
}

func (s *race) begin(now time.Time) { s.Clock.Start(now) }

func (s *race) Press(a key.Action) {
	switch a {
	case key.Restart, key.Retry:
		s.Abandon()
		restart(s.host, s.Rounds[0], a == key.Retry)
	case key.Overlay:
		s.showsRoute = !s.showsRoute
	default:
		pressTransport(s.host, &s.Replaying, a)
	}
}

func (s *race) Draw(c screen.Canvas) {
	const header, footer = 4, 1
	first := picture.Of(s.Rounds[0].Board())
	room, _ := c.Window.Rows(header, footer).Split(c.Window.W / len(s.Rounds))
	w, h := s.views[0].Size(&first, room)
	stage := c.Stage((w+2)*len(s.Rounds), h+header+footer)
	c.Centred(stage.Line(0), fmt.Sprintf("Race on %dx%d, seed %d, %v", first.Rows, first.Cols, s.Rounds[0].Seed(), &s.Clock), c.Dim)
	lanes := stage.Rows(2, footer)
	for i, r := range s.Rounds {
		var lane term.Rect
		lane, lanes = lanes.Split(stage.W / len(s.Rounds))
		lane = lane.Centre(max(w, 34), h+2)
		drawRacer(c, lane.Inset(1, 0), r, s.Drivers[i])
		scene := picture.Of(r.Board())
		if s.showsRoute {
			addRoute(&scene, r, s.Drivers[i])
		}
		s.views[i].Draw(c, &scene, lane.Rows(2, 0))
	}
	s.host.DrawHints(c, stage.Line(-1),
		screen.On(key.Pause, "pause"), screen.On(key.Faster, "faster"), screen.On(key.Slower, "slower"),
		screen.On(key.Overlay, "path"), screen.On(key.Restart, "restart"), screen.On(key.Back, "menu"))
}

func drawRacer(c screen.Canvas, lane term.Rect, r *play.Round, driver *play.Driver) {
	b := r.Board()
	line := c.Text(lane.Line(0), term.Pad(string(driver.Seat().Name), 9), c.Accent)
	line = c.Text(line, plain.Count(b.Second(), "move"), c.Normal)
	switch {
	case r.IsWon():
		c.Text(line, ", done", c.Strong)
	case r.IsAtEnd():
		c.Text(line, ", stopped", c.Strong)
	}
	bar, rest := lane.Line(1).Split(lane.W - 5)
	c.Bar(bar, b.Length(), b.Goal())
	c.Text(rest, fmt.Sprintf("%4d%%", 100*b.Length()/max(b.Goal(), 1)), c.Normal)
}
