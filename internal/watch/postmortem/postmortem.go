// Package postmortem finds where a lost game went wrong: the last move from which the planner was sure to win.
package postmortem

import (
	"sort"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// Of looks back over a game for one that was lost. It may take seconds, and stops early once goesOn says no.
func Of(recording levels.Recording, level survey.Level, goesOn func() bool) (endings.PostMortem, error) {
	cells := recording.Level.Rows * recording.Level.Cols
	return within(recording, level, effortFor(cells), goesOn)
}

// within is Of, with no more than an effort.
func within(r levels.Recording, level survey.Level, e effort, goesOn func() bool) (endings.PostMortem, error) {
	tape, err := timeline.Open(r, nil)
	if err != nil {
		return endings.PostMortem{}, err
	}
	m := endings.PostMortem{Open: []string{}}
	meal := lastMeal(tape)
	tape.SeekNow(timeline.End)
	// One lap of the board is enough to reach any apple.
	if tape.Second()-meal > r.Level.Rows*r.Level.Cols {
		m.StalledFrom = meal + 1
	}
	if tape.IsOver() {
		m.FatalMove = tape.Second()
		m.FatalWay = tape.Board().Heading().String()
		tape.SeekNow(m.FatalMove - 1)
		m.Open = openWays(tape.Board(), m.FatalWay)
	}
	search := sureSearch{tape: tape, level: level, lastMeal: meal, goesOn: goesOn}
	sure, isExact := search.find(tape.Second(), e)
	m.IsExact = isExact
	if sure != noSecond {
		m.LastSure = &sure
		tape.SeekNow(sure)
		m.IsSureAtEnd = tape.IsAtEnd()
		m.PlannerWay, m.PilotWay = partingWays(tape, pilots.PlannerFor(tape.Board(), level))
	}
	return m, nil
}

// lastMeal returns the move by which the snake reached its last length, or 0 if it never ate.
func lastMeal(tape *timeline.Playhead) int {
	tape.SeekNow(timeline.End)
	length := tape.Board().Length()
	return sort.Search(tape.Second(), func(second int) bool {
		tape.SeekNow(second)
		return tape.Board().Length() >= length
	})
}

// openWays returns those that do not crash at once, but for the one that was taken.
func openWays(b *game.Board, taken string) []string {
	open := []string{}
	for d := range game.Direction(4) {
		if b.Steered(d) == d && !b.IsFatal(d) && d.String() != taken {
			open = append(open, d.String())
		}
	}
	return open
}

// partingWays returns the planner's next move and the tape's, or nothing unless they differ.
func partingWays(tape *timeline.Playhead, planner game.Pilot) (plannerWay, pilotWay string) {
	way, hasWay := planner.Steer(tape.Board())
	if !hasWay || tape.IsAtEnd() {
		return "", ""
	}
	way = tape.Board().Steered(way)
	tape.Advance(1)
	if tape.Board().Heading() == way {
		return "", ""
	}
	return way.String(), tape.Board().Heading().String()
}
