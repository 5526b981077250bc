package timeline

import "github.com/snake/snake/game"

// leastApproach is the fewest moves for which an apple is seen before it is eaten.
const leastApproach = 4

// A cut is a jump along the tapes. Scouts play ahead to its far side while the run before it is shown.
type cut struct {
	from, to int
	shown    int        // of the reel's moves, when it is made
	scouts   []snapshot // by game, at the second to; nil until they have set out
	start    int        // of the first tape; the scouts lose their place if that moves

	isLast, isFound bool
}

// plan chooses where the run that begins here ends.
func (r *Reel) plan() {
	if r.lap == 0 && len(r.games) == 1 {
		r.lap = r.games[0].lap()
	}
	run := r.runLength()
	left, finale := r.moves-r.shown, r.usualRun()/2
	isLast := run > 0 && left-run < 2*finale && ForecastOf(r.games...).IsExact
	if isLast && left > finale {
		run = min(run, left-finale)
	}
	r.next = &cut{from: r.at + run, shown: r.shown + run, start: r.games[0].tape.start(), isLast: isLast}
}

// runLength ends a run on a cycle at a meal, where a new apple and a longer snake are no surprise.
func (r *Reel) runLength() int {
	if !r.CutsLaps() {
		return r.usualRun()
	}
	if r.at == 0 && r.next == nil {
		return 0 // the first apple may be a lap away
	}
	first := r.games[0]
	if approach, isNear := r.approach(snapshot{first.Position, first.cursors}); isNear {
		return approach
	}
	return r.usualRun()
}

// approach returns the moves from a position to its next meal, or as many as a run may have.
func (r *Reel) approach(from snapshot) (moves int, isNear bool) {
	longest := 2 * r.usualRun()
	path := r.games[0].tape.pathToApple(from, longest)
	if len(path) == 0 || from.position.Board().At(path[len(path)-1]) != game.Apple {
		return longest, false
	}
	return len(path), true
}

// scout takes the scouts to the next second at which the cut could end, and reports whether they can go on.
func (r *Reel) scout() bool {
	c := r.next
	if c.isFound || c.start != r.games[0].tape.start() {
		return false
	}
	stop := r.nextStop()
	c.isFound = !r.HasCuts() || c.scouts != nil && stop <= c.to
	if c.isFound || !r.isWritten(stop) {
		return false
	}
	for i, g := range r.games {
		if len(c.scouts) == i {
			c.scouts = append(c.scouts, g.snapshot())
		}
		s := &c.scouts[i]
		s.position.Run(Pilots{&s.cursors[0], &s.cursors[1]}, min(stop, g.tape.end)-s.position.Second())
	}
	c.to = stop
	c.isFound = !c.isLast && r.isInStep()
	return true
}

// nextStop is a lap or a run further on. It leaves enough to fill the reel, and every game's last moves.
func (r *Reel) nextStop() int {
	c, all := r.next, ForecastOf(r.games...)
	if c.scouts == nil && c.from == 0 && r.CutsLaps() && all.IsExact {
		// The reel opens part of a lap in, so that whole laps lead to its very end.
		return (all.Seconds - r.moves) % r.lap
	}
	if c.scouts == nil {
		return c.from
	}
	limit := all.Seconds - max(r.moves-c.shown, 0)
	for _, g := range r.games {
		if !c.isLast && !g.IsBeingWritten() && g.tape.end > c.from {
			limit = min(limit, g.tape.end-r.usualRun()/2)
		}
	}
	switch {
	case !r.CutsLaps():
		return min(c.to+r.usualRun(), limit)
	case c.to+r.lap <= limit || c.isLast:
		return min(c.to+r.lap, limit)
	}
	return c.to
}

// isInStep reports whether the scouts have made up the time that the reel has taken, and will take to the next apple.
func (r *Reel) isInStep() bool {
	c := r.next
	spare := r.due(c.to) - c.shown
	if spare < 0 || !r.CutsLaps() {
		return spare >= 0
	}
	approach, _ := r.approach(c.scouts[0])
	return approach <= spare && (approach >= leastApproach || c.to == c.from)
}

func (r *Reel) isWritten(second int) bool {
	for _, g := range r.games {
		if g.IsBeingWritten() && g.tape.end < second {
			return false
		}
	}
	return true
}

// cutIfDue goes as far as the scouts have got, and begins the next run.
func (r *Reel) cutIfDue() bool {
	c := r.next
	if r.at < c.from {
		return false
	}
	if c.to > c.from && c.start == r.games[0].tape.start() {
		for i, g := range r.games {
			g.jump(c.scouts[i], r.lap, r.usualRun())
		}
		r.at = r.second()
	}
	if !c.isFound {
		r.shown = min(r.shown, r.due(r.at)) // the pilot or the scouts are slow, so the reel takes longer
	}
	r.plan()
	return true
}
