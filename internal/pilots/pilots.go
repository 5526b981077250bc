// Package pilots puts an autopilot, chosen by name, in charge of a board.
package pilots

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/survey"
)

// A Name is what a pilot is called on the command line.
type Name string

// The pilots.
const (
	Default Name = "" // the cycle if it fits, and otherwise the planner
	Cycle   Name = "cycle"
	Planner Name = "planner"
)

// Names lists the pilots that can be asked for.
var Names = []Name{Cycle, Planner}

// A Pilot is an autopilot that knows whether it will win.
type Pilot interface {
	game.Pilot
	Guaranteed() bool
}

// A Seat is a pilot at work.
type Seat struct {
	Pilot Pilot
	Name  Name
	Note  string // why this is not the default pilot, if that gave way
}

// Take seats a pilot in a game of a level.
func Take(name Name, b *game.Board, level survey.Level) (Seat, error) {
	if name == Planner {
		return Seat{Pilot: newPlanner(b, level), Name: Planner}, nil
	}
	cycle, err := newCycle(b, level)
	if err == nil {
		return Seat{Pilot: cycle, Name: Cycle}, nil
	}
	// On a board one cell wide, the planner could only drive into the far wall.
	if rows, cols := b.Size(); name == Cycle || min(rows, cols) == 1 {
		return Seat{}, err
	}
	return Seat{Pilot: newPlanner(b, level), Name: Planner, Note: fmt.Sprintf("%v, so the planner steers", err)}, nil
}

func newPlanner(b *game.Board, level survey.Level) *autopilot.Planner {
	if level.Course != nil {
		return level.Course.NewPlanner(b)
	}
	return autopilot.NewPlanner(b)
}

func newCycle(b *game.Board, level survey.Level) (*autopilot.Cycle, error) {
	switch {
	case level.Cycle != nil:
		return autopilot.FollowCycle(b, level.Cycle)
	case level.Course != nil:
		return level.Course.NewCycle(b)
	}
	return autopilot.NewCycle(b)
}

// Start sets up a game of a level with a pilot in charge.
func Start(level survey.Level, seed uint64, name Name) (*session.Session, Seat, error) {
	s, err := session.New(level.Played, seed)
	if err != nil {
		return nil, Seat{}, err
	}
	seat, err := Take(name, s.Board(), level)
	return s, seat, err
}

// Promise puts into words whether a pilot is sure to win.
func Promise(guaranteed bool) string {
	if guaranteed {
		return "guaranteed"
	}
	return "best effort"
}

// GaveUp says why a game ends when its pilot has no move to offer.
const GaveUp = "The pilot stopped: it sees no safe way to another apple."
