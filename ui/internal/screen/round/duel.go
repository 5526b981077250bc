package round

import (
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
)

// Duel is the screen of a match.
type Duel struct {
	Match  *play.Match
	host   *screen.Host
	pane   pane
	record string // against this rival, as of the last round

	secondView     board.View // for when one cannot show the whole board
	printoutPanels [2]printoutPanel
}

func (s *Duel) names() [2]string {
	if s.Match.IsBetweenFriends() {
		return s.host.Bindings.ForTwo().SeatNames()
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

// Interrupt implements [screen.Interrupter].
func (s *Duel) Interrupt(cause screen.Interruption) {
	if s.Match.HasPerson() || cause == screen.Suspended {
		s.Match.Pause()
	}
}

// Wake implements [screen.Ticker].
func (s *Duel) Wake() time.Time { return s.pane.motion.wake(s.Match.Wake()) }

// Tick implements [screen.Ticker].
func (s *Duel) Tick(now time.Time) {
	r := s.Match.Round
	wasOver := r.IsOver()
	s.Match.Tick(now)
	s.follow(now)
	if wasOver || !r.IsOver() {
		return
	}
	s.host.Ring()
	if s.Match.Players[0].IsPerson() && !s.Match.IsBetweenFriends() {
		rival := string(s.Match.Players[1].Name)
		s.record = s.host.History().Against(rival).Against(rival)
	}
}
