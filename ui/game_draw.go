package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
)

func (g *gameScreen) draw(c *canvas) {
	footer, panel := 1, 0
	if g.replaying() {
		footer++
		if g.setup.entry.Script != nil && c.window.w >= 60 {
			panel = scriptPanelWidth
		}
	}
	room, _ := c.window.rows(1, footer).split(c.window.w - panel)
	w, h := g.view.size(room)
	stage := c.stage(w+panel, h+2+footer)
	area, side := stage.rows(1, footer).split(stage.w - panel)

	g.showRoute(g.route && !g.over())
	g.drawStatus(c, stage.line(0).inset(1, 0))
	frame := g.view.draw(c, area)
	if panel > 0 {
		drawScript(c, side, g.setup.entry.Script, g.Board())
	}
	if g.replaying() {
		g.drawTimeline(c, stage.line(-2).inset(1, 0))
	}
	g.app.drawHints(c, stage.line(-1), g.hints()...)
	if g.over() && g.seeking == nil {
		g.drawEnding(c, area)
	} else {
		g.drawCaption(c, area, frame)
	}
}

func (g *gameScreen) title() string {
	name := g.Level().Name
	switch rows, cols := g.Board().Size(); {
	case name != "":
		return name
	case g.setup.mode == store.Arcade:
		return "Arcade"
	case g.setup.mode == store.Classic:
		return "Classic"
	default:
		return fmt.Sprintf("%dx%d", rows, cols)
	}
}

// drawStatus keeps every field in its place, so that a move changes only digits.
func (g *gameScreen) drawStatus(c *canvas, line rect) {
	b := g.Board()
	length := plain.Number(b.Length())
	if b.Goal() > 0 {
		goal := plain.Number(b.Goal())
		length = fmt.Sprintf("%*s/%s", len(goal), length, goal)
	}
	if line.w >= 60 {
		line = c.text(line, fit(g.title(), line.w/5)+"  ", c.accent)
	}
	line = c.text(c.text(line, "length ", c.dim), length+" ", c.normal)
	if line.w >= 34 && b.Goal() > 0 {
		var bar rect
		bar, line = line.split(min(line.w/5, 20))
		drawBar(c, bar, b.Length(), b.Goal())
	}
	line = c.text(c.text(line, " second ", c.dim), fmt.Sprintf("%-6s", plain.Number(b.Second())), c.normal)

	details := []string{g.clock.String()}
	switch {
	case g.helped && g.wheel != nil:
		details = append(details, "helped")
	case g.wheel != nil && g.best.Length > 0:
		details = append(details, "best "+plain.Number(g.best.Length))
	}
	for ; len(details) > 0; details = details[:len(details)-1] {
		if text := strings.Join(details, "  "); len(text) < line.w {
			_, right := line.split(line.w - len(text))
			c.text(right, text, c.dim)
			break
		}
	}
}

// drawCaption says what is going on: under the board if there is room, and else on its frame.
func (g *gameScreen) drawCaption(c *canvas, area, frame rect) {
	caption, style := g.caption(), c.dim
	if !g.clock.running() {
		style = c.strong
	}
	line := area.line(min(frame.y+frame.h-area.y, area.h-1))
	if caption != "" {
		c.centred(line, " "+caption+" ", style)
	}
	if about := cmp.Or(g.errand.String(), g.setup.entry.About); g.wheel != nil && g.Board().Second() == 0 && about != "" {
		c.centred(area.line(max(frame.y-area.y-1, 0)), " "+about+" ", c.dim)
	}
}

func (g *gameScreen) caption() string {
	switch {
	case g.replaying():
		return ""
	case g.wheel == nil:
		caption := fmt.Sprintf("%s pilot, %s, seed %d", g.seat.Name, pilots.Promise(g.seat.Pilot.Guaranteed()), g.Seed())
		if g.seat.Note != "" {
			caption += " (the cycle does not fit)"
		}
		if !g.clock.running() {
			caption = "Paused: " + caption
		}
		return caption
	case g.clock.running() && g.errand.done():
		return g.errand.String()
	case g.clock.running():
		return ""
	case g.Board().Second() == 0:
		return "Steer to start"
	}
	return "Paused. Steer to go on"
}

func (g *gameScreen) hints() []hint {
	switch {
	case g.replaying():
		return []hint{
			{actPause, "play"}, {actUnstep, "back"}, {actStep, "step"}, {actApple, "apple"}, {actGoTo, "go to"},
			{actWheel, "steer"}, {actStart, "start"}, {actEnd, "end"}, {actFaster, "faster"}, {actSlower, "slower"},
		}
	case g.over():
		return g.endHints()
	case g.wheel == nil:
		return []hint{
			{actPause, "pause"}, {actFaster, "faster"}, {actSlower, "slower"}, {actStep, "step"},
			{actOverlay, "path"}, {actWheel, "steer"}, {actRestart, "restart"}, {actBack, "menu"},
		}
	}
	return []hint{{actPause, "pause"}, {actRestart, "restart"}, {actWheel, "autopilot"}, {actBack, "menu"}}
}

func (g *gameScreen) endHints() []hint {
	hints := []hint{{actRestart, "again"}}
	if _, ok := g.nextLevel(); ok {
		hints = slices.Insert(hints, 0, hint{actChoose, "next level"})
	}
	if g.gaveUp {
		hints = append(hints, hint{actWheel, "steer"})
	}
	if g.played && g.Board().Outcome() != game.Won {
		hints = append(hints, hint{actRewind, "rewind"})
	}
	if !g.Forgotten() {
		hints = append(hints, hint{actReplay, "replay"})
	}
	return append(hints, hint{actBack, "menu"})
}
