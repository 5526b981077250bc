package round

import (
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Play is the screen of a round that one person steers.
type Play struct {
	Playing *play.Playing
	round   *play.Round
	host    *screen.Host
	pane    pane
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

// IsSteering implements [screen.Steerer].
func (*Play) IsSteering() {}

// Interrupt implements [screen.Interrupter].
func (s *Play) Interrupt() { s.Playing.Pause() }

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
func (s *Play) Wake() time.Time { return s.pane.wake(s.Playing.Wake()) }

// Tick implements [screen.Ticker].
func (s *Play) Tick(now time.Time) {
	s.Playing.Tick(now)
	if s.pane.follow(now) {
		s.host.Ring()
	}
}

// Press implements [screen.Screen].
func (s *Play) Press(a key.Action) {
	now := time.Now()
	way, steers := key.Directions[a]
	switch {
	case steers:
		s.Playing.Turn(way, now)
	case a == key.Back:
		s.host.Pop()
	case a == key.Restart, a == key.Retry:
		s.round.Keeper.KeepMoves()
		restart(s.host, s.round, a == key.Retry)
	case a == key.Rewind && s.Playing.CanRewind():
		s.offerHelp("Rewind", s.rewind)
	case s.round.HasEnded():
		pressAfterEnd(s.host, s.round, s.Playing.Clock.Speed, a)
	case a == key.Wheel && !s.round.IsSeeking():
		s.offerHelp("Hand over to the autopilot", s.handOver)
	case a == key.Pause, a == key.Choose && !s.Playing.Clock.Running():
		s.Playing.TogglePause(now)
	}
}

// pressAfterEnd is for a round that has ended and been kept.
func pressAfterEnd(h *screen.Host, r *play.Round, speed int, a key.Action) {
	next, hasNext := r.NextLevel()
	switch {
	case a == key.Replay:
		replay, err := r.Replay(speed)
		if err == nil {
			err = h.Start(replay)
		}
		h.Refuse(err)
	case a == key.Choose && hasNext:
		h.Pop()
		h.Refuse(h.Start(next))
	case a == key.Choose:
		restart(h, r, false)
	}
}

func (s *Play) rewind() error {
	s.Playing.Rewind()
	s.pane.follow(time.Now())
	return nil
}

func (s *Play) handOver() error {
	s.host.Swap(newWatch(s.host, s.Playing.HandOver(time.Now())))
	return nil
}

// offerHelp first asks, if taking it would forfeit the clearing of a level.
func (s *Play) offerHelp(label string, take func() error) {
	if !s.round.Judge.HelpForfeits() {
		s.host.Refuse(take())
		return
	}
	alone, helped := screen.Choice{Label: "Go on alone", Do: screen.Nothing}, screen.Choice{Label: label, Do: take}
	s.host.Refuse(s.host.Offer("Help forfeits this clear", alone, helped))
}

// Pause implements [screen.Pauser].
func (s *Play) Pause() { s.Playing.Pause() }

// Round returns the game on the screen.
func (s *Play) Round() *play.Round { return s.round }
