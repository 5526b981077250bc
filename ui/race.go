package ui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/boardview"
	"github.com/snake/snake/ui/internal/term"
)

// A race is pilots side by side, on the same level and seed.
type race struct {
	app    *app
	game   *play.Game
	rounds []*play.Round
	views  []boardview.View
	clock  play.Clock // one for all, so that they are always at the same second
	route  bool
}

func newRace(a *app, g *play.Game) (*race, error) {
	r := &race{app: a, game: g, clock: play.Clock{Speed: cmp.Or(g.Speed, 2*play.WatchSpeed)}}
	return r, r.lineUp()
}

func (r *race) lineUp() error {
	rounds, err := r.game.StartRace()
	if err != nil {
		return err
	}
	r.rounds, r.views = rounds, nil
	for _, round := range rounds {
		r.views = append(r.views, boardview.View{Board: round.Board()})
	}
	return nil
}

func (r *race) begin() { r.clock.Start(time.Now()) }

func (r *race) wake() time.Time { return r.clock.Next() }

func (r *race) tick(now time.Time) {
	for due := r.clock.Due(now); due > 0 && r.clock.Running() && time.Since(now) < play.WorkTime; due-- {
		r.step()
	}
}

func (r *race) step() {
	over := true
	for _, round := range r.rounds {
		round.Move(1)
		over = over && round.Over()
	}
	if over {
		r.clock.Stop()
	}
}

func (r *race) press(a action) {
	switch a {
	case actBack:
		r.app.pop()
	case actRestart:
		r.app.refuse(r.lineUp())
		r.begin()
	case actPause:
		r.clock.Toggle(time.Now())
	case actOverlay:
		r.route = !r.route
	case actStep, actRight:
		r.clock.Stop()
		r.step()
	default:
		adjustSpeed(&r.clock, a)
	}
}

func (r *race) pause() { r.clock.Stop() }

func (r *race) draw(c canvas) {
	const header, footer = 4, 1
	room, _ := c.Window.Rows(header, footer).Split(c.Window.W / len(r.rounds))
	w, h := r.views[0].Size(room)
	stage := c.Stage((w+2)*len(r.rounds), h+header+footer)
	rows, cols := r.rounds[0].Board().Size()
	c.Centred(stage.Line(0), fmt.Sprintf("Race on %dx%d, seed %d, %v", rows, cols, r.rounds[0].Seed(), &r.clock), c.Dim)
	lanes := stage.Rows(2, footer)
	for i, round := range r.rounds {
		var lane term.Rect
		lane, lanes = lanes.Split(stage.W / len(r.rounds))
		lane = lane.Centre(max(w, 34), h+2)
		drawRacer(c, lane.Inset(1, 0), round)
		showRoute(&r.views[i], round, r.route)
		r.views[i].Draw(c, lane.Rows(2, 0))
	}
	r.app.drawHints(c, stage.Line(-1),
		hint{actPause, "pause"}, hint{actFaster, "faster"}, hint{actSlower, "slower"},
		hint{actOverlay, "path"}, hint{actRestart, "restart"}, hint{actBack, "menu"})
}

func drawRacer(c canvas, lane term.Rect, round *play.Round) {
	b := round.Board()
	line := c.Text(lane.Line(0), term.Pad(string(round.Seat.Name), 9), c.Accent)
	line = c.Text(line, plain.Count(b.Second(), "move"), c.Normal)
	switch {
	case b.Outcome() == game.Won:
		c.Text(line, ", done", c.Strong)
	case round.Over():
		c.Text(line, ", stopped", c.Strong)
	}
	bar, rest := lane.Line(1).Split(lane.W - 5)
	c.Bar(bar, b.Length(), b.Goal())
	c.Text(rest, fmt.Sprintf("%4d%%", 100*b.Length()/max(b.Goal(), 1)), c.Normal)
}
