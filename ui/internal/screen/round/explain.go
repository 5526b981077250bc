package round

import (
	"slices"

	"github.com/snake/snake/ui/internal/key"
)

func explainSteering(k key.Bindings) key.Bindings {
	return k.Tell("steer", key.Up, key.Down, key.Left, key.Right)
}

// Explain implements [screen.Explainer].
func (s *Play) Explain() key.Bindings {
	k := s.host.Keys
	if s.round.HasEnded() {
		return s.explainEnding()
	}
	return slices.Concat(
		explainSteering(k),
		k.Tell("pause, or go on", key.Pause),
		k.Tell("start again", key.Restart),
		k.Tell("start again, with the same apples", key.Retry),
		k.Tell("let the autopilot take over; the game then sets no score", key.Wheel),
		k.Tell("when paused or crashed, go back three seconds; likewise no score", key.Rewind),
		s.explainLeaving(),
	)
}

func (s *Play) explainEnding() key.Bindings {
	k := s.host.Keys
	onward := "play again"
	if _, ok := s.round.NextLevel(); ok {
		onward = "play the next level"
	}
	return slices.Concat(
		k.Tell(onward, key.Choose),
		k.Tell("start again", key.Restart),
		k.Tell("start again, with the same apples", key.Retry),
		k.Tell("go back three seconds, and play on for no score", key.Rewind),
		k.Tell("watch a replay", key.Replay),
		s.explainLeaving(),
	)
}

func (s *Play) explainLeaving() key.Bindings {
	back, quit := "save the game, and go to the menu", "save the game, and quit"
	switch {
	case s.round.Plan.IsTrial:
		back, quit = "go back to the editor", "quit"
	case s.round.HasEnded():
		back, quit = "go to the menu", "quit"
	}
	return slices.Concat(s.host.Keys.Tell(back, key.Back), s.host.Keys.Tell(quit, key.Quit))
}

// Explain implements [screen.Explainer].
func (s *Duel) Explain() key.Bindings {
	k := s.host.Keys
	first := explainSteering(k)
	back, quit, when := "save the match, and go to the menu", "save the match, and quit", ""
	if !s.Match.HasPerson() || s.Match.IsDecided() {
		back, quit = "go to the menu", "quit"
	}
	switch {
	case s.Match.IsBetweenFriends():
		k, when = k.ForTwo(), "when paused or between rounds, "
		first = slices.Concat(
			k.Tell("steer the first snake", key.Up, key.Down, key.Left, key.Right),
			k.Tell("steer the second snake", key.SecondUp, key.SecondDown, key.SecondLeft, key.SecondRight),
		)
	case !s.Match.HasPerson():
		first = k.Tell("faster, or slower", key.Faster, key.Slower)
	}
	return slices.Concat(
		first,
		k.Tell("pause, or go on", key.Pause),
		k.Tell("play the next round", key.Choose),
		k.Tell(when+"start the match again", key.Restart),
		k.Tell("after a round, watch a replay", key.Replay),
		k.Tell(back, key.Back),
		k.Tell(when+quit, key.Quit),
	)
}

// explain returns the keys that go along a tape, with a screen's own among them.
func (t *transport) explain(own ...key.Bindings) key.Bindings {
	k := t.host.Keys
	return slices.Concat(
		k.Tell("pause, or play", key.Pause),
		k.Tell("one move back, or forward", key.Left, key.Right),
		k.Tell("the same", key.StepBack, key.Step),
		k.Tell("to the start, or the end; or click the bar", key.Start, key.End),
		k.Tell("to a "+t.unit()+", by its number", key.GoTo),
		k.Tell("faster, or slower", key.Faster, key.Slower),
		slices.Concat(own...),
		k.Tell("leave", key.Back),
		k.Tell("quit", key.Quit),
	)
}

const overlayWords = "show the cycle, the path to the apple, both or neither"

// Explain implements [screen.Explainer].
func (s *Replay) Explain() key.Bindings {
	k := s.host.Keys
	own := k.Tell("to the next apple", key.Apple)
	if s.round.Seats() == 1 {
		own = slices.Concat(own, k.Tell(overlayWords, key.Overlay), k.Tell("steer it yourself from here", key.Wheel))
	}
	return s.explain(own)
}

// Explain implements [screen.Explainer].
func (s *Watch) Explain() key.Bindings {
	k := s.host.Keys
	own := slices.Concat(
		k.Tell("to the next apple", key.Apple),
		k.Tell(overlayWords, key.Overlay),
		k.Tell("steer it yourself from here", key.Wheel),
		k.Tell("scroll what a program printed", key.PageUp, key.PageDown),
		k.Tell("after a loss, to the last move from which the planner is sure to win", key.LastSure),
		k.Tell("start again, with new apples or the same", key.Restart, key.Retry),
	)
	if s.canChangePilot() {
		own = append(own, k.Tell("watch another pilot play this game", key.NextPilot)...)
	}
	return s.explain(own)
}

func (s *race) Explain() key.Bindings {
	k := s.host.Keys
	again := k.Tell("race again, with new apples or the same", key.Restart, key.Retry)
	return s.explain(k.Tell(overlayWords, key.Overlay), again)
}
