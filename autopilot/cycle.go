package autopilot

import (
	"errors"
	"fmt"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// A Cycle is a pilot that follows one longest cycle of a level. It takes a twin
// in place of a corner if that holds an apple.
type Cycle struct {
	course *Course
	ways   []way                     // by cell, row by row
	twins  map[floor.Node]floor.Node // by the node that leads to them
	plan   []floor.Node              // moves onto the cycle, or by way of an apple off it

	guaranteed bool
	// What the last move should have led to.
	board          *game.Board
	second, length int
}

// A way is the direction out of a cell, or mustThink.
type way uint8

const mustThink way = 4

var (
	errOffCycle  = errors.New("the snake does not lie along the cycle")
	errNoCycle   = errors.New("no cycle exists on this level")
	errOffApples = errors.New("apples can fall where the cycle does not reach")
)

// NewCycle returns a pilot for a longest cycle, which on an open board is the
// one that [WriteCycle] prints. It fails if there is none, if the cycle cannot
// reach the goal or every apple, or if the snake has no sure way onto it.
// A new snake that has none gets another cycle, if one suits it.
func NewCycle(b *game.Board) (*Cycle, error) {
	g := floor.Of(b)
	if t := constructedTrack(g); t != nil {
		return openCourse(t).winningCycle(b)
	}
	return survey(b).winningCycle(b)
}

// NewCycle is like the function [NewCycle], for a game of the course's level.
func (c *Course) NewCycle(b *game.Board) (*Cycle, error) {
	if !c.floor.Matches(b) || isOpen(c.floor) {
		return NewCycle(b)
	}
	return c.winningCycle(b)
}

// FollowCycle returns a pilot for another longest cycle of an open board, given
// as the rows of a grid like the one that [WriteCycle] prints.
func FollowCycle(b *game.Board, grid []string) (*Cycle, error) {
	t, err := gridTrack(floor.Of(b), grid)
	if err != nil {
		return nil, err
	}
	return openCourse(t).cycle(b)
}

func (c *Course) winningCycle(b *game.Board) (*Cycle, error) {
	pilot, err := c.cycle(b)
	if errors.Is(err, errOffCycle) && b.Second() == 0 && b.Goal() > 0 {
		if other := c.otherCycle(b); other != nil {
			return other, nil
		}
	}
	if err == nil && !pilot.guaranteed && b.Goal() > 0 {
		return nil, errOffApples
	}
	return pilot, err
}

func (c *Course) cycle(b *game.Board) (*Cycle, error) {
	t, f := c.track, c.floor
	switch {
	case t == nil && f.Size() == f.Rows*f.Cols:
		return nil, checkSides(f.Rows, f.Cols)
	case b.Rules().RisingWalls:
		return nil, errors.New("no cycle lasts among rising walls")
	case t == nil:
		return nil, errNoCycle
	case b.Goal() > t.Reach(b.Rules()):
		return nil, fmt.Errorf("the goal is %d, and the cycle has only %d cells", b.Goal(), len(t.Cycle))
	}
	pilot := &Cycle{course: c, ways: make([]way, f.Rows*f.Cols), twins: map[floor.Node]floor.Node{}}
	for i := range pilot.ways {
		pilot.ways[i] = mustThink
	}
	for _, at := range t.Cycle[1:] { // it thinks at least once a lap
		d, _ := f.Way(at, t.After(at))
		pilot.ways[pilot.index(f.Cell(at))] = way(d)
	}
	for _, twin := range t.Twins {
		fork := t.Before(twin.Corner)
		pilot.twins[fork], pilot.ways[pilot.index(f.Cell(fork))] = twin.Cell, mustThink
	}
	if !pilot.takeOver(b) {
		return nil, errOffCycle
	}
	return pilot, nil
}

func (c *Cycle) index(at game.Cell) int { return (at.Row-1)*c.course.floor.Cols + at.Col - 1 }

// takeOver reports whether the snake is on the cycle, or has a sure way there.
func (c *Cycle) takeOver(b *game.Board) bool {
	t := c.course.track
	c.plan = nil
	if t.Floor.IsSplit(b) {
		c.guaranteed = false
		return false
	}
	fits := t.Holds(t.Floor.Body(b))
	if !fits && b.Goal() > 0 {
		c.plan = t.Join(b, nil)
		if c.plan == nil && b.Second() == 0 {
			c.plan = joinByLeadIn(t, b)
		}
		fits = c.plan != nil
	}
	c.guaranteed = fits && c.course.wins(b, t)
	return fits
}

// Direction returns the way out of a cell, or false if it is not on the cycle.
func (c *Cycle) Direction(at game.Cell) (game.Direction, bool) { return c.course.Direction(at) }

// Guaranteed reports whether the pilot is sure to win. It is, unless the level
// is judged, a grid leaves out a cell that the pilot cannot enter, or someone
// else has steered the snake off the cycle.
func (c *Cycle) Guaranteed() bool { return c.guaranteed }

// Steer implements [game.Pilot].
func (c *Cycle) Steer(b *game.Board) (game.Direction, bool) {
	if b == c.board && b.Second() == c.second && b.Length() == c.length && c.plan == nil {
		if i := c.index(b.Head()); uint(i) < uint(len(c.ways)) && c.ways[i] != mustThink {
			c.second++
			return game.Direction(c.ways[i]), true
		}
	}
	return c.think(b)
}

// think handles the moves that need more than the way of the cycle.
func (c *Cycle) think(b *game.Board) (game.Direction, bool) {
	if b != c.board && (!c.course.floor.Matches(b) || b.Rules().RisingWalls) {
		other, err := NewCycle(b)
		if c.guaranteed = false; err != nil {
			return 0, false
		}
		*c = *other
	} else if b != c.board || b.Second() != c.second {
		c.takeOver(b)
	}
	c.board, c.second, c.length = b, b.Second()+1, b.Length()
	head := c.course.floor.Node(b.Head())
	d, ok := c.course.floor.Way(head, c.next(b, c.course.track, head))
	return steerToward(b, d), ok
}

// next returns the node to enter, or 0 if there is no apple that the pilot can reach.
func (c *Cycle) next(b *game.Board, t *track.Track, head floor.Node) floor.Node {
	if c.plan == nil && c.guaranteed && !t.HasApple(b) {
		c.plan = t.Detour(b)
	}
	switch twin := c.twins[head]; {
	case c.plan != nil:
		next := c.plan[0]
		if c.plan = c.plan[1:]; len(c.plan) == 0 {
			c.plan, c.length = nil, 0 // so that the next move is thought about too
		}
		return next
	case !t.Has(head) || !t.HasApple(b):
		return 0
	case twin != 0 && b.At(t.Floor.Cell(twin)) == game.Apple:
		return twin
	}
	return t.After(head)
}
