// Package survey makes a level ready for games: it finds the longest cycle, and
// from that the goal and the bare cells.
package survey

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/levels"
)

// A Level is an entry that is ready to be played.
type Level struct {
	levels.Entry                   // as it was drawn, which is what scores go by
	Played       game.Level        // what the engine is given
	Course       *autopilot.Course // nil on an open board, which needs none
}

// Progress is told what share of a survey is done. It returns false if the result is no longer wanted.
type Progress func(share float64) bool

// Prepare surveys an entry. As drawn, apples fall anywhere and the goal is the level's own. Progress may be nil.
func Prepare(entry levels.Entry, asDrawn bool, progress Progress) (l Level, err error) {
	l = Level{Entry: entry, Played: entry.Level}
	if asDrawn {
		l.Played.Bare = nil
	}
	if len(l.Played.Walls) == 0 {
		return l, nil
	}
	if l.Course, err = autopilot.Survey(l.Played, progress); err == nil && !asDrawn {
		l.Played = l.Course.Winnable()
	}
	return l, err
}

// Again surveys the level of a game that has been played, and so leaves it as it is.
func Again(entry levels.Entry, progress Progress) (Level, error) {
	l, err := Prepare(entry, false, progress)
	l.Played = entry.Level
	return l, err
}

// LostApples says which listed apples no game will have, or nothing.
func (l Level) LostApples() string {
	count := len(l.Level.Apples) - len(l.Played.Apples)
	if count == 0 {
		return ""
	}
	first := 0
	for first < len(l.Played.Apples) && l.Played.Apples[first] == l.Level.Apples[first] {
		first++
	}
	if count == 1 {
		return fmt.Sprintf("the apple at %v is off the longest cycle, so it is left out; playing with --as-drawn keeps it", l.Level.Apples[first])
	}
	return fmt.Sprintf("the apple at %v and %s more are off the longest cycle, so they are left out; playing with --as-drawn keeps them",
		l.Level.Apples[first], plain.Number(count-1))
}

// Measures returns the sizes of the course, which are zero if there is none.
func (l Level) Measures() autopilot.Measures {
	if l.Course == nil {
		return autopilot.Measures{}
	}
	return l.Course.Measures()
}

// Report says in a few sentences how much of a level can be filled, and why not the rest.
// It fails if the start cannot reach the cycle.
func Report(entry levels.Entry, progress Progress) ([]string, error) {
	course, err := autopilot.Survey(entry.Level, progress)
	if err != nil {
		return nil, err
	}
	l, m := Level{Entry: entry, Played: course.Winnable(), Course: course}, course.Measures()
	if err := l.checkStart(); err != nil {
		return nil, err
	}
	report := []string{fmt.Sprintf("floor %d, and no cycle, so it is played as drawn and may not be winnable", m.Floor)}
	if m.Length > 0 {
		proof := "proved longest"
		if m.Length < m.Bound {
			proof = "not proved longest"
		}
		report = []string{fmt.Sprintf("floor %d, cycle %d, bound %d: %s", m.Floor, m.Length, m.Bound, proof), leftOut(m), l.terms(), l.LostApples()}
	}
	return slices.DeleteFunc(append(report, wrapAdvice(entry.Level, m, progress)), func(s string) bool { return s == "" }), nil
}

func leftOut(m autopilot.Measures) (text string) {
	for _, part := range []struct {
		cells int
		why   string
	}{
		{m.DeadEnds, "in dead ends"},
		{m.Surplus, "for unequal colours (a cycle takes dark and light cells in turn)"},
		{m.Floor - m.Length - m.DeadEnds - m.Surplus, "in narrow places"},
	} {
		if part.cells > 0 {
			text += fmt.Sprintf(", %d %s", part.cells, part.why)
		}
	}
	if text == "" {
		return ""
	}
	return "left out: " + text[len(", "):]
}

// cells leaves out the commas, as the rest of the report does.
func cells(bare int) string { return strings.ReplaceAll(plain.Count(bare, "bare cell"), ",", "") }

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

// terms says what the survey changes about the game.
func (l Level) terms() string {
	switch doubt, bare := l.Doubt(), len(l.Played.Bare); {
	case doubt != "":
		return doubt + ", so the level may not be winnable"
	case bare > 0 && l.Played.Goal == 0:
		return "no apple falls on " + cells(bare)
	case bare > 0:
		return fmt.Sprintf("the goal is %d, and no apple falls on %s", l.Played.Goal, cells(bare))
	case l.Played.Goal != l.Level.Goal:
		return fmt.Sprintf("the goal is %d, and no cell is bare", l.Played.Goal)
	}
	return ""
}

// wrapAdvice suggests wrapping if that makes the cycle a tenth longer.
func wrapAdvice(level game.Level, m autopilot.Measures, progress Progress) string {
	enough := m.Length + max(m.Length/10, 4)
	if level.Rules.Wrap || level.Rows*level.Cols-len(level.Walls) < enough {
		return ""
	}
	level.Rules.Wrap = true
	course, err := autopilot.Survey(level, progress)
	if err != nil || course.Measures().Length < enough {
		return ""
	}
	return fmt.Sprintf("try --wrap: it gives a floor of %d and a cycle of %d", course.Measures().Floor, course.Measures().Length)
}
