// Package endings puts into words how a game ended.
package endings

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// Unfinished is the ending of a recording that has none.
const Unfinished = "The recording stops here, in mid-game."

// Stopped is the outcome of a game in which the pilot had no move to offer.
const Stopped = "stopped"

// Outcome names how a pilot's game has ended: won, wall, body, tail or stopped.
func Outcome(o game.Outcome) string {
	if o == game.Playing {
		return Stopped
	}
	return o.String()
}

// Solo says in a sentence or two how a game for one ended, or nothing if it has not.
// The measures are zero if the level has not been surveyed.
func Solo(b *game.Board, m autopilot.Measures) []string {
	fatal := b.Ahead()
	when := "At move " + readable.Number(b.Second())
	if b.IsJudged() {
		when = "At second " + readable.Number(b.Second()) // as the judge says
	}
	switch b.Outcome() {
	case game.HitWall:
		return []string{fmt.Sprintf("%s the head hit %s at %v.", when, Obstacle(b, "the wall"), fatal)}
	case game.HitBody:
		return []string{fmt.Sprintf("%s the head hit the body at %v.", when, fatal)}
	case game.HitTail:
		return []string{
			fmt.Sprintf("%s the head hit its own tail at %v.", when, fatal),
			"The head moves first, so the tail was still there.",
		}
	case game.Won:
		return victory(b, m)
	}
	return nil
}

func victory(b *game.Board, m autopilot.Measures) []string {
	rows, cols := b.Size()
	length, cells := readable.Number(b.Length()), readable.Number(rows*cols)
	moves := readable.Count(b.Second(), "move")
	switch {
	case b.IsPuzzle():
		return []string{fmt.Sprintf("Solved in %s.", moves)}
	case b.Length() == rows*cols, b.Length() == m.Floor:
		return []string{fmt.Sprintf("Filled all %s cells in %s.", length, moves)}
	case m.Length > 0 && m.Length < m.Bound && b.Length() >= m.Length:
		return []string{
			fmt.Sprintf("Filled %s of %s cells, along the longest cycle found.", length, readable.Number(m.Floor)),
			fmt.Sprintf("No cycle has more than %s. That took %s.", readable.Number(m.Bound), moves),
		}
	case m.Length > 0 && b.Length() >= m.Length:
		floor, bound := readable.Number(m.Floor), readable.Number(m.Bound)
		return []string{
			fmt.Sprintf("Filled %s of %s cells; no cycle has more than %s.", length, floor, bound),
			fmt.Sprintf("That took %s.", moves),
		}
	case b.Length() == rows*cols-1 && rows*cols%2 == 1 && !b.Rules().TailChase:
		reason := "That is the most: any cycle on a grid has an even number of cells."
		if b.Rules().Wrap {
			reason = "An open board's goal leaves out one cell if both sides are odd."
		}
		return []string{fmt.Sprintf("Filled %s of %s cells in %s.", length, cells, moves), reason}
	}
	return []string{fmt.Sprintf("Reached the goal, length %s, in %s.", length, moves)}
}
