package autopilot

import (
	"math"
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/autopilot/internal/longest"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// A Course is a level's longest cycle, as far as a bounded search can tell. The
// same level always gives the same course, which any number of games may share.
type Course struct {
	floor   *floor.Graph
	track   *track.Track // nil if the floor has no cycle
	pattern floor.Pattern
	piece   []floor.Node // the biconnected piece that holds the cycle, in rising order
	bound   int
	level   game.Level
}

// Survey finds the course of a level. That takes up to some seconds on a large
// maze, so progress, if not nil, is told now and then what share of the work is
// done. If it returns false, the search settles for the cycle that it has.
// A level from [Widen] needs no search: rings on its blocks, joined along a spanning tree, are a full cycle.
func Survey(level game.Level, progress func(share float64) bool) (*Course, error) {
	g, err := game.New(level, 0)
	if err != nil {
		return nil, err
	}
	c := surveyFor(&g.Board, level.Things.CellsOf(game.Apple), progress)
	c.level = level
	return c, nil
}

// survey is for a pilot that has only the board to go by.
func survey(b *game.Board) *Course { return surveyFor(b, slices.Collect(b.Apples()), nil) }

func surveyFor(b *game.Board, listed []game.Cell, progress longest.Watcher) *Course {
	g := floor.Of(b)
	found := longest.Find(g, progress)
	c := &Course{floor: g, piece: found.Piece, bound: found.Bound}
	if found.Cycles == nil {
		return c
	}
	cycle := bestToDrive(g, found.Cycles)
	c.pattern = cycle.Pattern
	c.track = track.New(g, cycle.Nodes, nil)
	// The listed apples are taken one by one, so that leaving out those that fail changes nothing.
	const mostBends = 16
	var served []floor.Node
	for i, bends := 0, 0; i < len(listed) && bends < mostBends; i++ {
		if at := g.Node(listed[i]); c.track.Has(at) {
			served = append(served, at)
		} else if c.inPiece(at) {
			if bends++; c.serve(append(served, at)) {
				served = append(served, at)
			}
		}
	}
	if b.Goal() <= c.track.Reach(b.Rules()) && !c.track.AllowsDetours(b.Goal()) && c.track.Missed(b) != nil {
		c.serve(slices.DeleteFunc(c.fertile(b), func(at floor.Node) bool { return !c.inPiece(at) }))
	}
	return c
}

// serve bends the cycle so that its track has all the wanted nodes, or leaves it and returns false.
func (c *Course) serve(wanted []floor.Node) bool {
	cycle := longest.Serve(c.floor, longest.Cycle{Nodes: c.track.Cycle, Pattern: c.pattern}, wanted)
	t := track.New(c.floor, cycle, wanted)
	if slices.ContainsFunc(wanted, func(at floor.Node) bool { return !t.Has(at) }) {
		return false
	}
	c.track = t
	return true
}

func bestToDrive(g *floor.Graph, cycles []longest.Cycle) (best longest.Cycle) {
	if len(cycles) == 1 {
		return cycles[0]
	}
	least := int64(math.MaxInt64)
	for _, cycle := range cycles {
		if remoteness := lanes.Remoteness(track.New(g, cycle.Nodes, nil), cycle.Pattern); remoteness < least {
			best, least = cycle, remoteness
		}
	}
	return best
}

// fertile returns the nodes where apples fall.
func (c *Course) fertile(b *game.Board) []floor.Node {
	return slices.DeleteFunc(slices.Collect(c.floor.Nodes()), func(at floor.Node) bool { return b.IsBare(c.floor.Cell(at)) })
}

func (c *Course) inPiece(at floor.Node) bool {
	_, found := slices.BinarySearch(c.piece, at)
	return found
}

// wins reports whether a snake on a track is sure to reach the goal.
func (c *Course) wins(b *game.Board, t *track.Track) bool {
	if t == nil || b.Rules().RisingWalls || b.Goal() == 0 || b.Goal() > t.Reach(b.Rules()) || c.floor.FeedsBeyond(b) {
		return false
	}
	missed := t.Missed(b)
	outside := func(at floor.Node) bool { return !c.inPiece(at) }
	return missed == nil || t.AllowsDetours(b.Goal()) && !slices.ContainsFunc(missed, outside) && !slices.ContainsFunc(t.Cycle, outside)
}

// Winnable returns the level with a goal and bare cells that let it always be
// won. With no goal of its own, the goal is the cycle's length, and apples fall
// only on the cycle and on twins of its corners. A listed apple on a bare cell
// is left out.
//
// An open board, a judged level, one with bare cells already, and one with no
// cycle or with a cycle through its whole floor are returned as they are.
func (c *Course) Winnable() game.Level {
	level := c.level
	if c.track == nil || len(c.track.Cycle) == c.floor.Size()+len(c.floor.Beyond) {
		return level
	}
	if level.IsOpen() || len(level.Bare) > 0 || level.Judged || level.Goal > len(c.piece) {
		return level
	}
	takesApples := c.track.Has
	switch {
	case level.Goal == 0:
		level.Goal = len(c.track.Cycle)
	case c.track.AllowsDetours(level.Goal), level.Goal > c.track.Reach(level.Rules):
		takesApples = c.inPiece
	}
	for at := range c.floor.Nodes() {
		if !takesApples(at) {
			level.Bare = append(level.Bare, c.floor.Cell(at))
		}
	}
	level.Bare = append(level.Bare, c.floor.Beyond...)
	level.Things = level.Things.Where(func(t game.Thing) bool { return t.Kind != game.Apple || takesApples(c.floor.Node(t.At)) })
	return level
}

// Direction returns the way out of a cell, or false if it is not on the cycle.
func (c *Course) Direction(at game.Cell) (game.Direction, bool) {
	from := c.floor.Node(at)
	if c.track == nil || !c.track.OnCycle(from) {
		return 0, false
	}
	return c.floor.Way(from, c.track.After(from))
}

// Measures are the sizes of a course, in cells.
type Measures struct {
	Floor  int // that the snake can reach, on foot or by two-way portals
	Beyond int // more, that only other portals or things lead to
	Length int // of the cycle, or 0 if there is none
	Bound  int // no cycle is longer; if Length is the same, it is proved longest

	HasPortals bool // the cycle was free to run through some; others are taken for walls

	// Why the rest of the floor is left out. What these do not explain is lost in narrow places.
	DeadEnds int // in dead ends, or behind a gap too narrow to go in and come out by
	Surplus  int // of one chessboard colour over the other, which a cycle takes in turn
}

// Measures returns the course's sizes.
func (c *Course) Measures() Measures {
	m := Measures{Floor: c.floor.Size(), Bound: c.bound, DeadEnds: c.floor.Size() - len(c.piece)}
	m.Beyond = len(c.floor.Beyond)
	m.HasPortals = c.floor.HasPortals
	if c.track != nil {
		m.Length = len(c.track.Cycle)
		m.Surplus = len(c.piece) - c.floor.Part(c.piece).ColourBound()
	}
	return m
}
