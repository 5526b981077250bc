package survey

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// Solve looks for a puzzle's shortest win, whose length is its par. It stops early once goesOn, unless that is nil, says no.
func Solve(level game.Level, goesOn func() bool) (autopilot.Solution, error) {
	g, err := game.New(level, 0)
	if err != nil {
		return autopilot.Solution{}, err
	}
	return autopilot.Solve(&g.Board, goesOn), nil
}

// ParInWords gives a puzzle's par, or says that it is not proved. It fails if there is no win.
func ParInWords(level game.Level, goesOn func() bool) (string, error) {
	solution, err := Solve(level, goesOn)
	switch {
	case err != nil:
		return "", err
	case solution.Verdict == autopilot.NoWin:
		return "", autopilot.ErrNoWin
	}
	return SolutionInWords(solution), nil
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
