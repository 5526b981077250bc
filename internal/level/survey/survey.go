// Package survey makes a level ready for games. It finds the longest cycle, and from
// that the goal and the bare cells, or the two starts of a duel.
package survey

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// A Level is an entry that is ready to be played.
type Level struct {
	levels.Entry                   // as it was drawn, which is what scores go by
	Played       game.Level        // what the engine is given
	Course       *autopilot.Course // nil on a puzzle, or an open board that is no mosaic
	Seed         uint64            // of the game at hand, by which a mosaic's cycle is random
}

// Progress is told what share of a survey is done. It returns false if the result is no longer wanted.
type Progress func(share float64) bool

// Prepare surveys an entry. As drawn, apples fall anywhere and the goal is the level's own. Progress may be nil.
func Prepare(entry levels.Entry, asDrawn bool, progress Progress) (l Level, err error) {
	l = Level{Entry: entry, Played: entry.Level}
	if asDrawn {
		l.Played.Bare = nil
	}
	if l.Played.IsOpen() && l.Played.Mosaic == nil || l.Played.Puzzle {
		return l, nil
	}
	l.Course, err = autopilot.Survey(l.Played, progress)
	if err == nil && !asDrawn {
		l.Played = l.Course.Winnable()
	}
	return l, err
}

// PrepareAsPlayed surveys the level of a game that has been played, and so leaves it as it is.
func PrepareAsPlayed(entry levels.Entry, progress Progress) (Level, error) {
	l, err := Prepare(entry, false, progress)
	l.Played = entry.Level
	return l, err
}

// LostApples says which listed apples no game will have, or nothing.
func (l Level) LostApples() string {
	listed, kept := l.Level.Things.CellsOf(game.Apple), l.Played.Things.CellsOf(game.Apple)
	count := len(listed) - len(kept)
	if count == 0 {
		return ""
	}
	first := 0
	for first < len(kept) && kept[first] == listed[first] {
		first++
	}
	if count == 1 {
		const one = "the apple at %v is off the longest cycle, so it is left out; playing with --as-drawn keeps it"
		return fmt.Sprintf(one, listed[first])
	}
	const several = "the apple at %v and %s more are off the longest cycle, so they are left out; " +
		"playing with --as-drawn keeps them"
	return fmt.Sprintf(several, listed[first], readable.Number(count-1))
}

// Measures returns the sizes of the course, which are zero if there is none.
func (l Level) Measures() autopilot.Measures {
	if l.Course == nil {
		return autopilot.Measures{}
	}
	return l.Course.Measures()
}

// Doubt says why a level with a cycle may still not be winnable, or nothing.
func (l Level) Doubt() string {
	length := l.Measures().Length
	if l.Level.Goal > length+1 || l.Level.Goal > length && !l.Level.Rules.TailChase {
		return fmt.Sprintf("the goal of %d is longer than the cycle", l.Level.Goal)
	}
	if err := l.checkStart(); err != nil {
		return err.Error()
	}
	// Only a level's own bare cells keep the survey from making it winnable.
	short := l.Played
	short.Length = 0 // so that the start is not to blame
	if len(l.Level.Bare) > 0 && !l.hasSureWin(short, 0) {
		return "its own bare cells leave apples off the cycle"
	}
	return l.startDoubt()
}
