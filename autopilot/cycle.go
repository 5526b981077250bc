package autopilot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// A Cycle is a pilot that follows one longest cycle of an open board.
type Cycle struct {
	rows, cols int
	grid       []string // nil for the constructed cycle
	judged     bool

	// With both sides odd one cell is left out. It can stand in for a twin:
	// both lead from the fork to the same cell. Without a twin, fork is zero.
	leftOut, fork   game.Cell
	detour, wayBack game.Direction
}

// NewCycle returns a pilot for the cycle that [WriteCycle] prints. It fails if
// that does not fit the board: a side of 1, walls, or a body that is off it.
func NewCycle(b *game.Board) (*Cycle, error) {
	c := &Cycle{}
	c.rows, c.cols = b.Size()
	if c.rows*c.cols%2 == 1 {
		c.leftOut = game.Cell{Row: 1, Col: c.cols}
	}
	return c.fit(b)
}

// FollowCycle returns a pilot for another longest cycle, given as the rows of
// a grid like the one that [WriteCycle] prints.
func FollowCycle(b *game.Board, grid []string) (*Cycle, error) {
	c := &Cycle{grid: slices.Clone(grid)}
	c.rows, c.cols = b.Size()
	if len(grid) != c.rows {
		return nil, fmt.Errorf("the grid has %d rows, and the board %d", len(grid), c.rows)
	}
	for i, line := range grid {
		if len(line) != c.cols || strings.Trim(line, letters+string(offCycle)) != "" {
			return nil, fmt.Errorf("row %d of the grid is not %d of U, D, L, R and dots", i+1, c.cols)
		}
		if col := strings.IndexByte(line, offCycle); col >= 0 {
			c.leftOut = game.Cell{Row: i + 1, Col: col + 1}
		}
	}
	return c.fit(b)
}

func (c *Cycle) fit(b *game.Board) (*Cycle, error) {
	if err := checkSides(c.rows, c.cols); err != nil {
		return nil, err
	}
	c.judged = b.Goal() == 0
	length := c.rows*c.cols - c.rows*c.cols%2
	if err := c.checkLoop(b, length); err != nil {
		return nil, err
	}
	if c.leftOut != (game.Cell{}) {
		if b.At(c.leftOut) == game.Wall {
			return nil, errWalls
		}
		c.findTwin()
	}
	if b.Goal() > length && !b.Rules().TailChase {
		return nil, fmt.Errorf("the goal is %d, and the cycle has only %d cells", b.Goal(), length)
	}
	if b.Head() == c.leftOut && c.fork == (game.Cell{}) {
		return nil, errOffCycle
	}
	for i := 1; i < b.Length(); i++ {
		if d, ok := c.Direction(b.Segment(i)); !ok || b.Segment(i).Next(d) != b.Segment(i-1) {
			return nil, errOffCycle
		}
	}
	return c, nil
}

var (
	errWalls    = errors.New("the cycle does not fit a level with walls")
	errOffCycle = errors.New("the snake does not lie along the cycle")
	errNoCycle  = errors.New("the grid is not a longest cycle")
)

func (c *Cycle) checkLoop(b *game.Board, length int) error {
	start := game.Cell{Row: 1, Col: 2}
	at := start
	for step := 1; step <= length; step++ {
		d, ok := c.Direction(at)
		if b.At(at) == game.Wall && ok {
			return errWalls
		}
		if at = at.Next(d); !ok || (at == start) != (step == length) {
			return errNoCycle
		}
	}
	return nil
}

// findTwin looks for a corner that the cycle turns diagonally across from the cell left out.
func (c *Cycle) findTwin() {
	for side := range game.Direction(4) {
		fork := c.leftOut.Next(side)
		in, onCycle := c.Direction(fork)
		if out, _ := c.Direction(fork.Next(in)); onCycle && out == side.Opposite() {
			c.fork, c.detour, c.wayBack = fork, out, in
			return
		}
	}
}

// Direction returns the way out of a cell, or false if it is not on the cycle.
func (c *Cycle) Direction(at game.Cell) (game.Direction, bool) {
	switch {
	case at.Row < 1 || at.Row > c.rows || at.Col < 1 || at.Col > c.cols || at == c.leftOut:
		return 0, false
	case c.grid == nil:
		return constructed(c.rows, c.cols, at.Row, at.Col), true
	}
	d := strings.IndexByte(letters, c.grid[at.Row-1][at.Col-1])
	return game.Direction(d), d >= 0
}

// Guaranteed reports whether the pilot is sure to win. It is, unless the level
// is judged, or a grid leaves out a cell that has no twin and so cannot be entered.
func (c *Cycle) Guaranteed() bool { return !c.judged && c.reachesEveryCell() }

func (c *Cycle) reachesEveryCell() bool { return c.leftOut == (game.Cell{}) || c.fork != (game.Cell{}) }

// Steer implements [game.Pilot].
func (c *Cycle) Steer(b *game.Board) (game.Direction, bool) {
	head := b.Head()
	switch {
	case head.Row <= 2 || c.grid != nil:
		return c.steerFrom(head, b)
	case c.cols%2 == 0:
		return comb(c.rows, c.cols, head.Row, head.Col), true // inlined, unlike the general case
	}
	return constructed(c.rows, c.cols, head.Row, head.Col), true
}

// steerFrom handles the cells that can need more than the way of the cycle.
func (c *Cycle) steerFrom(head game.Cell, b *game.Board) (game.Direction, bool) {
	switch {
	case head == c.leftOut:
		return c.wayBack, true
	case head == c.fork && b.At(c.leftOut) == game.Apple:
		return c.detour, true
	case head.Row+head.Col == 3 && !c.canEat(b): // twice a lap is often enough to look
		return 0, false
	}
	return c.Direction(head)
}

func (c *Cycle) canEat(b *game.Board) bool {
	for apple := range b.Apples() {
		if apple != c.leftOut || c.reachesEveryCell() {
			return true
		}
	}
	return false
}
