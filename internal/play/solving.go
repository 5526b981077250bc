package play

import (
	"github.com/snake/snake/game"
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
	if refusal = whyNot(s.Round.Board(), d); refusal != "" {
		return refusal
	}
	s.dropHint()
	s.Round.Write(timeline.Pilots{&keyPilot{queue: []game.Direction{d}}}, 1)
	s.Round.Keeper.noteOwnMove()
	return ""
}

var refusals = map[game.Content]string{
	game.Body:  "Your body is in the way",
	game.Gate:  "That gate needs its key",
	game.Box:   "That box has no free floor behind it",
	game.Arrow: "An arrow lets you in only the way it points",
}

// whyNot says what is wrong with a move, or nothing.
func whyNot(b *game.Board, d game.Direction) string {
	next := b.Neighbor(b.Head(), d)
	switch content := b.At(next); {
	case b.Steered(d) != d:
		return "A snake cannot go backwards"
	case !b.IsFatal(d):
		return ""
	case next == b.Segment(b.Length()-1) && !b.Rules().TailChase:
		return "Your tail is in the way: the head moves first"
	case content.IsPad():
		return "That portal's way out is blocked"
	case refusals[content] != "":
		return refusals[content]
	}
	return "A wall is in the way"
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
