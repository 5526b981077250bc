// Package pilots puts an autopilot, chosen by name, in charge of a board.
package pilots

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/bots"
)

// A Name is what a pilot is called on the command line.
type Name string

// The pilots that the program itself asks for.
const (
	Default  Name = "" // the cycle if it fits, and otherwise the planner
	Greedy   Name = "greedy"
	Cycle    Name = "cycle"
	Shortcut Name = "shortcut"
	Planner  Name = "planner"
	Program  Name = "program" // not in the table, as it needs a command
)

// A Choice is a pilot from the table, or else an outside program.
type Choice struct {
	Name    Name
	Program program.Command
	Tap     bots.Tap // on the program
}

// Title returns what the pilot in a seat is called beside others, where two programs must be told apart.
func (c Choice) Title(seated Name) string { return cmp.Or(c.Tap.Seat, string(seated)) }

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

// KindOf returns the row of a pilot, which must be in the table.
func KindOf(name Name) Kind {
	return All[slices.IndexFunc(All, func(k Kind) bool { return k.Name == name })]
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

// A Seat is a pilot at work.
type Seat struct {
	Kind
	Pilot Pilot
	Note  string // why this is not the default pilot, if that gave way
}

// Take seats a pilot in a game of a level. It must be given to [End] afterwards.
func Take(ctx context.Context, choice Choice, b *game.Board, level survey.Level) (Seat, error) {
	switch {
	case choice.Program != nil:
		pilot, err := bots.Start(ctx, choice.Program, choice.Tap)
		return Seat{Kind: Kind{Name: Program}, Pilot: pilot}, err
	case choice.Name == Default:
		return takeDefault(b, level)
	}
	seat, err := take(choice.Name, b, level)
	if err != nil {
		return seat, fmt.Errorf("%w; the planner can try this game", err)
	}
	return seat, nil
}

func take(name Name, b *game.Board, level survey.Level) (Seat, error) {
	kind := KindOf(name)
	pilot, err := kind.new(b, level)
	if err != nil {
		return Seat{Kind: kind}, err
	}
	return Seat{Kind: kind, Pilot: pilot}, nil
}

func takeDefault(b *game.Board, level survey.Level) (Seat, error) {
	seat, refusal := take(Cycle, b, level)
	rows, cols := b.Size()
	// With no way to turn round, the planner could only drive into the far wall.
	if refusal == nil || min(rows, cols) == 1 && level.Played.Goal == 0 {
		return seat, refusal
	}
	seat, err := take(Planner, b, level)
	seat.Note = fmt.Sprintf("%v, so the planner steers", refusal)
	return seat, err
}

func newPlanner(b *game.Board, level survey.Level) (Pilot, error) { return PlannerFor(b, level), nil }

// PlannerFor returns the planner for a position, which takes any.
func PlannerFor(b *game.Board, level survey.Level) *autopilot.Planner {
	if level.Course != nil {
		return level.Course.NewPlanner(b)
	}
	return autopilot.NewPlanner(b)
}

func newCycle(b *game.Board, level survey.Level) (Pilot, error) { return cycleFor(b, level) }

func cycleFor(b *game.Board, level survey.Level) (*autopilot.Cycle, error) {
	switch {
	case level.Cycle != nil:
		return autopilot.FollowCycle(b, level.Cycle)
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

// GaveUp says why a game ends when its pilot has no move to offer.
func (s Seat) GaveUp(b *game.Board) string {
	if s.Name == Program {
		const hungry = "The pilot was stopped: it went more than %s moves without an apple."
		return fmt.Sprintf(hungry, readable.Number(bots.MostHungryMoves(b)))
	}
	for apple := range b.Apples() {
		return fmt.Sprintf("The pilot stopped: it sees no way to the apple at %v and out again.", apple)
	}
	return "The pilot stopped: no apple is left."
}

// ProcessorTime returns what a pilot has used outside this process. It must have been given to [End].
func ProcessorTime(pilot game.Pilot) time.Duration {
	if bot, isBot := pilot.(*bots.Bot); isBot {
		return bot.ProcessorTime()
	}
	return 0
}

// End ends a pilot that is a program. It takes any other too.
func End(pilot game.Pilot) error {
	if bot, _ := pilot.(*bots.Bot); bot != nil {
		return bot.End()
	}
	return nil
}
