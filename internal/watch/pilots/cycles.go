package pilots

import (
	"sync"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
)

// maxHeldCells is the largest board on which the planner's cycle is worked out for every frame.
const maxHeldCells = 128 * 128

// A wayOut gives the direction in which a cycle leaves a cell, or false for a cell that is not on it.
type wayOut = func(game.Cell) (game.Direction, bool)

// Cycles tells which cycle a pilot is on from a position alone, as the pilot itself is ahead of the viewer.
// For the planner, the body and the path ahead set their switches. The rest are turned on in reading
// order wherever they join two trees of blocks. This is Kruskal's algorithm with fixed weights, so
// changing one switch changes at most one other, and the picture is steady.
type Cycles struct {
	fixed   wayOut
	planner func() *autopilot.Planner // made on first use, for its lanes; it never steers

	last   wayOut // that For has found
	lastAt int
}

// NewCycles returns the cycles of a game, and keeps start. It may take as long as seating the cycle pilot.
func NewCycles(level survey.Level, start *game.Board) *Cycles {
	c := &Cycles{fixed: fixedCycle(level, start)}
	rows, cols := start.Size()
	if rows*cols <= maxHeldCells && !start.Rules().RisingWalls {
		c.planner = sync.OnceValue(func() *autopilot.Planner { return PlannerFor(opening(level, start), level) })
	}
	return c
}

// Held returns the cycle that the planner holds at a position, with path the
// cells that it enters next. That is nil while the body lies on none, and on a
// board of more than 128x128 cells. The first call lays out the lanes.
func (c *Cycles) Held(b *game.Board, path []game.Cell) func(game.Cell) (game.Direction, bool) {
	if c.planner == nil {
		return nil
	}
	return c.planner().CycleAt(b, path)
}

// For returns the cycle to show for a pilot, or nil. With no name, as in a
// replay, it is whichever the body and the path lie along.
func (c *Cycles) For(pilot Name, b *game.Board, path []game.Cell) func(game.Cell) (game.Direction, bool) {
	switch pilot {
	case Cycle, Shortcut:
		return c.fixed
	case Planner:
		return c.orLast(c.Held(b, path), b)
	case "":
		return c.orLast(c.guess(b, path), b)
	}
	return nil
}

// orLast bridges the moves in which the planner cuts across, and is on no cycle. The picture would blink otherwise.
func (c *Cycles) orLast(cycle wayOut, b *game.Board) wayOut {
	if cycle != nil {
		c.last, c.lastAt = cycle, b.Second()
	}
	rows, cols := b.Size()
	if b.Second() < c.lastAt || b.Second() > c.lastAt+rows*cols {
		return nil
	}
	return c.last
}

func (c *Cycles) guess(b *game.Board, path []game.Cell) wayOut {
	// Only so much of a huge snake can be looked at in every frame.
	var trail []game.Cell
	for i := min(b.Length(), maxHeldCells) - 1; i >= 0; i-- {
		trail = append(trail, b.Segment(i))
	}
	trail = append(trail, path...)
	if liesAlong(b, trail, c.fixed) {
		return c.fixed
	}
	held := c.Held(b, path)
	if liesAlong(b, trail, held) {
		return held
	}
	return nil
}

// liesAlong reports whether some cells follow a cycle, with twins in place of any corners.
func liesAlong(b *game.Board, trail []game.Cell, cycle wayOut) bool {
	if cycle == nil {
		return false
	}
	isOnCycle := func(c game.Cell) bool {
		_, ok := cycle(c)
		return ok
	}
	after := func(c game.Cell) game.Cell {
		d, _ := cycle(c)
		return b.Beside(c, d)
	}
	if len(trail) > 1 && !isOnCycle(trail[0]) {
		trail = trail[1:] // the tail may be on a twin
	}
	at := trail[0]
	if !isOnCycle(at) {
		return false
	}
	for _, c := range trail[1:] {
		at = after(at)
		if c != at && (isOnCycle(c) || b.Distance(c, after(at)) != 1) {
			return false
		}
	}
	return true
}

func fixedCycle(level survey.Level, start *game.Board) wayOut {
	rows, cols := start.Size()
	isOpen := level.Cycle == nil && level.Course == nil && level.Played.IsOpen() && !start.Rules().RisingWalls
	reachesGoal := start.Goal() <= rows*cols-rows*cols%2 || start.Rules().TailChase
	if isOpen && reachesGoal && level.Played.Length <= 1 {
		cycle, _ := autopilot.ConstructedCycle(rows, cols) // a board one cell wide has none
		return cycle
	}
	// Only the pilot knows which cycle suits a longer snake, or that none will do.
	pilot, err := cycleFor(opening(level, start), level)
	if err != nil {
		return nil
	}
	return pilot.Direction
}

// opening returns the position from which pilots choose their cycles: b itself, if no move has been made.
func opening(level survey.Level, b *game.Board) *game.Board {
	if b.Second() == 0 {
		return b
	}
	g, err := game.New(level.Played, 0)
	if err != nil {
		return b
	}
	return &g.Board
}
