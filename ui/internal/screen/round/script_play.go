package round

import (
	"fmt"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// scriptKeys are for a judge script played by hand. While it is paused, each key is one move.
// There is no autopilot, as the planner does not keep to quarter turns.
func (s *Play) scriptKeys() screen.Keys {
	run := "run"
	if s.Playing.Clock.Running() {
		run = "stop"
	}
	steer := func(way game.Direction) { s.turnScript(way, !s.Playing.Clock.Running()) }
	rows := screen.Steering(key.FirstWays, "make one move; while it runs, steer", steer)
	rows = append(rows, []screen.Row{
		{Action: key.Step, Help: "one move straight on", Do: func() { s.turnScript(s.round.Board().Heading(), true) }},
		s.pauseRow(run, "let it run, or stop it"),
		{Action: key.StepBack, Also: key.Rewind, Hint: "back", Help: "take back one move", Do: s.Playing.StepBack},
		{
			Action: key.SaveScript, Hint: "save script",
			Help: "save your turns as a judge script, with its answer", Do: s.saveScript,
		},
		{Action: key.Restart, Also: key.Retry, Hint: "restart", Help: "start again", Do: func() { s.restart(false) }},
	}...)
	if s.round.HasEnded() {
		rows = append(rows, onwardRow(s.host, s.round), s.replayRow(""))
	}
	rows = append(rows, s.host.BackRow(backHint(s.round), "leave"))
	return screen.Keys{Rows: rows, Steers: true, Before: func() { s.news = "" }, After: func() { s.pane.follow(time.Now()) }}
}

func (s *Play) turnScript(way game.Direction, isOneMove bool) {
	canTurn := s.Playing.CanScriptTurn(way)
	switch {
	case !canTurn && s.round.Second() == 0:
		s.news = "A script's first move is to the right"
	case !canTurn:
		s.news = "A script makes only quarter turns"
	case isOneMove:
		s.Playing.StepTo(way)
	default:
		s.Playing.Turn(way, time.Now())
	}
}

func (s *Play) saveScript() {
	s.Playing.Pause()
	text, answer, err := s.round.AsScript()
	if err != nil {
		s.host.Refuse(err)
		return
	}
	path, err := disk.WriteNew("played", ".txt", []byte(text))
	if err != nil {
		s.host.Refuse(fmt.Errorf("could not save the script: %w", err))
		return
	}
	s.news = fmt.Sprintf("Saved as %s, with its answer, %d", path, answer)
	s.host.Printed = append(s.host.Printed, s.news+".")
}

func (s *Play) drawScript(c screen.Canvas) {
	l := s.pane.drawScript(s.host, c, s.pane.scene(), 1)
	s.host.DrawHints(c, l.stage.Line(-1), s.Keys())
	if s.round.IsOver() {
		s.pane.drawEnding(c, s.scriptEnding(c))
	}
	switch {
	case s.news != "":
		s.pane.drawCaption(c, s.news, c.Strong)
	case !s.Playing.Clock.Running() && !s.round.IsOver():
		s.pane.drawCaption(c, "Each arrow is one move", c.Dim)
	}
}

func (s *Play) scriptEnding(c screen.Canvas) ending {
	e := ending{title: "Your answer is " + readable.Number(s.round.Second()), style: c.Accent}
	e.headline = "The script's own is " + readable.Number(s.round.Plan.Answer) + "."
	if s.round.Second() == s.round.Plan.Answer {
		e.headline = "So is the script's own."
	}
	e.sentences = endings.Solo(s.round.Board(), autopilot.Measures{})
	return e
}
