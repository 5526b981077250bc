package ui

import (
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/survey"
)

// workTime is the longest that a game runs before keys and drawing get a turn.
const workTime = 8 * time.Millisecond

// A match is a game in motion: every screen that shows one runs it through this.
type match struct {
	*session.Session
	clock clock
	view  boardView

	// One of these steers. With neither, the recording does.
	wheel *wheel
	seat  pilots.Seat

	gaveUp bool
}

func newMatch(s *session.Session, speed int) *match {
	return &match{Session: s, clock: clock{speed: speed}, view: boardView{board: s.Board()}}
}

// newAutoMatch returns a running game with an autopilot.
func newAutoMatch(level *survey.Level, seed uint64, pilot pilots.Name, speed int) (*match, error) {
	s, seat, err := pilots.Start(*level, seed, pilot)
	if err != nil {
		return nil, err
	}
	m := newMatch(s, speed)
	m.seat = seat
	m.clock.start(time.Now())
	return m, nil
}

func (m *match) replaying() bool { return m.wheel == nil && m.seat.Pilot == nil }

func (m *match) over() bool {
	if m.replaying() {
		return m.Board().Second() >= m.Seconds()
	}
	return m.gaveUp || m.Board().Outcome() != game.Playing
}

func (m *match) togglePause(now time.Time) {
	if !m.over() {
		m.clock.toggle(now)
	}
}

// tick makes the moves that are due, as far as time allows.
func (m *match) tick(now time.Time) {
	// A planner may think hard on any move. The others are quicker than reading the time.
	batch := 4096
	if m.seat.Name == pilots.Planner {
		batch = 1
	}
	deadline := time.Now().Add(workTime)
	for due := m.clock.due(now); due > 0 && !m.over(); due -= batch {
		m.step(min(due, batch))
		if time.Now().After(deadline) {
			break
		}
	}
}

func (m *match) step(moves int) {
	switch {
	case m.wheel != nil:
		m.Play(m.wheel, moves)
	case m.seat.Pilot != nil:
		m.gaveUp = !m.Play(m.seat.Pilot, moves) && m.Board().Outcome() == game.Playing
	default:
		m.Replay(moves)
	}
	if m.over() {
		m.clock.stop()
	}
}

// showRoute sets whether the view marks where the autopilot will go.
func (m *match) showRoute(show bool) {
	m.view.overlay = overlay{}
	if !show {
		return
	}
	m.view.overlay.path = map[game.Cell]game.Direction{}
	switch pilot := m.seat.Pilot.(type) {
	case *autopilot.Planner:
		at := m.Board().Head()
		for _, next := range pilot.Path() {
			m.view.overlay.path[at], at = m.view.way(at, next), next
		}
	case *autopilot.Cycle:
		m.view.overlay.cycle = pilot.Direction
		// Half blocks have no room for arrows, so they show the stretch ahead.
		rows, cols := m.Board().Size()
		for at, i := m.Board().Head(), 0; i < rows+cols; i++ {
			d, ok := pilot.Direction(at)
			if !ok {
				break
			}
			m.view.overlay.path[at], at = d, m.Board().Neighbor(at, d)
		}
	}
}
