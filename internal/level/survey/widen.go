package survey

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Widen returns an entry with every cell made 2x2, and without the moves that fitted the narrow board.
func Widen(entry levels.Entry) (levels.Entry, error) {
	wide, err := autopilot.Widen(entry.Level)
	if err != nil {
		return entry, err
	}
	entry.Level = wide
	entry.Script = nil
	entry.Answers = nil
	entry.Recording = nil
	entry.Cycle = nil
	return entry, nil
}

// NeedsWidening reports whether an entry is a picture or a bare grid whose cycle
// covers under half of its floor, and that is small enough to be widened. Progress may be nil.
func NeedsWidening(entry levels.Entry, progress Progress) bool {
	// A glance settles most levels, and is all that a large one gets.
	const glance, largeFloor = 1.0 / 16, 20_000
	if entry.Format.IsNamed() || !autopilot.CanWiden(entry.Level) {
		return false
	}
	m := measure(entry.Level, glance, progress)
	mayReachHalf := 2*m.Bound >= m.Floor
	if isUnderHalf(m) && mayReachHalf && m.Floor < largeFloor {
		m = measure(entry.Level, 1, progress)
	}
	return isUnderHalf(m)
}

func isUnderHalf(m autopilot.Measures) bool { return 2*m.Length < m.Floor }

// measure spends a share of a survey's effort. That is a count of steps, so the result is the same everywhere.
func measure(level game.Level, effort float64, progress Progress) autopilot.Measures {
	course, err := autopilot.Survey(level, func(share float64) bool {
		return share <= effort && (progress == nil || progress(share))
	})
	if err != nil {
		return autopilot.Measures{} // the fault is told when the level is made ready
	}
	return course.Measures()
}

// widenAdvice says if a game would widen the level, and else suggests that if a quarter of the floor is left out.
func widenAdvice(entry levels.Entry, m autopilot.Measures, progress Progress) string {
	switch {
	case NeedsWidening(entry, progress):
		return fmt.Sprintf("but unless given --widen=false, a game widens it to a full cycle of %d", 4*m.Floor)
	case 4*m.Length > 3*m.Floor, !autopilot.CanWiden(entry.Level), entry.Recording != nil:
		return ""
	}
	return fmt.Sprintf("try --widen: it gives a floor of %d with a full cycle", 4*m.Floor)
}
