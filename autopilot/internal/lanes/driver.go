package lanes

import "github.com/snake/snake/game"

// maxTargets is how many apples a search aims at. It still stops at any other.
const maxTargets = 32

// A Driver plans one game's moves along the lanes.
type Driver struct {
	trail   *trail
	search  *search
	weights *Weights
	seen    []bool

	// While no path is found, the driver moves as if the tail stood still at
	// this second. That walk meets every free cell, so it meets an apple.
	frozen   int
	retryAt  int // the second of the next search
	failures int // searches that found nothing since the last apple
}

// New returns a driver for the board, or nil if lanes do not fit it.
// Nil weights select the fitted ones.
func New(b *game.Board, weights *Weights) *Driver {
	g := layOut(b)
	if g == nil {
		return nil
	}
	if weights == nil {
		weights = fittedFor(g.capacity)
	}
	d := &Driver{trail: newTrail(g), weights: weights, seen: make([]bool, len(g.at))}
	d.search = newSearch(d.trail)
	d.trail.retrace(b)
	d.restart()
	return d
}

// Watch must see the board after every move, whoever made it.
func (d *Driver) Watch(b *game.Board) {
	t := d.trail
	if b.Second() == t.now {
		return
	}
	wasSafe := t.safe()
	t.extend(t.spot(b.Head()))
	grew := b.Length() != t.length
	t.length = b.Length()
	if grew || !wasSafe {
		d.frozen = t.tailSecond()
	}
	if grew {
		d.restart()
	}
}

func (d *Driver) restart() {
	d.frozen, d.retryAt, d.failures = d.trail.tailSecond(), d.trail.now, 0
}

// Safe reports whether the body lies on a cycle through all the lanes.
func (d *Driver) Safe() bool { return d.trail.safe() }

// Reach returns the length up to which a safe snake is sure to grow.
func (d *Driver) Reach(rules game.Rules) int {
	if rules.TailChase {
		return d.trail.capacity + min(len(d.trail.twinOf), 1)
	}
	return d.trail.capacity
}

// Plan returns the cells to enter next: a path to an apple that leaves the
// body safe, or else one safe move. It returns nil only if the body is not
// safe, or is as long as Reach.
func (d *Driver) Plan(b *game.Board) []game.Cell {
	t := d.trail
	switch {
	case t.length >= d.Reach(b.Rules()):
		return nil
	case t.length == t.capacity:
		return d.chaseTail(b)
	}
	apples := d.targets(b)
	if len(apples) > 0 && t.now >= d.retryAt {
		if path := d.search.find(b, apples, d.weights.at(t.length, t.capacity)); path != nil {
			return d.cells(b, path...)
		}
		d.failures++
		d.retryAt = t.now + d.failures*d.search.pause
	}
	if !t.safe() {
		return nil
	}
	// The frozen trail must leave a cell free. Once it is that long, the head
	// goes round one cycle, and so comes to an apple on the twin of a taken cell.
	d.frozen = max(d.frozen, t.now-t.capacity+2)
	return d.cells(b, t.safeStep(d.frozen, d.search.compass.nearest))
}

// chaseTail takes a snake that fills the lanes round to the apple on a twin.
func (d *Driver) chaseTail(b *game.Board) []game.Cell {
	if !d.trail.safe() {
		return nil
	}
	tail := b.Segment(b.Length() - 1)
	corner := d.trail.spot(tail)
	if twin, ok := d.trail.twinOf[corner]; ok {
		for _, c := range []game.Cell{twin, d.trail.cell(corner)} {
			if b.At(c) == game.Apple {
				return []game.Cell{c}
			}
		}
	}
	return []game.Cell{tail}
}

func (d *Driver) cells(b *game.Board, path ...spot) []game.Cell {
	cells := make([]game.Cell, len(path))
	for i, at := range path {
		cells[i] = d.trail.target(b, at)
	}
	return cells
}

// targets returns the apples, or the nearest few if there are many.
func (d *Driver) targets(b *game.Board) []spot {
	t := d.trail
	var apples []spot
	for c := range b.Apples() {
		if apples = append(apples, t.spot(c)); len(apples) > maxTargets {
			break
		}
	}
	if len(apples) <= maxTargets {
		return apples
	}
	apples, visits := apples[:1], 0
	t.flood(t.head, d.seen, func(at spot) bool {
		if b.At(t.target(b, at)) == game.Apple {
			apples = append(apples, at)
		}
		visits++
		return len(apples) < maxTargets && visits < maxVisits
	})
	return apples
}
