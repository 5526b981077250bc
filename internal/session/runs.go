package session

import "github.com/snake/snake/game"

// A run is some moves in one direction: their count, and below it two bits of direction.
type run uint32

const longestRun = 1<<30 - 1

func (r run) moves() int                { return int(r >> 2) }
func (r run) direction() game.Direction { return game.Direction(r & 3) }

// runs are a game's moves, at four bytes for each turn.
type runs []run

func runsOf(heading game.Direction, turns []game.Turn, seconds int) runs {
	all, since := make(runs, 0, len(turns)+1), 0
	for _, turn := range turns {
		until := min(max(turn.After, since), seconds)
		all.add(heading, until-since)
		heading, since = turn.Heading, until
	}
	all.add(heading, seconds-since)
	return all
}

func (all *runs) add(d game.Direction, moves int) {
	for d %= 4; moves > 0; {
		last := len(*all) - 1
		if last < 0 || (*all)[last].direction() != d || (*all)[last].moves() == longestRun {
			*all, last = append(*all, run(d)), last+1
		}
		more := min(moves, longestRun-(*all)[last].moves())
		(*all)[last] += run(more << 2)
		moves -= more
	}
}

func (all runs) turns(heading game.Direction) []game.Turn {
	turns, second := make([]game.Turn, 0, len(all)), 0
	for _, r := range all {
		if r.direction() != heading {
			turns = append(turns, game.Turn{After: second, Heading: r.direction()})
		}
		heading, second = r.direction(), second+r.moves()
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
		c.run, c.used = c.run+1, 0
	}
	c.used++
	return (*c.runs)[c.run].direction(), true
}

// cut drops the moves after the cursor.
func (c *cursor) cut() {
	if c.used == 0 {
		*c.runs = (*c.runs)[:0]
		return
	}
	*c.runs = (*c.runs)[:c.run+1]
	(*c.runs)[c.run] = run(c.used<<2) | (*c.runs)[c.run]&3
}

// toEnd puts the cursor after the last move.
func (c *cursor) toEnd() {
	if last := len(*c.runs) - 1; last >= 0 {
		c.run, c.used = last, (*c.runs)[last].moves()
	}
}
