// Package pilots seats whoever steers a snake, by name: an autopilot, a duel's rival or an outside program.
package pilots

import (
	"slices"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play/rivals"
	"github.com/snake/snake/internal/store"
)

// A Name is what a pilot is called on the command line.
type Name string

// The pilots that the program itself asks for.
const (
	Default  Name = "" // the solver for a puzzle; else the cycle if it fits, and otherwise the planner
	Greedy   Name = "greedy"
	Cycle    Name = "cycle"
	Shortcut Name = "shortcut"
	Planner  Name = "planner"
	Solver   Name = "solver"

	UsualRival = Name(rivals.Usual)

	// These two are in no table.
	Program Name = "program"
	Person  Name = store.Human // at the keyboard, in a duel
)

// A Pilot is an autopilot that knows whether it will win.
type Pilot interface {
	game.Pilot
	Guaranteed() bool
}

// A Kind is a row of the table of pilots, from which flags, completion and menus follow.
type Kind struct {
	Name  Name
	About string
	Quick bool // no move takes it longer than reading the time would
	new   func(*game.Board, survey.Level) (Pilot, error)
}

// All is the table of pilots.
var All = []Kind{
	{Name: Greedy, About: "takes the shortest way to an apple, and dies", new: newGreedy},
	{Name: Cycle, About: "follows one longest cycle", Quick: true, new: newCycle},
	{Name: Shortcut, About: "skips ahead along the cycle, at a small risk", Quick: true, new: newShortcut},
	{Name: Planner, About: "plans a short, safe path to each apple", new: newPlanner},
}

// Named is every pilot that can be asked for by name: those that take any level, and the one for puzzles.
var Named = append(slices.Clip(All), Kind{Name: Solver, About: "plays a puzzle's shortest win", Quick: true, new: newSolver})

// KindOf returns the row of a pilot or a rival, which must be in its table.
func KindOf(name Name) Kind {
	kinds := slices.Concat(Named, Rivals)
	return kinds[slices.IndexFunc(kinds, func(k Kind) bool { return k.Name == name })]
}

// Racers returns the pilots of a race for which none are named.
func Racers() []Choice { return []Choice{{Name: Cycle}, {Name: Planner}} }

// After returns the pilot to show next: the two that are sure come first, as they make the point.
func After(name Name) Name {
	order := []Name{Cycle, Planner}
	for _, kind := range slices.Backward(All) {
		if !slices.Contains(order, kind.Name) {
			order = append(order, kind.Name)
		}
	}
	return order[(slices.Index(order, name)+1)%len(order)]
}

func newPlanner(b *game.Board, level survey.Level) (Pilot, error) { return PlannerFor(b, level), nil }

// PlannerFor returns the planner for a position, which takes any.
func PlannerFor(b *game.Board, level survey.Level) *autopilot.Planner {
	if level.Course != nil {
		return level.Course.NewPlanner(b)
	}
	return autopilot.NewPlanner(b)
}

func newSolver(b *game.Board, _ survey.Level) (Pilot, error) { return autopilot.NewSolver(b) }

func newCycle(b *game.Board, level survey.Level) (Pilot, error) { return cycleFor(b, level) }

// newShortcut starts from the cycle pilot, so that both keep to one cycle and take the same games.
func newShortcut(b *game.Board, level survey.Level) (Pilot, error) {
	cycle, err := cycleFor(b, level)
	if err != nil {
		return nil, err
	}
	return autopilot.NewShortcut(cycle), nil
}

func cycleFor(b *game.Board, level survey.Level) (*autopilot.Cycle, error) {
	switch {
	case level.Cycle != nil:
		return autopilot.FollowCycle(b, level.Cycle)
	case level.Course != nil && b.Mosaic() != nil:
		return level.Course.NewRandomCycle(b, level.Seed)
	case level.Course != nil:
		return level.Course.NewCycle(b)
	}
	return autopilot.NewCycle(b)
}

// Promise puts into words whether a pilot is sure to win.
func Promise(guaranteed bool) string {
	if guaranteed {
		return "guaranteed"
	}
	return "best effort"
}
