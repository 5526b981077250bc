package play

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/internal/watch/pilots"
)

const (
	// RoundsToWin is how many take a match.
	RoundsToWin = 3

	countFrom = 3
	countTime = 600 * time.Millisecond
	// restTime keeps a key that was meant for the last move from starting the next round.
	restTime = 400 * time.Millisecond
)

// A Match is rounds of a duel, until one seat has won three.
type Match struct {
	save
	Round   *Round   // that is under way
	Playing *Playing // its controller
	Players [2]pilots.Choice
	Score   timeline.Score
	Number  int   // of the round, from 1
	Count   int   // the countdown's number, or 0
	Fault   error // of a pilot, which ends the match
	// Printouts are the round's, by seat, and nil but for a program.
	Printouts [2]*bots.Printouts

	profile *Profile
	isKept  bool      // the round has been
	countAt time.Time // when the count next falls
	endedAt time.Time
}

// NewMatch sets up the first round, or that of a save, which waits for [Match.Open].
// It starts any program, which [Match.Leave] ends.
func NewMatch(plan *Plan) (*Match, error) {
	m := &Match{Players: plan.Players}
	if saved := plan.Saved; saved != nil {
		m.slot = saved.Slot
		m.Score = timeline.Score(saved.Match.Score)
		m.Number = saved.Match.Score.Rounds()
	}
	return m, m.lineUp(plan, plan.NextSeed())
}

// Open puts the match on the screen. If a person is playing, the countdown waits for a key.
func (m *Match) Open(p *Profile, now time.Time) {
	m.profile = p
	if !m.HasPerson() {
		m.Resume(now)
	}
}

func (m *Match) lineUp(plan *Plan, seed uint64) error {
	round, err := plan.NewRound(seed)
	if err != nil {
		return err
	}
	round.SeekNow(timeline.End)
	round.Plan, _ = round.Again(false) // as later rounds are new ones
	m.Round, m.Playing = round, NewPlaying(round)
	m.Number++
	m.isKept = true
	for seat, player := range m.Players {
		if player.IsPerson() {
			continue
		}
		player, m.Printouts[seat] = player.WithPrintouts()
		seated, err := player.Seat(context.Background(), round.BoardOf(seat), plan.Level, round.Seed())
		if err != nil {
			return errors.Join(err, m.dismiss())
		}
		m.Playing.seats[seat].thinker = &thinker{seat: seated}
	}
	m.Playing.haveMovesReady(0)
	return nil
}

// dismiss ends the round's pilots.
func (m *Match) dismiss() (err error) {
	for i, s := range m.Playing.seats {
		m.Playing.seats[i].thinker = nil
		if s.thinker != nil {
			err = cmp.Or(err, s.thinker.seat.End())
		}
	}
	return err
}

// HasPerson reports whether anyone at the keyboard is playing.
func (m *Match) HasPerson() bool { return m.Players[0].IsPerson() || m.Players[1].IsPerson() }

// IsBetweenFriends reports whether two people share the keyboard.
func (m *Match) IsBetweenFriends() bool { return m.Players[0].IsPerson() && m.Players[1].IsPerson() }

// Names returns what the seats are called.
func (m *Match) Names() [2]string {
	first, second := seatName(m.Players[0]), seatName(m.Players[1])
	if first == second {
		return [2]string{first + " 1", second + " 2"}
	}
	return [2]string{first, second}
}

func seatName(p pilots.Choice) string {
	if p.IsPerson() {
		return endings.You
	}
	name := string(p.Name)
	return strings.ToUpper(name[:1]) + name[1:]
}

// IsBetweenRounds reports whether the round has ended, or cannot go on.
func (m *Match) IsBetweenRounds() bool { return m.Round.IsOver() || m.Fault != nil }

// IsDecided reports whether there are no more rounds to play.
func (m *Match) IsDecided() bool { return m.isWon() || m.Fault != nil }

func (m *Match) isWon() bool { return max(m.Score.Wins, m.Score.Losses) >= RoundsToWin }

// IsPaused reports whether a round is waiting for Resume.
func (m *Match) IsPaused() bool {
	return !m.Playing.Clock.Running() && m.Count == 0 && !m.IsBetweenRounds()
}

// Pause stops the round, or its countdown.
func (m *Match) Pause() {
	m.Playing.Pause()
	m.Count = 0
}

// Resume goes on after a countdown, so that neither player is caught out.
func (m *Match) Resume(now time.Time) {
	if m.IsPaused() {
		m.Count = countFrom
		m.countAt = now.Add(countTime)
	}
}

// Next starts the next round, or a rematch once the match is decided.
func (m *Match) Next(now time.Time) {
	switch {
	case !m.IsBetweenRounds() || now.Sub(m.endedAt) < restTime:
	case m.IsDecided():
		m.Rematch(now)
	default:
		m.startRound(now)
	}
}

// Rematch starts again from no score.
func (m *Match) Rematch(now time.Time) {
	m.Score = timeline.Score{}
	m.Number = 0
	m.save = save{} // a save that it came from stays, in case the key was a slip
	m.startRound(now)
}

func (m *Match) startRound(now time.Time) {
	m.endRound()
	speed := m.Playing.Clock.Speed
	m.stop(m.lineUp(m.Round.Plan, m.nextSeed()))
	m.Playing.Clock.Speed = speed
	m.Resume(now)
}

func (m *Match) nextSeed() uint64 {
	if m.Round.Plan.Seed != nil {
		return m.Round.Seed() + 1
	}
	return timeline.NewSeed()
}

// endRound ends it where it is, and keeps its moves.
func (m *Match) endRound() {
	m.Pause()
	m.stop(m.dismiss())
	if m.profile != nil && !m.isKept {
		m.isKept = true
		m.profile.keepDuel(m)
	}
}

// stop ends the match, unless the fault is nil.
func (m *Match) stop(fault error) {
	m.Fault = fault
	if fault != nil && m.profile != nil {
		m.profile.PilotErr = fault
	}
}

// Turn steers for the person in a seat. In the countdown the last key counts, unless it would be fatal.
func (m *Match) Turn(seat int, d game.Direction, now time.Time) {
	keys, b := &m.Playing.seats[seat].keys, m.Round.BoardOf(seat)
	if !m.Players[seat].IsPerson() || m.IsBetweenRounds() || m.IsPaused() {
		return
	}
	if m.Count > 0 {
		if !b.IsFatal(d) && b.Steered(d) == d {
			*keys = keyPilot{}
			keys.turn(b, d)
		}
		return
	}
	hasEscaped := keys.turn(b, d) && keys.waiting && !b.IsFatal(keys.next(b))
	if hasEscaped && !m.Playing.seats[1-seat].keys.waiting {
		m.Playing.Clock.Reschedule(now)
	}
}

// Wake returns when to call Tick, or the zero time for never.
func (m *Match) Wake() time.Time {
	if m.Count > 0 {
		return m.countAt
	}
	return m.Playing.Wake()
}

// Tick counts down, or makes the moves that are due.
func (m *Match) Tick(now time.Time) {
	if m.Count > 0 {
		m.countDown(now)
		return
	}
	if !m.Playing.Clock.Running() {
		return
	}
	before := m.Round.Second()
	m.Playing.Tick(now)
	if m.Round.Second() > before {
		m.isKept, m.isStale = false, true
	}
	if m.Playing.isStalled || m.Round.IsOver() {
		m.endRound()
	}
	if m.Round.IsOver() {
		m.Score.Add(m.Round.Result())
		m.endedAt = now
	}
	if m.isWon() && m.profile != nil {
		m.drop(m.profile)
	}
}

func (m *Match) countDown(now time.Time) {
	if now.Before(m.countAt) {
		return
	}
	m.Count--
	m.countAt = now.Add(countTime)
	if m.Count == 0 {
		m.Playing.Clock.Start(now)
	}
}
