package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/term"
)

func (g *gameScreen) draw(c canvas) {
	footer, panel := 1, 0
	if g.round.Steerer() == play.Recording {
		footer++
		if g.round.Game.Entry.Script != nil && c.Window.W >= 60 {
			panel = scriptPanelWidth
		}
	}
	room, _ := c.Window.Rows(1, footer).Split(c.Window.W - panel)
	w, h := g.view.Size(room)
	stage := c.Stage(w+panel, h+2+footer)
	area, side := stage.Rows(1, footer).Split(stage.W - panel)

	showRoute(&g.view, g.round, g.route)
	g.drawStatus(c, stage.Line(0).Inset(1, 0))
	frame := g.view.Draw(c, area)
	if panel > 0 {
		drawScript(c, side, g.round.Game.Entry.Script, g.round.Board())
	}
	if g.round.Steerer() == play.Recording {
		g.drawTimeline(c, stage.Line(-2).Inset(1, 0))
	}
	g.app.drawHints(c, stage.Line(-1), g.hints()...)
	if g.round.Over() && !g.round.Seeking() {
		g.drawEnding(c, area)
	} else {
		g.drawCaption(c, area, frame)
	}
}

func (g *gameScreen) title() string {
	name := g.round.Name()
	switch rows, cols := g.round.Board().Size(); {
	case name != "":
		return name
	case g.round.Game.Steerer == play.Player:
		return g.round.Mode().Title
	default:
		return fmt.Sprintf("%dx%d", rows, cols)
	}
}

// drawStatus keeps every field in its place, so that a move changes only digits.
func (g *gameScreen) drawStatus(c canvas, line term.Rect) {
	b := g.round.Board()
	length := plain.Number(b.Length())
	if b.Goal() > 0 {
		goal := plain.Number(b.Goal())
		length = fmt.Sprintf("%*s/%s", len(goal), length, goal)
	}
	if line.W >= 60 {
		line = c.Text(line, term.Fit(g.title(), line.W/5)+"  ", c.Accent)
	}
	line = c.Text(c.Text(line, "length ", c.Dim), length+" ", c.Normal)
	if line.W >= 34 && b.Goal() > 0 {
		var bar term.Rect
		bar, line = line.Split(min(line.W/5, 20))
		c.Bar(bar, b.Length(), b.Goal())
	}
	line = c.Text(c.Text(line, " second ", c.Dim), fmt.Sprintf("%-6s", plain.Number(b.Second())), c.Normal)

	best, _ := g.round.Best()
	details := []string{g.round.Clock.String()}
	switch {
	case g.round.Standing() != play.Unaided && g.round.Steerer() == play.Player:
		details = append(details, "helped")
	case g.round.Steerer() == play.Player && best.Length > 0:
		details = append(details, "best "+plain.Number(best.Length))
	}
	for ; len(details) > 0; details = details[:len(details)-1] {
		if text := strings.Join(details, "  "); len(text) < line.W {
			_, right := line.Split(line.W - len(text))
			c.Text(right, text, c.Dim)
			break
		}
	}
}

// drawCaption says what is going on: under the board if there is room, and else on its frame.
func (g *gameScreen) drawCaption(c canvas, area, frame term.Rect) {
	caption, style := g.caption(), c.Dim
	if !g.round.Clock.Running() {
		style = c.Strong
	}
	line := area.Line(min(frame.Y+frame.H-area.Y, area.H-1))
	if caption != "" {
		c.Centred(line, " "+caption+" ", style)
	}
	times, _ := g.round.ScriptTimes()
	if about := cmp.Or(times, g.round.Game.Entry.About); g.round.Steerer() == play.Player && g.round.Board().Second() == 0 && about != "" {
		c.Centred(area.Line(max(frame.Y-area.Y-1, 0)), " "+about+" ", c.Dim)
	}
}

func (g *gameScreen) caption() string {
	switch times, timed := g.round.ScriptTimes(); {
	case g.round.Steerer() == play.Recording:
		return ""
	case g.round.Steerer() == play.Autopilot:
		caption := fmt.Sprintf("%s pilot, %s, seed %d", g.round.Seat.Name, pilots.Promise(g.round.Seat.Pilot.Guaranteed()), g.round.Seed())
		if g.round.Seat.Note != "" {
			caption += " (the cycle does not fit)"
		}
		if !g.round.Clock.Running() {
			caption = "Paused: " + caption
		}
		return caption
	case g.round.Clock.Running() && timed:
		return times
	case g.round.Clock.Running():
		return ""
	case g.round.Board().Second() == 0:
		return "Steer to start"
	}
	return "Paused. Steer to go on"
}

func (g *gameScreen) hints() []hint {
	switch {
	case g.round.Steerer() == play.Recording:
		return []hint{
			{actPause, "play"}, {actUnstep, "back"}, {actStep, "step"}, {actApple, "apple"}, {actGoTo, "go to"},
			{actWheel, "steer"}, {actStart, "start"}, {actEnd, "end"}, {actFaster, "faster"}, {actSlower, "slower"},
		}
	case g.round.Over():
		return g.endHints()
	case g.round.Steerer() == play.Autopilot:
		return []hint{
			{actPause, "pause"}, {actFaster, "faster"}, {actSlower, "slower"}, {actStep, "step"},
			{actOverlay, "path"}, {actWheel, "steer"}, {actRestart, "restart"}, {actBack, "menu"},
		}
	}
	return []hint{{actPause, "pause"}, {actRestart, "restart"}, {actWheel, "autopilot"}, {actBack, "menu"}}
}

func (g *gameScreen) endHints() []hint {
	hints := []hint{{actRestart, "again"}}
	if _, ok := g.round.NextLevel(); ok {
		hints = slices.Insert(hints, 0, hint{actChoose, "next level"})
	}
	if g.round.GaveUp() {
		hints = append(hints, hint{actWheel, "steer"})
	}
	if g.round.CanRewind() && g.round.Board().Outcome() != game.Won {
		hints = append(hints, hint{actRewind, "rewind"})
	}
	if g.round.CanReplay() {
		hints = append(hints, hint{actReplay, "replay"})
	}
	return append(hints, hint{actBack, "menu"})
}
