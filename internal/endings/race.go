package endings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A Racer is how one pilot's game in a race has ended.
type Racer struct {
	Pilot   string `json:"pilot"`
	Outcome string `json:"outcome"` // won, wall, body, tail or stopped
	Length  int    `json:"length"`
	Moves   int    `json:"moves"`
}

// RacerOf sums up a game that has ended, or been given up.
func RacerOf(pilot string, b *game.Board) Racer {
	return Racer{Pilot: pilot, Outcome: Outcome(b.Outcome()), Length: b.Length(), Moves: b.Second()}
}

func (r Racer) hasWon() bool { return r.Outcome == game.Won.String() }

// Race gives the verdict: the fewest moves to the goal win, and failing that the longest snake.
func Race(racers []Racer) string {
	ranked := slices.SortedStableFunc(slices.Values(racers), func(a, b Racer) int {
		if a.hasWon() && b.hasWon() {
			return cmp.Compare(a.Moves, b.Moves)
		}
		return cmp.Compare(b.Length, a.Length)
	})
	best := ranked[0]
	verdict := fmt.Sprintf("%s wins in %s", best.Pilot, readable.Count(best.Moves, "move"))
	switch {
	case !best.hasWon():
		verdict = fmt.Sprintf("%s got to length %s, but nobody finished", best.Pilot, readable.Number(best.Length))
	case ranked[1].hasWon() && ranked[1].Moves == best.Moves:
		verdict = fmt.Sprintf("%s took %s, in a dead heat", best.Pilot, readable.Count(best.Moves, "move"))
	}
	for _, r := range ranked[1:] {
		verdict += "; " + r.against(best)
	}
	return verdict + "."
}

func (r Racer) against(best Racer) string {
	times := float64(r.Moves) / float64(best.Moves)
	switch {
	case r.Outcome == Stopped:
		return fmt.Sprintf("%s stopped at length %s", r.Pilot, readable.Number(r.Length))
	case !r.hasWon():
		return fmt.Sprintf("%s crashed at length %s", r.Pilot, readable.Number(r.Length))
	case r.Moves == best.Moves:
		return "so did " + r.Pilot
	case times < 1.1:
		return fmt.Sprintf("%s took %s more", r.Pilot, readable.Number(r.Moves-best.Moves))
	}
	return fmt.Sprintf("%s took %.1f times as many", r.Pilot, times)
}
