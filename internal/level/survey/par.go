package survey

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// Solve looks for a puzzle's shortest win, whose length is its par. Progress may be nil, and can only stop it early.
func Solve(level game.Level, progress Progress) (autopilot.Solution, error) {
	g, err := game.New(level, 0)
	if err != nil {
		return autopilot.Solution{}, err
	}
	return autopilot.Solve(&g.Board, func() bool { return progress == nil || progress(0) }), nil
}

// SolutionInWords says what a search has shown.
func SolutionInWords(solution autopilot.Solution) string {
	switch solution.Verdict {
	case autopilot.NoWin:
		return autopilot.ErrNoWin.Error()
	case autopilot.NotProved:
		return "par not proved: the puzzle has too many positions to try them all"
	}
	return fmt.Sprintf("par %d: proved shortest", len(solution.Moves))
}
