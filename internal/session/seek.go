package session

import "github.com/snake/snake/game"

// Replay moves forward along the recording, and reports whether there is more of it.
func (s *Session) Replay(seconds int) bool {
	end := s.game.Second() + min(seconds, s.recording.Seconds-s.game.Second())
	for s.game.Second() < end {
		nextMark := s.markSpacing()
		if len(s.marks) > 0 {
			nextMark += s.marks[len(s.marks)-1].game.Second()
		}
		if s.game.Second() >= nextMark {
			s.marks = append(s.marks, mark{s.game.Clone(), s.cursor})
		} else if !s.game.Run(&s.cursor, min(end, nextMark)-s.game.Second()) {
			s.Cut() // an edited file may go on after the end
			break
		}
	}
	return s.game.Second() < s.recording.Seconds
}

// markSpacing keeps the copies to some tens of megabytes.
func (s *Session) markSpacing() int {
	rows, cols := s.game.Size()
	most := min(max(4_000_000/(rows*cols), 1), 200)
	return max(1<<18, s.recording.Seconds/most)
}

// Approach moves toward a second of the recording, replaying at most the given
// number of moves, and reports whether it is there.
func (s *Session) Approach(second, moves int) bool {
	if s.forgotten {
		return true
	}
	second = min(max(second, 0), s.recording.Seconds)
	var from mark
	for _, m := range s.marks {
		if m.game.Second() <= second {
			from = m
		}
	}
	switch now := s.game.Second(); {
	case from.game != nil && (now > second || now < from.game.Second()):
		*s.game, s.cursor = *from.game.Clone(), from.cursor
	case now > second:
		// This level has been set up once already, so it cannot fail.
		start, _ := game.New(s.recording.Level, s.recording.Seed)
		*s.game, s.cursor = *start, cursor{runs: &s.runs}
	}
	more := s.Replay(min(second-s.game.Second(), moves))
	return !more || s.game.Second() == second
}

// Seek goes to a second of the recording, however long that takes.
func (s *Session) Seek(second int) { s.Approach(second, s.recording.Seconds) }

// ReplayWhile moves forward one second at a time, and reports whether it
// stopped only because it has made the given number of moves.
func (s *Session) ReplayWhile(moves int, condition func() bool) bool {
	for ; moves > 0; moves-- {
		if !condition() || s.game.Second() >= s.recording.Seconds || !s.game.Run(&s.cursor, 1) {
			return false
		}
	}
	return true
}
