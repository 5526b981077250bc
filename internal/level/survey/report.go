package survey

import (
	"fmt"
	"strings"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// Report says in a few sentences how much of a level can be filled, and why not the rest.
// It fails if the start cannot reach the cycle.
func Report(entry levels.Entry, progress Progress) ([]string, error) {
	if entry.Level.Puzzle {
		solution, err := Solve(entry.Level, nil)
		if solution.Verdict == autopilot.NoWin {
			return nil, autopilot.ErrNoWin
		}
		return []string{SolutionInWords(solution)}, err
	}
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
		measures := fmt.Sprintf("floor %d, cycle %d, bound %d: %s", m.Floor, m.Length, m.Bound, proof)
		report = []string{measures, leftOut(m), l.terms(), l.LostApples()}
	}
	report = append(report, thingTerms(entry.Level, m))
	report = append(report, wrapAdvice(entry.Level, m, progress), widenAdvice(entry, m, progress))
	return readable.NonEmpty(report...), nil
}

// thingTerms counts the things that block, and says what the survey makes of them.
func thingTerms(level game.Level, m autopilot.Measures) string {
	portals := len(level.Things.Portals())
	var counts []string
	if portals > 0 {
		counts = append(counts, readable.Count(portals, "portal"))
	}
	leaders := "portals"
	if others := len(level.Things.Without(game.Apple)) - portals; others > 0 {
		counts = append(counts, readable.Count(others, "cell")+" with a key, gate, box or arrow")
		leaders = "they"
	}
	if counts == nil {
		return ""
	}
	use := ", which the survey and the sure pilots take for walls"
	if m.HasPortals {
		use = ": the cycle may run through two-way portals between rooms, and takes any others for walls"
	}
	text := strings.Join(counts, " and ") + use
	if m.Beyond > 0 {
		text += fmt.Sprintf("; only %s lead to %d more cells, where --as-drawn lets apples fall", leaders, m.Beyond)
	}
	return text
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
func cells(bare int) string { return strings.ReplaceAll(readable.Count(bare, "bare cell"), ",", "") }

// terms says what the survey changes about the game.
func (l Level) terms() string {
	doubt, bare := l.Doubt(), len(l.Played.Bare)
	switch {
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
	wrapped := course.Measures()
	return fmt.Sprintf("try --wrap: it gives a floor of %d and a cycle of %d", wrapped.Floor, wrapped.Length)
}
