package autopilot

import (
	"errors"
	"fmt"

	"github.com/snake/snake/autopilot/internal/puzzle"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A Verdict is what a search has shown of a puzzle.
type Verdict int

// The verdicts.
const (
	NotProved Verdict = iota // the search stopped at its limit
	Solved
	NoWin
)

// ErrNoWin is for a puzzle in which every position has been tried.
var ErrNoWin = errors.New("this puzzle cannot be won")

// A Solution is a shortest win, if the verdict is Solved.
type Solution struct {
	Verdict Verdict
	Moves   []game.Direction
}

// mostPositions returns how many [Solve] looks at, at most. A position of a large board costs more, so there it is fewer.
func mostPositions(b *game.Board) int {
	const most, smallBoard = 500_000, 300
	rows, cols := b.Size()
	return most * smallBoard / max(rows*cols, smallBoard, b.Goal()*10)
}

// Solve finds the fewest moves that win a puzzle from a position. It stops early once goesOn, unless that is nil, says no.
func Solve(b *game.Board, goesOn func() bool) Solution {
	if b.Outcome() == game.Won {
		return Solution{Verdict: Solved}
	}
	moves, isDone := puzzle.Search(b, mostPositions(b), goesOn)
	switch {
	case moves != nil:
		return Solution{Solved, moves}
	case isDone:
		return Solution{Verdict: NoWin}
	}
	return Solution{Verdict: NotProved}
}

// A Solver is the pilot for a puzzle. It plays a shortest win.
type Solver struct {
	first int // the second at which its moves start
	moves []game.Direction
}

// NewSolver returns an error if the game is no puzzle, or no win is found.
func NewSolver(b *game.Board) (*Solver, error) {
	if !b.IsPuzzle() {
		return nil, errors.New(`the solver is for puzzles, which have the setting "puzzle: yes"`)
	}
	solution := Solve(b, nil)
	switch solution.Verdict {
	case NoWin:
		return nil, ErrNoWin
	case NotProved:
		return nil, fmt.Errorf("not proved: no win was found among the first %s positions", readable.Number(mostPositions(b)))
	}
	return &Solver{b.Second(), solution.Moves}, nil
}

// Steer implements [game.Pilot].
func (s *Solver) Steer(b *game.Board) (game.Direction, bool) {
	next := b.Second() - s.first
	if next < 0 || next >= len(s.moves) {
		return b.Heading(), false
	}
	return s.moves[next], true
}

// Guaranteed reports that it wins.
func (*Solver) Guaranteed() bool { return true }
