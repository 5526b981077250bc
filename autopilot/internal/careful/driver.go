// Package careful steers where nothing is sure. It takes only paths from which
// it can see a way out, and stops when it makes no progress.
package careful

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

type node = floor.Node

// A Driver plans one game's moves on any floor.
type Driver struct {
	*scout
	random rand.Source // varies the tries; it has nothing to do with the apples
	wayOut []node      // the last escape that was seen

	length, grewAt int
}

// New returns a driver for a floor.
func New(g *floor.Graph) *Driver { return &Driver{scout: newScout(g), random: rand.NewPCG(1, 1)} }

// Shortest returns shortest paths to the nearest few apples, whatever comes after them.
func (d *Driver) Shortest(b *game.Board) [][]floor.Node {
	d.look(b)
	return slices.DeleteFunc(d.paths(int(d.random.Uint64()%4)), func(path []node) bool { return !d.isApple(path[len(path)-1]) })
}

// Plan returns a path to an apple with an escape after it. Failing that it
// plays for time, and wanders so that the body takes new shapes. It returns nil
// if it can make no progress.
func (d *Driver) Plan(b *game.Board) []floor.Node {
	if b.Length() != d.length {
		d.length, d.grewAt = b.Length(), b.Second()
	}
	if b.Second()-d.grewAt > 20*b.Length()+4*(d.Rows+d.Cols)+d.Size()/8+200 {
		return nil
	}
	d.look(b)
	first := int(d.random.Uint64() % 4)
	options, steps := d.paths(first), d.steps()
	for i := range steps {
		options = append(options, []node{steps[(first+i)%len(steps)]})
	}
	for _, path := range options {
		body := d.after(path)
		if len(body) == b.Goal() {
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
