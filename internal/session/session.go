// Package session is a game with its history: it records the turns that any
// pilot makes, and goes to any second by playing them again.
package session

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// maxTurns bounds a session's memory, and keeps its file within the limit for reading.
const maxTurns = 4_000_000

// ErrTooLong means that a game has outgrown its recording.
var ErrTooLong = errors.New("the game is too long to record; the limit is 4 million turns")

// A Session is a game and its recording. The game may be at any second of that.
type Session struct {
	recording levels.Recording // without its turns
	runs      runs
	game      *game.Game
	cursor    cursor // at the game's second
	forgotten bool   // the moves are not being kept
	marks     []mark // at rising seconds
}

// A mark is a copy of the game to seek from.
type mark struct {
	game   *game.Game
	cursor cursor
}

// NewSeed draws a seed that is short enough to type.
func NewSeed() uint64 { return rand.Uint64N(1_000_000_000) }

// New starts a game.
func New(level game.Level, seed uint64) (*Session, error) {
	return Open(levels.Recording{Level: level, Seed: seed})
}

// Open returns a recorded game at second 0.
func Open(recording levels.Recording) (*Session, error) {
	g, err := game.New(recording.Level, recording.Seed)
	if err != nil {
		return nil, err
	}
	s := &Session{recording: recording, game: g, runs: runsOf(recording.Level.Heading, recording.Turns, recording.Seconds)}
	s.recording.Turns, s.cursor = nil, cursor{runs: &s.runs}
	return s, nil
}

// OpenEntry returns the game of a recording or a judge script at second 0.
func OpenEntry(entry levels.Entry) (*Session, error) {
	if entry.Recording != nil {
		return Open(*entry.Recording)
	}
	if entry.Script == nil {
		return nil, errors.New("there are no turns to replay; expected a judge script or a recording")
	}
	recording := levels.Recording{Level: entry.Script.Level(), Turns: entry.Script.Headings()}
	recording.Level.Name = entry.Level.Name
	g, err := game.New(recording.Level, 0)
	if err != nil {
		return nil, err
	}
	// A script has no length but that of its run.
	g.Run(game.Follow(recording.Turns), -1)
	recording.Seconds = g.Second()
	return Open(recording)
}

// Board returns the position. The pointer stays valid for the session's life.
func (s *Session) Board() *game.Board { return &s.game.Board }

// Snapshot returns a copy of the position, which no later move changes.
func (s *Session) Snapshot() *game.Board { return &s.game.Clone().Board }

// Level returns the level that is being played.
func (s *Session) Level() game.Level { return s.recording.Level }

// Seed returns the game's seed.
func (s *Session) Seed() uint64 { return s.recording.Seed }

// SetMode notes in the recording how the game is scored.
func (s *Session) SetMode(mode string) { s.recording.Mode = mode }

// Seconds returns the length of the recording.
func (s *Session) Seconds() int { return s.recording.Seconds }

// Forget stops the recording for good, which makes long games faster and smaller.
func (s *Session) Forget() { s.forgotten, s.runs, s.marks = true, nil, nil }

// Forgotten reports whether the history is gone, so that there is no seeking or saving.
func (s *Session) Forgotten() bool { return s.forgotten }

// Recording returns the game so far, or ErrTooLong.
func (s *Session) Recording() (levels.Recording, error) {
	if s.forgotten {
		return levels.Recording{}, ErrTooLong
	}
	recording := s.recording
	recording.Turns = s.runs.turns(recording.Level.Heading)
	return recording, nil
}

// Play is [game.Game.Run], recording over whatever came after this second.
func (s *Session) Play(p game.Pilot, seconds int) bool {
	s.Cut()
	if !s.forgotten {
		p = &recorder{s, p}
	}
	more := s.game.Run(p, seconds)
	s.recording.Seconds = s.game.Second()
	s.cursor.toEnd()
	return more
}

// Cut drops the recording after this second.
func (s *Session) Cut() {
	if now := s.game.Second(); now < s.recording.Seconds && !s.forgotten {
		s.cursor.cut()
		s.recording.Seconds = now
		s.marks = slices.DeleteFunc(s.marks, func(m mark) bool { return m.game.Second() > now })
	}
}

type recorder struct {
	session *Session
	pilot   game.Pilot
}

func (r *recorder) Steer(b *game.Board) (game.Direction, bool) {
	d, ok := r.pilot.Steer(b)
	if s := r.session; ok && !s.forgotten {
		if s.runs.add(d, 1); len(s.runs) > maxTurns {
			s.Forget()
		}
	}
	return d, ok
}
