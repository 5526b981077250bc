package autopilot

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/careful"
	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/game"
)

// A Planner is a pilot that plans a path to each apple. It takes any level,
// and a snake in any position.
//
// It cannot lose once the body lies on a cycle that reaches every apple, or has
// a sure way onto one, as a new snake has on any level from [Course.Winnable]
// that has a cycle. Until then it plays carefully, and stops if it can make no progress.
type Planner struct {
	course   *Course
	winnable bool // the course's cycle reaches the goal and every apple
	detours  bool // but some apples only by leaving it

	lanes   *lanes.Driver // cut from the course; nil if that has no cycle
	stopgap *lanes.Driver // cut from a cycle along a body that the others do not fit, or nil
	careful *careful.Driver
	reserve []floor.Node // sure moves that end with the body on the lanes
	retryAt int          // the second at which to look for a sure way again

	path       []floor.Node // still to be entered
	guaranteed bool
	wasSplit   bool // by a portal, so that the lanes have lost track of the body
	expected   position
}

// NewPlanner returns a planner that takes over the snake on the board. It
// surveys the floor first, which [Course.NewPlanner] has no need to.
func NewPlanner(b *game.Board) *Planner {
	if b.Rules().RisingWalls {
		// No cycle lasts, so there is only careful play.
		return (&Course{floor: floor.Of(b)}).NewPlanner(b)
	}
	return survey(b).NewPlanner(b)
}

// NewPlanner returns a planner for a game of the course's level.
func (c *Course) NewPlanner(b *game.Board) *Planner {
	if !c.floor.Matches(b) || b.Rules().RisingWalls && c.track != nil {
		return NewPlanner(b)
	}
	p := &Planner{course: c}
	if c.track != nil {
		p.lanes = lanes.New(b, c.track, c.pattern, &lanes.Fitted)
	}
	p.takeOver(b)
	return p
}

// Guaranteed reports whether the planner is sure to win from here.
func (p *Planner) Guaranteed() bool { return p.guaranteed }

// Path returns the cells that the planner means to enter next.
func (p *Planner) Path() []game.Cell { return p.course.floor.Cells(p.path) }

// CycleAt returns the way out of each cell on a cycle of the planner's lanes
// that the body lies along, or nil if there is none. The cycle also follows as
// much of the path ahead as it can. The board may be any position of the
// planner's level: the answer does not depend on what the planner has seen.
//
// Where the body has taken a twin, so does the cycle, until only the tail is left there.
func (p *Planner) CycleAt(b *game.Board, path []game.Cell) func(game.Cell) (game.Direction, bool) {
	if p.lanes == nil {
		return nil
	}
	return p.lanes.CycleAt(b, path)
}

// Steer implements [game.Pilot].
func (p *Planner) Steer(b *game.Board) (game.Direction, bool) {
	if !p.expected.is(b) || p.wasSplit || b.Rules().RisingWalls && len(p.path) == 0 && !p.course.floor.Matches(b) {
		p.takeOver(b)
	}
	for _, d := range p.drivers() {
		d.Watch(b)
	}
	if len(p.path) == 0 {
		p.plan(b)
	}
	if len(p.path) == 0 {
		return 0, false
	}
	f, next := p.course.floor, p.path[0]
	p.path = p.path[1:]
	p.expected.move(b, f.Cell(next))
	d, _ := f.Way(f.Node(b.Head()), next)
	return steerToward(b, d), true
}

func (p *Planner) drivers() []*lanes.Driver {
	return slices.DeleteFunc([]*lanes.Driver{p.lanes, p.stopgap}, func(d *lanes.Driver) bool { return d == nil })
}

// takeOver starts from a position that the planner's own moves did not lead
// to. That may be a copy of its game, so it keeps whatever plans still hold.
func (p *Planner) takeOver(b *game.Board) {
	c := p.course
	if !c.floor.Matches(b) || b.Rules().RisingWalls && c.track != nil {
		*p = *NewPlanner(b)
		return
	}
	path, reserve := p.path, slices.Concat(p.path, p.reserve)
	sameHead := p.expected.head == b.Head() && !p.wasSplit // a move made for a split body is no plan
	*p = Planner{course: c, lanes: p.lanes, stopgap: p.stopgap, winnable: c.wins(b, c.track), expected: positionOf(b)}
	p.detours = p.winnable && c.track.Missed(b) != nil
	if p.stopgap != nil && !c.wins(b, p.stopgap.Track()) {
		p.stopgap = nil
	}
	for _, d := range p.drivers() {
		if d.TakeOver(b); sameHead && len(path) > 0 && (p.winnable || d == p.stopgap) && d.Admits(b, path) {
			p.path, p.guaranteed = path, true
		}
	}
	if p.path == nil && sameHead && p.winnable && len(reserve) > 0 {
		p.reserve = c.track.Prove(b, reserve)
	}
	if p.path == nil {
		p.plan(b)
	}
}

func (p *Planner) plan(b *game.Board) {
	p.path = nil
	if b.Outcome() != game.Playing || !hasApple(b) {
		p.guaranteed = b.Outcome() == game.Won
		return
	}
	if p.course.floor.IsSplit(b) {
		p.path, p.guaranteed = p.drawThrough(b), false
		p.wasSplit = true
		return
	}
	if p.path = p.surePath(b); p.path != nil {
		p.guaranteed = true
		return
	}
	p.guaranteed = false
	if p.lanes != nil && !p.winnable {
		p.path = p.lanes.Plan(b)
	}
	if p.path == nil {
		p.path = p.scout().Plan(b)
	}
}

// scout is made only when it is needed, as most games never leave the lanes.
func (p *Planner) scout() *careful.Driver {
	if p.careful == nil {
		p.careful = careful.New(p.course.floor)
	}
	return p.careful
}

func hasApple(b *game.Board) bool {
	for range b.Apples() {
		return true
	}
	return false
}
