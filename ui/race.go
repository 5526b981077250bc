package ui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
)

// A race is both pilots side by side, on the same level and seed.
type race struct {
	app     *app
	setup   setup
	matches []*match
	clock   clock // one for both, so that they are always at the same second
	route   bool
}

func newRace(a *app, s setup) (*race, error) {
	r := &race{app: a, setup: s, clock: clock{speed: cmp.Or(s.speed, 2*watchSpeed)}}
	return r, r.begin()
}

func (r *race) begin() error {
	seed := r.app.seed()
	r.matches = nil
	for _, name := range pilots.Names {
		m, err := newAutoMatch(r.setup.level, seed, name, 1)
		if err != nil {
			return err
		}
		m.Forget()
		r.matches = append(r.matches, m)
	}
	r.clock.start(time.Now())
	return nil
}

func (r *race) wake() time.Time { return r.clock.next }

func (r *race) tick(now time.Time) {
	for due := r.clock.due(now); due > 0 && r.clock.running() && time.Since(now) < workTime; due-- {
		r.step()
	}
}

func (r *race) step() {
	over := true
	for _, m := range r.matches {
		if !m.over() {
			m.step(1)
		}
		over = over && m.over()
	}
	if over {
		r.clock.stop()
	}
}

func (r *race) press(a action) {
	switch a {
	case actBack:
		r.app.pop()
	case actRestart:
		r.app.refuse(r.begin())
	case actPause:
		r.clock.toggle(time.Now())
	case actOverlay:
		r.route = !r.route
	case actStep, actRight:
		r.clock.stop()
		r.step()
	default:
		r.clock.adjust(a, time.Now())
	}
}

func (r *race) pause() { r.clock.stop() }

func (r *race) draw(c *canvas) {
	const header, footer = 4, 1
	room, _ := c.window.rows(header, footer).split(c.window.w / len(r.matches))
	w, h := r.matches[0].view.size(room)
	stage := c.stage((w+2)*len(r.matches), h+header+footer)
	rows, cols := r.matches[0].Board().Size()
	c.centred(stage.line(0), fmt.Sprintf("Race on %dx%d, seed %d, %v", rows, cols, r.matches[0].Seed(), &r.clock), c.dim)
	lanes := stage.rows(2, footer)
	for _, m := range r.matches {
		var lane rect
		lane, lanes = lanes.split(stage.w / len(r.matches))
		lane = lane.centre(max(w, 34), h+2)
		drawRacer(c, lane.inset(1, 0), m)
		m.showRoute(r.route && !m.over())
		m.view.draw(c, lane.rows(2, 0))
	}
	r.app.drawHints(c, stage.line(-1),
		hint{actPause, "pause"}, hint{actFaster, "faster"}, hint{actSlower, "slower"},
		hint{actOverlay, "path"}, hint{actRestart, "restart"}, hint{actBack, "menu"})
}

func drawRacer(c *canvas, lane rect, m *match) {
	b := m.Board()
	line := c.text(lane.line(0), pad(string(m.seat.Name), 9), c.accent)
	line = c.text(line, plain.Count(b.Second(), "move"), c.normal)
	switch {
	case b.Outcome() == game.Won:
		c.text(line, ", done", c.strong)
	case m.over():
		c.text(line, ", stopped", c.strong)
	}
	bar, rest := lane.line(1).split(lane.w - 5)
	drawBar(c, bar, b.Length(), b.Goal())
	c.text(rest, fmt.Sprintf("%4d%%", 100*b.Length()/max(b.Goal(), 1)), c.normal)
}
