package autopilot

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/autopilot/internal/maze"
	"github.com/snake/snake/game"
)

// A Planner is a pilot that plans a path to each apple. It takes any level,
// and a snake in any position.
//
// It cannot lose once the body lies on a cycle through the whole floor, as a
// new snake does on every open board and on any level built of 2x2 blocks.
// Until then it plays carefully, and stops if it can make no progress.
type Planner struct {
	lanes *lanes.Driver // nil if lanes do not fit the level
	maze  *maze.Driver  // nil until the lanes have no move to offer

	path       []game.Cell // the cells still to enter
	guaranteed bool

	// Where the last move should have led, to notice if someone else has steered.
	head   game.Cell
	second int
}

// NewPlanner returns a planner that takes over the snake on the board.
func NewPlanner(b *game.Board) *Planner {
	p := &Planner{lanes: lanes.New(b, nil), head: b.Head(), second: b.Second()}
	p.plan(b)
	return p
}

// Guaranteed reports whether the planner is sure to win from here.
func (p *Planner) Guaranteed() bool { return p.guaranteed }

// Path returns the cells that the planner means to enter next.
func (p *Planner) Path() []game.Cell { return slices.Clone(p.path) }

// Steer implements [game.Pilot].
func (p *Planner) Steer(b *game.Board) (game.Direction, bool) {
	if b.Second() != p.second || b.Head() != p.head {
		*p = *NewPlanner(b)
	}
	if p.lanes != nil {
		p.lanes.Watch(b)
	}
	if len(p.path) == 0 {
		p.plan(b)
	}
	if len(p.path) == 0 {
		return 0, false
	}
	p.head, p.path = p.path[0], p.path[1:]
	p.second++
	// On a wrapping board two cells wide, two directions lead to the same cell.
	d := b.Heading()
	for _, turn := range [...]game.Direction{d, d.TurnLeft(), d.TurnRight()} {
		if b.Neighbor(b.Head(), turn) == p.head {
			return turn, true
		}
	}
	return d.Opposite(), true
}

func (p *Planner) plan(b *game.Board) {
	p.path, p.guaranteed = nil, false
	if b.Outcome() != game.Playing || !hasApple(b) {
		return
	}
	if p.lanes != nil {
		if p.path = p.lanes.Plan(b); p.path != nil {
			p.maze, p.guaranteed = nil, b.Goal() > 0 && b.Goal() <= p.lanes.Reach(b.Rules())
			return
		}
	}
	if p.maze == nil {
		p.maze = maze.New(b)
	}
	p.path = p.maze.Plan(b)
	p.guaranteed = b.Goal() > 0 && p.maze.OnTour()
}

func hasApple(b *game.Board) bool {
	for range b.Apples() {
		return true
	}
	return false
}
