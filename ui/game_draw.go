package ui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/term"
)

func (g *gameScreen) draw(c canvas) {
	r := g.round
	footer, panel := 1, 0
	if r.Steerer() == play.Recording {
		footer++
		if r.Game.Entry.Script != nil && c.Window.W >= 60 {
			panel = scriptPanelWidth
		}
	}
	g.view.Fast = r.Clock.Speed > calmSpeed && r.Steerer() != play.Player
	g.view.Blurred = g.view.Fast && r.Clock.Running()
	room, _ := c.Window.Rows(1, footer).Split(c.Window.W - panel)
	w, h := g.view.Size(room)
	stage := c.Stage(w+panel, h+2+footer)
	area, side := stage.Rows(1, footer).Split(stage.W - panel)

	g.setScene()
	g.drawStatus(c, stage.Line(0).Inset(1, 0))
	frame := g.view.Draw(c, area)
	if panel > 0 {
		drawScript(c, side, r.Game.Entry.Script, r.Board())
	}
	if r.Steerer() == play.Recording {
		drawTimeline(c, stage.Line(-2).Inset(1, 0), &r.Clock, r.Board().Second(), r.Seconds())
	}
	g.app.drawHints(c, stage.Line(-1), g.hints()...)
	if r.Over() && !r.Seeking() {
		g.drawEnding(c, area, frame)
	} else {
		g.drawCaption(c, area, frame)
	}
}

func (g *gameScreen) isAtStart() bool {
	return g.round.Steerer() == play.Player && g.round.Board().Second() == 0 && !g.round.Clock.Running()
}

func (g *gameScreen) setScene() {
	r, b := g.round, g.round.Board()
	g.motion.pose(&g.view, r, g.app.Settings.Motion, time.Now())
	g.view.Ghost = r.Ghost()
	if g.view.Bonus = (game.Cell{}); r.Tally() != nil && r.Tally().Bonus.Left > 0 {
		g.view.Bonus = r.Tally().Bonus.At
	}
	if showRoute(&g.view, r, g.route); !g.isAtStart() || g.view.IsTiny() {
		return
	}
	// A trail ahead of the snake shows where it is, and which way it faces.
	var ahead []game.Cell
	for at := b.Neighbor(b.Head(), b.Heading()); len(ahead) < 3 && (b.At(at) == game.Floor || b.At(at) == game.Bare); at = b.Neighbor(at, b.Heading()) {
		ahead = append(ahead, at)
	}
	g.view.ShowRoute(ahead, nil)
}

// drawCaption says what is going on: under the board if there is room, and else on its frame.
func (g *gameScreen) drawCaption(c canvas, area, frame term.Rect) {
	if caption, style := g.caption(c); caption != "" {
		c.Centred(area.Line(min(frame.Y+frame.H-area.Y, area.H-1)), " "+caption+" ", style)
	}
	if !g.isAtStart() {
		return
	}
	times, _ := g.round.ScriptTimes()
	about := cmp.Or(times, g.round.Game.Entry.About)
	if mode := g.round.Mode(); mode.Name != store.Classic {
		about = mode.About
	}
	if about = cmp.Or(g.round.Challenge(), about); about != "" && term.Width(about) < area.W {
		c.Centred(area.Line(max(frame.Y-area.Y-1, 0)), " "+about+" ", c.Dim)
	}
	g.view.PointToHead(c)
}

func (g *gameScreen) caption(c canvas) (string, tcell.Style) {
	r := g.round
	switch {
	case r.IsHeldUp():
		return "Waiting for the pilot", c.Strong
	case r.Steerer() == play.Autopilot:
		caption := fmt.Sprintf("%s pilot, %s, seed %d", r.Seat.Name, pilots.Promise(r.Seat.Pilot.Guaranteed()), r.Seed())
		if r.Seat.Note != "" {
			caption += " (the cycle does not fit)"
		}
		if !r.Clock.Running() {
			return "Paused: " + caption, c.Strong
		}
		return caption, c.Dim
	case r.Clock.Running(), r.Steerer() == play.Recording, r.Waiting():
		return g.news(c)
	case g.isAtStart():
		return "Steer to start", c.Strong
	case r.Standing() != play.Unaided:
		return "Paused. You have the wheel", c.Strong
	}
	return "Paused. Steer to go on", c.Strong
}

func (g *gameScreen) hints() []hint {
	pause := pauseHint(&g.round.Clock)
	switch {
	case g.round.Steerer() == play.Recording:
		return replayHints(&g.round.Clock, hint{actWheel, "steer"})
	case g.round.Over():
		return g.endHints()
	case g.round.Steerer() == play.Autopilot:
		return []hint{
			pause, {actFaster, "faster"}, {actSlower, "slower"}, {actStep, "step"},
			{actOverlay, "path"}, {actWheel, "steer"}, {actRestart, "restart"}, g.backHint(),
		}
	}
	return []hint{pause, {actRestart, "restart"}, {actWheel, "autopilot"}, g.backHint()}
}

func (g *gameScreen) endHints() []hint {
	hints := []hint{{actRestart, "again"}}
	if g.round.Game.Seed == nil {
		hints = []hint{{actRestart, "new game"}, {actRetry, "same apples"}}
	}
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
	return append(hints, g.backHint())
}

func (g *gameScreen) backHint() hint {
	if g.round.Game.IsTrial {
		return hint{actBack, "editor"}
	}
	return hint{actBack, "menu"}
}
