package round

import (
	"fmt"
	"slices"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// A scriptPlay is a judge script played by hand. While it is paused, each key is one move.
type scriptPlay struct {
	*Play
	news string // shown until the next key
}

// playScreen returns the one for a round that a person steers.
func playScreen(h *screen.Host, playing *play.Playing) roundScreen {
	if playing.Round.IsScript() {
		return &scriptPlay{Play: newPlay(h, playing)}
	}
	return newPlay(h, playing)
}

func (s *scriptPlay) Press(a key.Action) {
	s.news = ""
	way, steers := key.Directions[a]
	if a == key.Step {
		way, steers = s.round.Board().Heading(), true
	}
	switch {
	case steers && !s.Playing.CanScriptTurn(way):
		s.explainRefusal()
	case steers && (a == key.Step || !s.Playing.Clock.Running()):
		s.Playing.StepTo(way)
	case a == key.StepBack, a == key.Rewind:
		s.Playing.StepBack()
	case a == key.SaveScript:
		s.save()
	case a == key.Wheel: // the planner does not keep to quarter turns
	default:
		s.Play.Press(a)
	}
	s.pane.follow(time.Now())
}

func (s *scriptPlay) explainRefusal() {
	s.news = "A script makes only quarter turns"
	if s.round.Second() == 0 {
		s.news = "A script's first move is to the right"
	}
}

func (s *scriptPlay) save() {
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

func (s *scriptPlay) Explain() key.Bindings {
	k := s.host.Keys
	return slices.Concat(
		k.Tell("make one move; while it runs, steer", key.Up, key.Down, key.Left, key.Right),
		k.Tell("one move straight on", key.Step),
		k.Tell("take back one move", key.StepBack),
		k.Tell("let it run, or stop it", key.Pause),
		k.Tell("save your turns as a judge script, with its answer", key.SaveScript),
		k.Tell("start again", key.Restart),
		k.Tell("leave", key.Back),
		k.Tell("quit", key.Quit),
	)
}

func (s *scriptPlay) Draw(c screen.Canvas) {
	l := s.pane.drawScript(s.host, c, s.pane.scene(), 1)
	run := screen.On(key.Pause, "run")
	if s.Playing.Clock.Running() {
		run = screen.On(key.Pause, "stop")
	}
	s.host.DrawHints(c, l.stage.Line(-1),
		run, screen.On(key.StepBack, "back"), screen.On(key.SaveScript, "save script"),
		screen.On(key.Restart, "restart"), backHint(s.round))
	if s.round.IsOver() {
		s.pane.drawEnding(c, s.ending(c))
	}
	switch {
	case s.news != "":
		s.pane.drawCaption(c, s.news, c.Strong)
	case !s.Playing.Clock.Running() && !s.round.IsOver():
		s.pane.drawCaption(c, "Each arrow is one move", c.Dim)
	}
}

func (s *scriptPlay) ending(c screen.Canvas) ending {
	e := ending{title: "Your answer is " + readable.Number(s.round.Second()), style: c.Accent}
	e.headline = "The script's own is " + readable.Number(s.round.Plan.Answer) + "."
	if s.round.Second() == s.round.Plan.Answer {
		e.headline = "So is the script's own."
	}
	e.sentences = endings.Solo(s.round.Board(), autopilot.Measures{})
	return e
}
