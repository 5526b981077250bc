package play

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// longestPath bounds the cells of a path to the apple that are shown.
const longestPath = 2000

// An Overlay works out a pilot's plans from the playhead, as the pilot itself is somewhere ahead, or long gone.
type Overlay struct {
	playhead *timeline.Playhead
	level    survey.Level
	cycles   *background.Task[*pilots.Cycles] // nil until a cycle is wanted
}

// NewOverlay returns one that does no work until it is asked for a cycle. A replay has a zero level.
func NewOverlay(p *timeline.Playhead, level survey.Level) *Overlay {
	return &Overlay{playhead: p, level: level}
}

// Path returns the cells that the snake enters next, as far as the apple.
func (o *Overlay) Path() []game.Cell { return o.playhead.PathToApple(longestPath) }

// Cycle returns the one that a pilot holds at the playhead, or nil. A replay has no name for its pilot.
func (o *Overlay) Cycle(pilot pilots.Name) func(game.Cell) (game.Direction, bool) {
	cycles, _ := o.survey().Wait(0)
	if cycles == nil {
		return nil
	}
	return cycles.For(pilot, o.playhead.Board(), o.Path())
}

// Await returns once Cycle is ready, which may take seconds.
func (o *Overlay) Await() { o.survey().Result() }

// IsBusy reports whether a cycle has been asked for, and is not yet ready.
func (o *Overlay) IsBusy() bool {
	if o.cycles == nil {
		return false
	}
	_, isDone := o.cycles.Wait(0)
	return !isDone
}

func (o *Overlay) survey() *background.Task[*pilots.Cycles] {
	if o.cycles != nil {
		return o.cycles
	}
	surveyed, level, seed := o.level, o.playhead.Level(), o.playhead.Seed()
	hasCycle := !level.Judged && !level.Puzzle && o.playhead.Seats() == 1
	o.cycles = background.Start(func(func(float64) bool) *pilots.Cycles {
		start, err := game.New(level, seed)
		if err == nil && surveyed.Played.Rows == 0 {
			surveyed, err = survey.PrepareAsPlayed(levels.Entry{Level: level}, nil) // a replay has had no survey
		}
		if err != nil || !hasCycle {
			return nil
		}
		surveyed.Seed = seed
		return pilots.NewCycles(surveyed, &start.Board)
	})
	return o.cycles
}
