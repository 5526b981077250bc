package export

import (
	"fmt"
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// mostMoves is a little more than the longest fill that CheckFill lets through.
const mostMoves = 500_000_000

// CheckMoves refuses at once to film a recording that would take too long to go through.
func CheckMoves(moves int) error {
	if moves > mostMoves {
		const cause = "the game is too long for a film: it has %s moves, and the limit is %s; try a .png with --at"
		return fmt.Errorf(cause, readable.Number(moves), readable.Number(mostMoves))
	}
	return nil
}

// CheckFill refuses at once to film a pilot that may play on to the goal, if that would overflow the tape.
// The moves grow with the apples to eat and with the cells to cross for each. A pilot that
// plans turns more often than a quick one, which keeps to a cycle.
func CheckFill(start *game.Board, isQuick bool) error {
	largestSide := 150.0
	if isQuick {
		largestSide = 200
	}
	rows, cols := start.Size()
	laps := float64(start.Goal()-start.Length()) / float64(max(start.Rules().Apples, 1))
	if laps*float64(rows*cols) > math.Pow(largestSide, 4) {
		return fmt.Errorf("the game is too long for a film, in which this pilot can fill up to %gx%[1]g; "+
			"try a smaller board, or a .png with --at", largestSide)
	}
	return nil
}
