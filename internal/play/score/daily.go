package score

import (
	"fmt"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
)

// A Daily is the game of one day.
type Daily struct {
	Table store.Table // whose level is the date
	Mode  store.Mode
	Level game.Level
	Par   int
}

// Result returns the best try, in a few lines to paste, or nothing if there has been none.
func (d Daily) Result(history *store.History, today time.Time) []string {
	tries := history.Of(d.Table)
	if len(tries) == 0 {
		return nil
	}
	if d.Table.Mode.IsPuzzle() {
		return d.puzzleResult(history, today)
	}
	const squares = 10
	best, level := store.Ranked(tries)[0], d.Level
	apples := level.Goal - max(level.Length, 1)
	result := fmt.Sprintf("%d of %d apples", best.Eaten, apples)
	if best.Won {
		took := readable.Time(time.Duration(best.Milliseconds) * time.Millisecond)
		result = fmt.Sprintf("%s in %s, %+d against par", readable.Count(best.Moves, "move"), took, best.Moves-d.Par)
	}
	attempt := "first try"
	if len(tries) > 1 {
		attempt = fmt.Sprintf("best of %d tries", len(tries))
	}
	full := squares * best.Eaten / apples
	return []string{
		fmt.Sprintf("snake daily %s: %s on %s", d.Table.Level, d.Mode, level.Name),
		fmt.Sprintf("[%s%s] %s", strings.Repeat("#", full), strings.Repeat(".", squares-full), result),
		attempt + ", streak: " + readable.Count(history.Streak(today), "day"),
	}
}
