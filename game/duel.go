package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// secondsPerCell bounds a duel in which nobody crashes.
const secondsPerCell = 5

// A Duel is two snakes on one board, in seats 0 and 1. Both heads move at once, and the first crash ends it.
type Duel struct {
	table Game     // the floor and the apples; its own snake is not used
	seats [2]Board // each with its snake, and the table's grid
}

// NewDuel sets up a duel on a level that has a RivalStart. Its goal and rising walls play no part, and it is no puzzle.
func NewDuel(level Level, seed uint64) (*Duel, error) {
	if level.RivalStart == (Cell{}) {
		return nil, errors.New("the level has no start for a rival")
	}
	level.Goal, level.Rules.RisingWalls, level.Puzzle = 0, false, false
	g, reachable, err := layOut(level, seed)
	if err != nil {
		return nil, err
	}
	first := g.Board
	g.head = level.RivalStart
	if !g.At(g.head).IsFree() {
		return nil, fmt.Errorf("the rival's start at %v is not on free floor that both snakes can reach", g.head)
	}
	g.face(level.RivalHeading)
	if err := cmp.Or(g.laySnake(first.Length(), reachable), g.serve(level.Things, reachable)); err != nil {
		return nil, err
	}
	d := &Duel{table: *g, seats: [2]Board{first, g.Board}}
	d.share()
	return d, nil
}

// share shows both seats the table, and each other.
func (d *Duel) share() {
	for i := range d.seats {
		b := &d.seats[i]
		b.grid, b.apples, b.things = d.table.grid, d.table.apples, d.table.things
		b.second, b.goal = d.table.second, 0
		b.rival = &d.seats[1-i]
	}
}

// Board returns the duel as the snake in a seat sees it. Its Outcome says only how that snake crashed.
func (d *Duel) Board(seat int) *Board { return &d.seats[seat] }

// Over reports whether a snake has crashed, or time is up: after five seconds for each cell.
func (d *Duel) Over() bool {
	return d.seats[0].outcome.Dead() || d.seats[1].outcome.Dead() || d.table.second >= secondsPerCell*d.table.rows*d.table.cols
}

// Winner returns the seat that has won, or false for a draw or a duel that goes
// on. If both snakes crashed, or neither did, the longer wins.
func (d *Duel) Winner() (seat int, ok bool) {
	first, second := &d.seats[0], &d.seats[1]
	switch {
	case !d.Over():
		return 0, false
	case first.outcome.Dead() && !second.outcome.Dead():
		return 1, true
	case second.outcome.Dead() && !first.outcome.Dead():
		return 0, true
	case second.Length() > first.Length():
		return 1, true
	}
	return 0, first.Length() > second.Length()
}

// Step plays one second, with a direction for each seat, as [Game.Step] does. If either snake crashes, neither moves.
func (d *Duel) Step(ways [2]Direction) {
	if d.Over() {
		return
	}
	defer d.share()
	d.table.second++
	var moves [2]move
	for i := range d.seats {
		b := &d.seats[i]
		b.heading = b.Steered(ways[i])
		moves[i] = move{b, d.table.destination(b.head, b.heading)}
	}
	d.table.play(moves[:]...)
}

// Clone returns an independent copy, which will draw the same apples.
func (d *Duel) Clone() *Duel {
	c := &Duel{table: *d.table.Clone(), seats: d.seats}
	for i := range c.seats {
		c.seats[i].body.ring = slices.Clone(d.seats[i].body.ring)
	}
	c.share()
	return c
}
