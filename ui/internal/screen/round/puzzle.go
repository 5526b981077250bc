package round

import (
	"slices"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Puzzle is Play with its clock stopped: one key is one move.
type Puzzle struct {
	*Play
	solving play.Solving
	refusal string // why the last key made no move
}

// newByHand returns the screen on which a person steers a round.
func newByHand(h *screen.Host, playing *play.Playing) roundScreen {
	if !playing.Round.Plan.IsPuzzle() {
		return newPlay(h, playing)
	}
	s := &Puzzle{Play: newPlay(h, playing), solving: play.Solving{Round: playing.Round}}
	// This clock deals out no moves. It only says how fast the snake slides.
	s.pane.clock = &timeline.Clock{Speed: 10}
	s.pane.clock.Start(time.Now())
	return s
}

func (s *Puzzle) begin(time.Time) {
	openRound(s.host, s.round)
	s.solving.Resume()
	s.pane.motion.seen = momentOf(s.round)
	if s.round.Second() > 0 {
		s.news = "As you left it; " + s.host.Bindings.Label(key.Restart) + " restarts"
	}
}

// Leave implements [screen.Leaver].
func (s *Puzzle) Leave() {
	s.solving.Leave()
	sayIfSaved(s.host, s.round.Keeper.IsSaved())
}

// Keys implements [screen.Screen].
func (s *Puzzle) Keys() screen.Keys {
	rows := s.solvingRows()
	if s.round.IsOver() {
		rows = s.endingRows()
	}
	keys := s.keysWith(rows)
	keys.Before = func() { s.news, s.refusal = "", "" }
	keys.After = func() { s.Tick(time.Now()) }
	return keys
}

func (s *Puzzle) solvingRows() []screen.Row {
	move := func(way game.Direction) { s.refusal = s.solving.Move(way) }
	step := func(by int) func() { return func() { s.solving.GoTo(s.round.Second() + by) } }
	canRedo := s.round.Second() < s.round.Seconds()
	return slices.Concat(screen.Steering(key.FirstWays, "make one move", move), []screen.Row{
		{Action: key.Rewind, Also: key.StepBack, Hint: "undo", Help: "take back a move, as often as you like", Do: step(-1)},
		{Action: key.Step, Hint: screen.HintIf(canRedo, "redo"), Help: "make that move again", Do: step(1)},
		{Action: key.Restart, Also: key.Retry, Hint: "restart", Help: "take back every move", Do: func() { s.solving.GoTo(0) }},
		{Action: key.Wheel, Hint: "hint", Help: "a hint; a win then earns only one star", Do: s.askForHint},
	})
}

func (s *Puzzle) askForHint() {
	s.offerHelp("With a hint, a win earns one star", "Show a hint", func() error {
		s.solving.AskForHint()
		return nil
	})
}
