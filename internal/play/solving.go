package play

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/timeline"
)

// Solving is the controller of a puzzle. It has no clock: one key is one move.
// Moves that are taken back stay on the tape until another is made.
type Solving struct {
	Round *Round

	hint    *Hint
	hinting *background.Task[Hint] // nil unless a hint is being looked for
}

// Resume goes on from where this puzzle was last left, if it was. It comes after the keeper is opened.
func (s *Solving) Resume() {
	if saved := s.Round.Keeper.adoptSave(); saved != nil {
		s.Round.Write(timeline.Pilots{game.Follow(saved.Turns)}, saved.Seconds)
	}
}

// Move makes one, or says why not.
func (s *Solving) Move(d game.Direction) (refusal string) {
	if s.Round.IsOver() {
		return ""
	}
	if refusal = endings.Refusal(s.Round.Board(), d); refusal != "" {
		return refusal
	}
	s.dropHint()
	s.Round.Write(timeline.Pilots{&keyPilot{queue: []game.Direction{d}}}, 1)
	s.Round.Keeper.noteOwnMove()
	return ""
}

// IsStuck reports whether the puzzle is unsolved, and no move is left.
func (s *Solving) IsStuck() bool { return !s.Round.IsOver() && isBoxedIn(s.Round.Board()) }

// GoTo takes moves back, or makes them again, as far as a second. That is not help.
func (s *Solving) GoTo(second int) {
	from := s.Round.Second()
	second = min(max(second, 0), s.Round.Seconds())
	if s.Round.IsOver() || second == from {
		return
	}
	s.Round.SeekNow(second)
	s.Round.Keeper.noteOwnMove()
	isFollowingHint := s.hint != nil && s.hint.Second <= second && second < from
	if !isFollowingHint {
		s.dropHint()
	}
}

// Leave keeps the puzzle as it stands, without the moves that were taken back.
func (s *Solving) Leave() {
	s.dropHint()
	s.Round.Cut()
	s.Round.Keeper.Leave()
}
