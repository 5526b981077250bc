package score

import (
	"fmt"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
)

// Headline returns the one figure by which a score is known: its points, its moves, its time, or its apples.
func Headline(s store.Score) string {
	switch {
	case HasPoints(s.Mode):
		return readable.Number(s.Worth())
	case s.Mode.IsPuzzle():
		return readable.Number(s.Moves)
	case s.Won && s.Speed > 0:
		return readable.RaceTime(time.Duration(s.Moves) * time.Second / time.Duration(s.Speed))
	}
	return readable.Number(s.Eaten)
}

// HeadlineInWords returns the headline with its unit.
func HeadlineInWords(s store.Score) string {
	switch {
	case HasPoints(s.Mode):
		return readable.Count(s.Worth(), "point")
	case s.Mode.IsPuzzle() && s.Helped:
		return readable.Count(s.Moves, "move") + " with help"
	case s.Mode.IsPuzzle():
		return readable.Count(s.Moves, "move")
	case s.Won && s.Speed > 0:
		return Headline(s)
	}
	return readable.Count(s.Eaten, "apple")
}

// beside describes a score so that it can be compared with another: with its units, and with what would break a tie.
func beside(s, other store.Score) string {
	apples := readable.Count(s.Eaten, "apple")
	switch {
	case HasPoints(s.Mode) && s.Worth() != other.Worth():
		return HeadlineInWords(s)
	case HasPoints(s.Mode):
		return fmt.Sprintf("%s from %s in %s", HeadlineInWords(s), apples, readable.Count(s.Moves, "move"))
	case s.Won:
		return apples + " in " + Headline(s)
	case s.Eaten == other.Eaten:
		return apples + " in " + readable.Count(s.Moves, "move")
	}
	return apples
}
