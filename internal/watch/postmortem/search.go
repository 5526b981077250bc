package postmortem

import (
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
)

// An effort bounds the search for the last sure position.
// It is counts and not a time, so that a seed always gets the same post-mortem.
type effort struct {
	lastPositions int // that are all tried
	glanceSteps   int
	trySteps      int
}

// What work costs, in steps of the planner's search.
const (
	stepsToTryACell = 35
	movesInAStep    = 16 // of replaying
)

func effortFor(cells int) effort {
	const leastTries = 4
	return effort{
		lastPositions: min(max(100_000/cells, 2), 300),
		glanceSteps:   15_000_000,
		trySteps:      max(8_000_000, leastTries*stepsToTryACell*cells),
	}
}

const noSecond = -1

// A sureSearch looks for the last position from which the planner is sure to win.
// A snake gets out of danger as well as into it, so halving alone would miss that.
type sureSearch struct {
	tape     *timeline.Playhead
	level    survey.Level
	lastMeal int
	goesOn   func() bool
}

// find returns the last second up to end that it proves sure, or noSecond, and whether it tried every later one.
func (s sureSearch) find(end int, e effort) (sure int, isExact bool) {
	for range e.lastPositions {
		if end == noSecond || !s.goesOn() {
			return noSecond, end == noSecond
		}
		if s.isSure(end) {
			return end, true
		}
		end--
	}
	sure = s.findByGlances(end, e.glanceSteps)
	tries := s.newSieve(s.try, sure, end, e.trySteps)
	isExact = tries.run()
	return tries.latest, isExact
}

// findByGlances covers far more positions than tries could. A glance is only a hint, so a try has the last word.
func (s sureSearch) findByGlances(end, steps int) int {
	if !s.goesOn() {
		return noSecond
	}
	s.tape.SeekNow(0)
	start := s.tape.Board()
	lookout := pilots.PlannerFor(start, s.level).Lookout(start)
	glances := s.newSieve(lookout.Glance, noSecond, end, steps)
	glances.run()
	for _, second := range slices.Backward(glances.passed) {
		if s.goesOn() && s.isSure(second) {
			return second
		}
	}
	return noSecond
}

func (s sureSearch) isSure(second int) bool {
	s.tape.SeekNow(second)
	isSure, _ := s.try(s.tape.Board())
	return isSure
}

func (s sureSearch) try(b *game.Board) (isSure bool, steps int) {
	rows, cols := b.Size()
	return pilots.PlannerFor(b, s.level).Guaranteed(), stepsToTryACell * rows * cols
}
