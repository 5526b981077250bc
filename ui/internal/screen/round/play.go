package round

import (
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/screen"
)

// Play is the screen of a round that one person steers.
type Play struct {
	Playing *play.Playing
	round   *play.Round
	host    *screen.Host
	pane    pane
	news    string // of a judge script, shown until the next key
}

func newPlay(h *screen.Host, playing *play.Playing) *Play {
	s := &Play{Playing: playing, round: playing.Round, host: h, pane: newPane(playing.Round, &playing.Clock)}
	s.pane.isByHand = true
	return s
}

func (s *Play) begin(time.Time) {
	openRound(s.host, s.round)
	s.pane.motion.seen = momentOf(s.round)
}

// openRound has a round kept for the player, and says what its level has lost in the survey.
func openRound(h *screen.Host, r *play.Round) {
	r.Keeper.Open(h.Profile)
	h.Parting = ""
	if lost := r.Plan.Level.LostApples(); lost != "" {
		h.Note(lost)
	}
}

// Interrupt implements [screen.Interrupter].
func (s *Play) Interrupt(screen.Interruption) { s.Playing.Pause() }

// Leave implements [screen.Leaver].
func (s *Play) Leave() {
	s.round.Keeper.Leave()
	sayIfSaved(s.host, s.round.Keeper.IsSaved())
}

func sayIfSaved(h *screen.Host, isSaved bool) {
	if isSaved {
		h.Parting = "Your game is saved. To go on with it, run snake and choose Continue."
	}
}

// Wake implements [screen.Ticker].
func (s *Play) Wake() time.Time { return s.pane.motion.wake(s.Playing.Wake()) }

// Tick implements [screen.Ticker].
func (s *Play) Tick(now time.Time) {
	s.Playing.Tick(now)
	if s.pane.follow(now) {
		s.host.Ring()
	}
}
