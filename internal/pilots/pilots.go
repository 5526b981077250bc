// Package pilots puts an autopilot, chosen by name, in charge of a board.
package pilots

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/levels"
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

// Take seats a pilot. If grid is not nil, it is the cycle to follow.
func Take(name Name, b *game.Board, grid []string) (Seat, error) {
	if name == Planner {
		return Seat{Pilot: autopilot.NewPlanner(b), Name: Planner}, nil
	}
	cycle, err := newCycle(b, grid)
	if err == nil {
		return Seat{Pilot: cycle, Name: Cycle}, nil
	}
	// On a board one cell wide, the planner could only drive into the far wall.
	if rows, cols := b.Size(); name == Cycle || min(rows, cols) == 1 {
		return Seat{}, err
	}
	return Seat{Pilot: autopilot.NewPlanner(b), Name: Planner, Note: fmt.Sprintf("%v, so the planner steers", err)}, nil
}

func newCycle(b *game.Board, grid []string) (*autopilot.Cycle, error) {
	if grid != nil {
		return autopilot.FollowCycle(b, grid)
	}
	return autopilot.NewCycle(b)
}

// Start sets up a game of an entry with a pilot in charge.
func Start(entry levels.Entry, seed uint64, name Name) (*session.Session, Seat, error) {
	s, err := session.New(entry.Level, seed)
	if err != nil {
		return nil, Seat{}, err
	}
	seat, err := Take(name, s.Board(), entry.Cycle)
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
