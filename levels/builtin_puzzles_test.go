package levels_test

import (
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func TestEveryParIsProved(t *testing.T) {
	puzzles := []levels.Entry{levels.DailyPuzzle(2027, 1, 1)}
	for _, chapter := range levels.Chapters() {
		puzzles = append(puzzles, chapter.Puzzles...)
	}
	for _, puzzle := range puzzles {
		g, _ := game.New(puzzle.Level, 0)
		if moves := autopilot.Solve(&g.Board, nil).Moves; len(moves) != puzzle.Par {
			t.Errorf("%s has par %d, and is won in %d", puzzle.File, puzzle.Par, len(moves))
		}
	}
}
