package maze

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/game"
)

// maxTour is the largest floor on which a tour is looked for.
const maxTour = 20_000

// A Driver plans one game's moves on any floor.
type Driver struct {
	*scout
	random rand.Source // varies the tries; it has nothing to do with the apples

	tour    []node // by node: its successor, or nil if the body is on no known tour
	wayOut  []node // without a tour: the last escape that was seen
	retryAt int    // the second at which to look for a tour again

	length, grewAt int
}

// New returns a driver for the board.
func New(b *game.Board) *Driver {
	return &Driver{scout: newScout(newGraph(b)), random: rand.NewPCG(1, 1)}
}

// OnTour reports whether the last plan leaves the body on a cycle through
// every cell. Then so will every later one.
func (d *Driver) OnTour() bool { return d.tour != nil }

// Plan returns the cells to enter next, all of which must be entered before it
// is called again. It returns nil if it can make no progress.
func (d *Driver) Plan(b *game.Board) []game.Cell {
	if b.Length() != d.length {
		d.length, d.grewAt = b.Length(), b.Second()
	}
	if b.Second() >= d.retryAt && len(d.nodes) <= maxTour {
		d.retryAt = b.Second() + 4 + len(d.nodes)/64
		d.look(b)
		if path := d.shortcut(); path != nil {
			d.retryAt = 0
			return d.cells(path)
		}
		if d.tour == nil {
			d.tour = d.findTour(d.body, d.random)
		}
	}
	if d.tour != nil {
		return d.cells([]node{d.tour[d.node(b.Head())]})
	}
	rows, cols := b.Size()
	if b.Second()-d.grewAt > 20*b.Length()+4*(rows+cols)+len(d.nodes)/8+200 {
		return nil
	}
	d.look(b)
	return d.cells(d.careful())
}

// shortcut returns a shortest path to an apple that ends on a tour, if it sees one.
func (d *Driver) shortcut() []node {
	for _, path := range d.paths(int(d.random.Uint64() % 4)) {
		if tour := d.findTour(d.after(path), d.random); tour != nil {
			d.tour = tour
			return path
		}
	}
	return nil
}

// careful returns a path to an apple with an escape after it. Failing that it
// plays for time, and wanders so that the body takes new shapes.
func (d *Driver) careful() []node {
	first := int(d.random.Uint64() % 4)
	options, steps := d.paths(first), d.steps()
	for i := range steps {
		options = append(options, []node{steps[(first+i)%len(steps)]})
	}
	for _, path := range options {
		body := d.after(path)
		if len(body) == d.board.Goal() {
			return path
		}
		if wayOut, ok := d.escape(body); ok {
			d.wayOut = wayOut
			return path
		}
	}
	if len(steps) == 0 {
		return nil
	}
	if len(d.wayOut) > 0 && slices.Contains(steps, d.wayOut[0]) {
		steps, d.wayOut = d.wayOut[:1], d.wayOut[1:]
	}
	return steps[:1]
}

func (d *Driver) cells(path []node) (cells []game.Cell) {
	for _, at := range path {
		cells = append(cells, d.cell(at))
	}
	return cells
}
