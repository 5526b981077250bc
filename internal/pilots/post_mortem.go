package pilots

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/story"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// The effort of a post-mortem is a count and not a time, so that a seed always gets the same one.
const (
	postMortemCells = 100_000 // in all the positions that are tried one by one
	mostTries       = 300
	leastTries      = 2
)

// PostMortem looks back over a game for one that was lost. It may take seconds, and stops early once goesOn says no.
func PostMortem(recording levels.Recording, level catalog.Level, goesOn func() bool) (story.PostMortem, error) {
	cells := recording.Level.Rows * recording.Level.Cols
	tries := min(max(postMortemCells/cells, leastTries), mostTries)
	return postMortem(recording, level, tries, goesOn)
}

func postMortem(r levels.Recording, level catalog.Level, tries int, goesOn func() bool) (story.PostMortem, error) {
	tape, err := timeline.Open(r, nil)
	if err != nil {
		return story.PostMortem{}, err
	}
	m := story.PostMortem{Open: []string{}, IsExact: true}
	tape.SeekNow(timeline.End)
	if tape.IsOver() {
		m.FatalMove = tape.Second()
		m.FatalWay = tape.Board().Heading().String()
		tape.SeekNow(m.FatalMove - 1)
		m.Open = openWays(tape.Board(), m.FatalWay)
	}
	// A snake can get out of danger as well as into it, so halving would miss the last sure position.
	stride := 1
	for second := tape.Second(); goesOn(); second = max(second-stride, 0) {
		m.IsExact = stride == 1
		tape.SeekNow(second)
		planner := plannerFor(tape.Board(), level)
		if planner.Guaranteed() {
			m.LastSure = &second
			m.PlannerWay, m.PilotWay = partingWays(tape, planner)
			break
		}
		if second == 0 {
			break
		}
		tries--
		if tries <= 0 {
			stride *= 4
		}
	}
	return m, nil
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
