package play

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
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
	*duel.Round
	Players [2]duel.Player
	Score   duel.Score
	Number  int // of the round, from 1
	Clock   Clock
	Count   int   // the countdown's number, or 0
	Fault   error // of a pilot, which ends the match

	arena    game.Level
	seed     *uint64 // of the next round, or nil to draw each
	profile  *Profile
	keys     [2]keyPilot
	thinkers [2]*thinker // nil for a person
	countAt  time.Time   // when the count next falls
	endedAt  time.Time
}

// newMatch sets up the first round, which waits for [Match.Open]. It starts any program, which [Match.Leave] ends.
func newMatch(arena game.Level, players [2]duel.Player, seed *uint64, speed int) (*Match, error) {
	m := &Match{Players: players, Clock: Clock{Speed: speed}, arena: arena, seed: seed}
	return m, m.lineUp()
}

// Open puts the match on the screen. If a person is playing, the countdown waits for a key.
func (m *Match) Open(p *Profile, now time.Time) {
	m.profile = p
	if !m.HasPerson() {
		m.Resume(now)
	}
}

func (m *Match) lineUp() (err error) {
	seed := session.NewSeed()
	if m.seed != nil {
		seed, m.seed = *m.seed, new(*m.seed+1)
	}
	round, err := duel.New(m.arena, seed)
	if err != nil {
		return err
	}
	m.Round, m.Number, m.keys = round, m.Number+1, [2]keyPilot{}
	for seat, player := range m.Players {
		pilot, err := player.Pilot(context.Background())
		if err != nil {
			return errors.Join(err, m.dismiss())
		} else if pilot != nil {
			m.thinkers[seat] = &thinker{pilot: pilot}
		}
	}
	m.areReady(0)
	return nil
}

// dismiss ends the round's pilots.
func (m *Match) dismiss() (err error) {
	for seat, t := range m.thinkers {
		m.thinkers[seat] = nil
		if t != nil {
			err = cmp.Or(err, pilots.End(t.pilot, m.Recording().Seed))
		}
	}
	return err
}

func (m *Match) areReady(limit time.Duration) bool {
	ready := true
	for seat, t := range m.thinkers {
		ready = (t == nil || t.isReady(func() *game.Board { return m.Clone().Board(seat) }, limit)) && ready
	}
	return ready
}

// HasPerson reports whether anyone at the keyboard is playing.
func (m *Match) HasPerson() bool { return m.Players[0].IsPerson() || m.Players[1].IsPerson() }

// Names returns what the seats are called.
func (m *Match) Names() (names [2]string) {
	if m.Players[0].IsPerson() && m.Players[1].IsPerson() {
		return [2]string{"WASD", "Arrows"}
	}
	for seat, player := range m.Players {
		if names[seat] = strings.ToUpper(player.Name()[:1]) + player.Name()[1:]; player.IsPerson() {
			names[seat] = "You"
		}
	}
	if names[0] == names[1] {
		return [2]string{names[0] + " 1", names[1] + " 2"}
	}
	return names
}

// IsBetweenRounds reports whether the round has ended, or cannot go on.
func (m *Match) IsBetweenRounds() bool { return m.Over() || m.Fault != nil }

// IsDecided reports whether there are no more rounds to play.
func (m *Match) IsDecided() bool {
	return max(m.Score.Wins, m.Score.Losses) == RoundsToWin || m.Fault != nil
}

// IsPaused reports whether a round is waiting for Resume.
func (m *Match) IsPaused() bool { return !m.Clock.Running() && m.Count == 0 && !m.IsBetweenRounds() }

// Pause stops the round, and drops the turns that were queued.
func (m *Match) Pause() {
	m.Clock.Stop()
	m.Count, m.keys = 0, [2]keyPilot{}
}

// Resume goes on after a countdown, so that neither player is caught out.
func (m *Match) Resume(now time.Time) {
	if m.IsPaused() {
		m.Count, m.countAt = countFrom, now.Add(countTime)
	}
}

// Next starts the next round, or a rematch once the match is decided.
func (m *Match) Next(now time.Time) {
	if m.IsBetweenRounds() && now.Sub(m.endedAt) >= restTime {
		m.start(m.IsDecided(), now)
	}
}

// Rematch starts again from no score.
func (m *Match) Rematch(now time.Time) { m.start(true, now) }

func (m *Match) start(afresh bool, now time.Time) {
	m.Leave()
	if afresh {
		m.Score, m.Number = duel.Score{}, 0
	}
	m.stop(m.lineUp())
	m.Resume(now)
}

// Leave ends the round where it is.
func (m *Match) Leave() {
	m.Pause()
	m.stop(m.dismiss())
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
	keys, b := &m.keys[seat], m.Board(seat)
	switch {
	case !m.Players[seat].IsPerson() || m.IsBetweenRounds() || m.IsPaused():
	case m.Count == 0:
		if keys.turn(b, d) && keys.waiting && !b.IsFatal(keys.next(b)) && !m.keys[1-seat].waiting {
			m.Clock.next = now
		}
	case !b.IsFatal(d) && b.Steered(d) == d:
		*keys = keyPilot{}
		keys.turn(b, d)
	}
}

// Wake returns when to call Tick, or the zero time for never.
func (m *Match) Wake() time.Time {
	if m.Count > 0 {
		return m.countAt
	}
	return m.Clock.Next()
}

// Tick counts down, or makes the moves that are due.
func (m *Match) Tick(now time.Time) {
	if m.Count > 0 {
		m.Count, m.countAt = m.Count-1, now.Add(countTime)
		if m.Count == 0 {
			m.Clock.Start(now)
		}
		return
	}
	for due := m.Clock.Due(now); due > 0 && m.Clock.Running() && time.Since(now) < WorkTime && !m.holdsBack(now); due-- {
		if !m.areReady(WorkTime) {
			m.Clock.next = now.Add(FrameTime)
			return
		}
		m.move(now)
	}
}

// holdsBack gives a person who is about to crash the same moment's grace as in a game for one.
func (m *Match) holdsBack(now time.Time) (holds bool) {
	for seat := range m.keys {
		if keys, b := &m.keys[seat], m.Board(seat); m.Players[seat].IsPerson() && !keys.waiting && len(keys.queue) == 0 && b.IsFatal(b.Heading()) {
			keys.waiting, holds = true, true
			m.Clock.next = now.Add(min(graceTime, m.Clock.period()))
		}
	}
	return holds
}

func (m *Match) move(now time.Time) {
	var ways [2]game.Direction
	for seat, t := range m.thinkers {
		var pilot game.Pilot = &m.keys[seat]
		if t != nil {
			pilot = t
		}
		way, ok := pilot.Steer(m.Board(seat))
		if ways[seat] = way; !ok {
			m.Leave()
			return
		}
	}
	m.Play(ways)
	if !m.Over() {
		m.areReady(0)
		return
	}
	m.Leave()
	m.Score.Add(m.Result())
	m.endedAt = now
	m.keepRound()
}

// keepRound keeps the recording, and for a person in the first seat a line of history.
func (m *Match) keepRound() {
	p, b, recording := m.profile, m.Board(0), m.Recording()
	recording.Speed = m.Clock.Speed
	p.record(recording, true, nil)
	p.report(p.Store.KeepLast(recording))
	if !m.Players[0].IsPerson() {
		return
	}
	_, err := p.Store.AddGame(store.Result{Seed: recording.Seed, Rival: m.Players[1].Name(), Drawn: m.Result() == duel.Drawn, Score: store.Score{
		Table: store.TableFor(duel.Mode, m.arena, m.Clock.Speed), Length: b.Length(), Moves: b.Second(), Won: m.Result() == duel.Won,
		Eaten: b.Length() - m.arena.Length, Milliseconds: 1000 * b.Second() / m.Clock.Speed, Date: time.Now().Truncate(time.Second),
	}}, nil)
	p.report(err)
}
