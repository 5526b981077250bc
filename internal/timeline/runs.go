package timeline

import (
	"slices"

	"github.com/snake/snake/game"
)

// A run is some moves in one direction: their count, and below it two bits of direction.
type run uint32

const longestRun = 1<<30 - 1

func makeRun(d game.Direction, moves int) run { return run(moves<<2) | run(d) }
func (r run) moves() int                      { return int(r >> 2) }
func (r run) direction() game.Direction       { return game.Direction(r & 3) }

// runs are one snake's moves, at four bytes for each turn.
type runs []run

func runsOf(heading game.Direction, turns []game.Turn, seconds int) runs {
	all := make(runs, 0, len(turns)+1)
	since := 0
	for _, turn := range turns {
		until := min(max(turn.After, since), seconds)
		all.add(heading, until-since)
		heading, since = turn.Heading, until
	}
	all.add(heading, seconds-since)
	return all
}

func (all *runs) add(d game.Direction, moves int) {
	d %= 4
	for moves > 0 {
		last := len(*all) - 1
		if last < 0 || (*all)[last].direction() != d || (*all)[last].moves() == longestRun {
			*all = append(*all, makeRun(d, 0))
			last++
		}
		more := min(moves, longestRun-(*all)[last].moves())
		(*all)[last] += run(more << 2)
		moves -= more
	}
}

// turns returns those of the first so many seconds, for a snake that starts with a heading.
func (all runs) turns(heading game.Direction, seconds int) []game.Turn {
	var turns []game.Turn
	second := 0
	for _, r := range all {
		if second >= seconds {
			break
		}
		if r.direction() != heading {
			turns = append(turns, game.Turn{After: second, Heading: r.direction()})
		}
		heading = r.direction()
		second += r.moves()
	}
	return turns
}

// A cursor is a place among runs, and the pilot that makes the moves from there on.
type cursor struct {
	runs      *runs
	run, used int
}

func (c *cursor) Steer(*game.Board) (game.Direction, bool) {
	if c.used == (*c.runs)[c.run].moves() {
		c.run++
		c.used = 0
	}
	c.used++
	return (*c.runs)[c.run].direction(), true
}

// toEnd puts the cursor after the last move.
func (c *cursor) toEnd() {
	if last := len(*c.runs) - 1; last >= 0 {
		c.run, c.used = last, (*c.runs)[last].moves()
	}
}

// dropLater drops the moves after the cursor.
func (c *cursor) dropLater() {
	if c.used == 0 {
		*c.runs = (*c.runs)[:0]
		return
	}
	*c.runs = (*c.runs)[:c.run+1]
	(*c.runs)[c.run] = makeRun((*c.runs)[c.run].direction(), c.used)
}

// dropEarlier drops the runs before the cursor's.
func (c *cursor) dropEarlier() {
	*c.runs = slices.Clone((*c.runs)[c.run:])
	c.run = 0
}

// A recorder is a pilot whose moves are added to runs.
type recorder struct {
	pilot game.Pilot
	runs  *runs
}

func (r recorder) Steer(b *game.Board) (game.Direction, bool) {
	d, ok := r.pilot.Steer(b)
	if ok {
		r.runs.add(b.Steered(d), 1)
	}
	return d, ok
}
