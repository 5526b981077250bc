package round

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Keys implements [screen.Screen].
func (s *Duel) Keys() screen.Keys {
	m := s.Match
	keys := screen.Keys{Steers: true, After: func() { s.follow(time.Now()) }}
	back, quit, when := "save the match, and go to the menu", "save the match, and quit", ""
	if !m.HasPerson() || m.IsDecided() {
		back, quit = "go to the menu", "quit"
	}
	if m.IsBetweenFriends() {
		when = "when paused or between rounds, "
		keys.Bindings = s.host.Bindings.ForTwo()
		if !m.IsPaused() && !m.IsBetweenRounds() {
			keys.Bindings = keys.Bindings.Without(key.Quit, key.Restart) // which a hand on WASD could hit by mistake
		}
	}
	nextHint := screen.HintIf(m.IsBetweenRounds() && !m.IsDecided(), "next round")
	rematchHint := screen.HintIf(m.IsBetweenRounds() || m.IsPaused() && !s.isAtStart(), "rematch")
	keys.Rows = append(s.seatRows(), []screen.Row{
		{Action: key.Pause, Hint: s.pauseHint(), Help: "pause, or go on", Do: s.togglePause},
		{Action: key.Choose, Hint: nextHint, Help: "play the next round", Do: s.goOn},
		{
			Action: key.Restart, Hint: rematchHint,
			Help: when + "start the match again", Do: func() { m.Rematch(time.Now()) },
		},
		{
			Action: key.Replay, Hint: screen.HintIf(m.IsBetweenRounds(), "replay"),
			Help: "after a round, watch a replay", Do: s.replay,
		},
	}...)
	if m.Printouts != [2]*bots.Printouts{} {
		keys.Rows = append(keys.Rows, printoutRows(s.scrollPrintouts)...)
	}
	keys.Rows = append(keys.Rows, s.host.BackRow("menu", back))
	keys.QuitHelp = when + quit
	return keys
}

// seatRows steer for whoever is at the keyboard, or set the speed if nobody is.
func (s *Duel) seatRows() []screen.Row {
	m := s.Match
	turn := func(seat int) func(game.Direction) {
		return func(way game.Direction) {
			m.Resume(time.Now())
			m.Turn(seat, way, time.Now())
		}
	}
	switch {
	case m.IsBetweenFriends():
		first := screen.Steering(key.FirstWays, "steer the first snake", turn(0))
		return append(first, screen.Steering(key.SecondWays, "steer the second snake", turn(1))...)
	case m.Players[0].IsPerson():
		return screen.Steering(key.FirstWays, "steer", turn(0))
	case m.HasPerson():
		return screen.Steering(key.FirstWays, "steer", turn(1))
	}
	clock := &m.Playing.Clock
	return []screen.Row{
		{Action: key.Faster, Also: key.Up, Help: "faster, or slower", Do: func() { clock.Adjust(1, time.Now()) }},
		{Action: key.Slower, Also: key.Down, Help: "faster, or slower", Do: func() { clock.Adjust(-1, time.Now()) }},
	}
}

func (s *Duel) pauseHint() string {
	switch {
	case s.Match.IsBetweenRounds():
		return ""
	case s.isAtStart():
		return "start"
	case s.Match.IsPaused():
		return "go on"
	}
	return "pause"
}

func (s *Duel) togglePause() {
	if s.Match.IsPaused() || s.Match.IsBetweenRounds() {
		s.goOn()
	} else {
		s.Match.Pause()
	}
}

func (s *Duel) goOn() {
	if s.Match.IsBetweenRounds() {
		s.Match.Next(time.Now())
	} else {
		s.Match.Resume(time.Now())
	}
}

func (s *Duel) replay() {
	if m := s.Match; m.Round.IsOver() {
		openReplay(s.host, m.Round, m.Playing.Clock.Speed)
	}
}

func (s *Duel) scrollPrintouts(pages int) {
	for seat := range s.printoutPanels {
		s.printoutPanels[seat].scroll(pages)
	}
}
