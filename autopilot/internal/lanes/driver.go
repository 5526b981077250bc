package lanes

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// maxTargets is how many apples a search aims at. It still stops at any other.
const maxTargets = 32

// A Driver plans one game's moves along the lanes.
type Driver struct {
	track   *track.Track
	trail   *trail
	guard   *guard
	search  *search
	weights *Weights
	seen    []bool

	// While no path is found, the driver moves as if the tail stood still at
	// this second. That walk meets every free cell, so it meets an apple.
	frozen   int
	retryAt  int // the second of the next search
	failures int // searches that found nothing since the last apple

	escape  escape // the one last followed
	fertile int    // the guard's, while there is one apple
}

// New returns a driver on the lanes of a track.
func New(b *game.Board, t *track.Track, pattern floor.Pattern, fit *Fit) *Driver {
	g := layOut(t, pattern)
	d := &Driver{track: t, trail: newTrail(g), weights: fit.weightsFor(g), seen: make([]bool, len(g.at))}
	d.guard = &guard{trail: d.trail, taken: make([]bool, len(g.at))}
	d.search = newSearch(d.guard)
	d.TakeOver(b)
	return d
}

// TakeOver forgets all but the position on a board with the same floor.
func (d *Driver) TakeOver(b *game.Board) {
	d.trail.retrace(b)
	d.fertile = 0
	if b.Rules().Apples <= 1 && d.track.Missed(b) == nil {
		for _, at := range d.track.Cycle {
			if !b.IsBare(d.track.Floor.Cell(at)) {
				d.fertile++
			}
		}
	}
	d.restart(b)
}

// Watch must see the board after every move, whoever made it.
func (d *Driver) Watch(b *game.Board) {
	t := d.trail
	if b.Second() == t.now {
		return
	}
	wasSafe := t.safe()
	t.extend(t.locate(b.Head()))
	grew := b.Length() != t.length
	t.length = b.Length()
	if grew || !wasSafe {
		d.frozen = t.tailSecond()
	}
	if grew {
		d.restart(b)
	}
}

func (d *Driver) restart(b *game.Board) {
	d.frozen, d.retryAt, d.failures = d.trail.tailSecond(), d.trail.now, 0
	d.guard.fertile = d.fertile
	apples := 0
	for range b.Apples() {
		if apples++; apples > 1 {
			d.guard.fertile = 0 // until the listed apples are eaten
			break
		}
	}
}

// Track returns the track that the lanes were cut from.
func (d *Driver) Track() *track.Track { return d.track }

// Safe reports whether the body lies on a cycle through all the lanes.
func (d *Driver) Safe() bool { return d.trail.safe() }

// Cycle returns a cycle through all the lanes that the body lies on, if it is safe.
func (d *Driver) Cycle() []floor.Node { return d.nodes(d.trail.cells(d.trail.cycle())...) }

// Admits reports whether a path meets no apple before its end, and leaves the body safe there, or with an escape.
func (d *Driver) Admits(b *game.Board, path []floor.Node) bool {
	return d.admits(b, d.track.Floor.Cells(path))
}

func (d *Driver) admits(b *game.Board, path []game.Cell) bool {
	firstApple := slices.IndexFunc(path, func(c game.Cell) bool { return b.At(c) == game.Apple })
	return (firstApple < 0 || firstApple == len(path)-1) && d.guard.admits(path, firstApple >= 0)
}

// Plan returns the nodes to enter next: an admitted path to an apple, or else a
// safe move, or part of an escape. It returns nil only if the body is not safe
// and has no escape, no apple lies on the track, or the snake is as long as the track's reach.
func (d *Driver) Plan(b *game.Board) []floor.Node {
	t := d.trail
	switch {
	case t.head == 0, t.length >= d.track.Reach(b.Rules()), !d.track.HasApple(b):
		return nil
	case t.onward != 0 && t.safe():
		return d.nodes(t.cell(t.onward))
	case t.onward != 0:
		return d.flee(b)
	case t.length == t.capacity:
		return d.chaseTail(b)
	}
	if t.now >= d.retryAt {
		found := d.search.find(b, d.targets(b), d.weights.at(t.length, t.capacity))
		if found != nil && d.admits(b, found) {
			return d.nodes(found...)
		}
		d.failures++
		d.retryAt = t.now + d.failures*d.search.pause
	}
	if !t.safe() {
		return d.flee(b)
	}

	// The frozen trail must leave a cell free. Once it is that long, the head
	// goes round one cycle, and so comes to an apple on the twin of a taken cell.
	d.frozen = max(d.frozen, t.now-t.capacity+2)
	return d.nodes(t.target(b, t.safeStep(d.frozen, d.search.nearest)))
}

// flee returns the next move of an escape's stem, or else the way that has no apple.
func (d *Driver) flee(b *game.Board) []floor.Node {
	t, e := d.trail, &d.escape
	if len(e.stem) > 0 && e.stem[0] == t.head {
		e.stem = e.stem[1:]
	}
	// Where a path has just ended, this finds the escape that it was admitted with.
	if !d.guard.holds(*e) {
		if *e = d.guard.findEscape(); !d.guard.holds(*e) {
			return nil
		}
	}
	if len(e.stem) > 0 {
		return d.nodes(t.cell(e.stem[0]))
	}
	way := e.ways[0]
	if slices.ContainsFunc(way, func(at spot) bool { return b.At(t.cell(at)) == game.Apple }) {
		way = e.ways[1]
	}
	return d.nodes(t.cells(way)...)
}

// chaseTail takes a snake that fills the lanes round to the apple on a twin.
func (d *Driver) chaseTail(b *game.Board) []floor.Node {
	if !d.trail.safe() {
		return nil
	}
	// There is a free spot only if the tail is still off the lanes.
	t := d.trail
	next := t.safeStep(t.tailSecond(), 0)
	for _, to := range t.at[t.head].out {
		if next == 0 && to != 0 && t.entered[to] == t.tailSecond() {
			next = to
		}
	}
	return d.nodes(t.target(b, next))
}

func (d *Driver) nodes(path ...game.Cell) []floor.Node {
	nodes := make([]floor.Node, len(path))
	for i, c := range path {
		nodes[i] = d.track.Floor.Node(c)
	}
	return nodes
}

// targets returns the apples on the track, or the nearest few if there are many.
func (d *Driver) targets(b *game.Board) []spot {
	t := d.trail
	var apples []spot
	for c := range b.Apples() {
		if d.track.Has(d.track.Floor.Node(c)) {
			apples = append(apples, t.index(c))
		}
		if len(apples) > maxTargets {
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

// Work returns how many steps the last search kept.
func (d *Driver) Work() int { return len(d.search.links) }
