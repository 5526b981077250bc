package round

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Duel is the screen of a match.
type Duel struct {
	Match  *play.Match
	host   *screen.Host
	pane   pane
	record string // against this rival, as of the last round

	isSplit    bool // each snake has a view, as one cannot show the whole board
	secondView board.View

	printoutPanels [2]printoutPanel
}

// Bindings implements [screen.Binder].
func (s *Duel) Bindings() key.Bindings {
	switch {
	case !s.Match.IsBetweenFriends():
		return s.host.Keys.ForOne()
	case s.Match.IsPaused() || s.Match.IsBetweenRounds():
		return s.host.Keys.ForTwo()
	}
	return s.host.Keys.ForTwo().Without(key.Quit, key.Restart) // which a hand on WASD could hit by mistake
}

func (s *Duel) names() [2]string {
	if s.Match.IsBetweenFriends() {
		return s.host.Keys.ForTwo().SeatNames()
	}
	return s.Match.Names()
}

// Leave implements [screen.Leaver].
func (s *Duel) Leave() {
	s.Match.Leave()
	sayIfSaved(s.host, s.Match.IsSaved())
}

func (s *Duel) begin(now time.Time) {
	s.Match.Open(s.host.Profile, now)
	s.host.Parting = ""
	s.follow(now)
}

// follow keeps the pane on the match's round.
func (s *Duel) follow(now time.Time) {
	if s.pane.round != s.Match.Round {
		s.pane = newPane(s.Match.Round, &s.Match.Playing.Clock)
		s.pane.isByHand = true
		s.secondView = board.View{}
	}
	s.pane.follow(now)
}

// IsSteering implements [screen.Steerer].
func (*Duel) IsSteering() {}

// Interrupt implements [screen.Interrupter].
func (s *Duel) Interrupt() {
	if s.Match.HasPerson() {
		s.Match.Pause()
	}
}

// Wake implements [screen.Ticker].
func (s *Duel) Wake() time.Time { return s.pane.wake(s.Match.Wake()) }

// Tick implements [screen.Ticker].
func (s *Duel) Tick(now time.Time) {
	wasOver := s.Match.Round.IsOver()
	s.Match.Tick(now)
	s.follow(now)
	if wasOver || !s.Match.Round.IsOver() {
		return
	}
	s.host.Ring()
	if s.Match.Players[0].IsPerson() && !s.Match.IsBetweenFriends() {
		rival := s.Match.Players[1].Name()
		s.record = s.host.History().Against(rival).Against(rival)
	}
}

// Press implements [screen.Screen].
func (s *Duel) Press(a key.Action) {
	now := time.Now()
	defer s.follow(now)
	for seat := range s.printoutPanels {
		s.printoutPanels[seat].press(a)
	}
	seat, way, steers := s.turnOf(a)
	goesOn := a == key.Pause || a == key.Choose
	switch {
	case steers:
		s.Match.Resume(now)
		s.Match.Turn(seat, way, now)
	case a == key.Back:
		s.host.Pop()
	case a == key.Restart:
		s.Match.Rematch(now)
	case a == key.Replay && s.Match.Round.IsOver():
		pressAfterEnd(s.host, s.Match.Round, s.Match.Playing.Clock.Speed, a)
	case goesOn && s.Match.IsBetweenRounds():
		s.Match.Next(now)
	case goesOn && s.Match.IsPaused():
		s.Match.Resume(now)
	case a == key.Pause:
		s.Match.Pause()
	case s.Match.HasPerson():
	case a == key.Faster, a == key.Up:
		s.Match.Playing.Clock.Adjust(1, now)
	case a == key.Slower, a == key.Down:
		s.Match.Playing.Clock.Adjust(-1, now)
	}
}

// turnOf returns whose snake an action steers, and which way.
func (s *Duel) turnOf(a key.Action) (seat int, way game.Direction, steers bool) {
	if way, ok := key.SecondDirections[a]; ok {
		return 1, way, true
	}
	way, steers = key.Directions[a]
	if s.Match.Players[0].IsPerson() {
		return 0, way, steers
	}
	return 1, way, steers && s.Match.Players[1].IsPerson()
}

// Pause implements [screen.Pauser].
func (s *Duel) Pause() { s.Match.Pause() }
