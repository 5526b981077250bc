package lesson

import (
	"maps"

	"github.com/snake/snake/internal/draw/scene"
)

// A Step is a few sentences, and the board once they have been carried out.
type Step struct {
	Title, Words string
	Scene        scene.Scene

	topic   topic
	before  loop
	changes []change
}

// A topic is what a step is about. Not every board has a step for each, but they come in this order.
type topic int

const (
	theTask topic = iota
	theColours
	theCellLeftOut
	theCase
	theRing
	theSpine
	theFirstTooth
	theOtherTeeth
	theLastColumn
	theEnd
)

// Matching returns which of the steps is on the topic of another board's step, or else comes just before it.
func Matching(steps []Step, other Step) (index int) {
	for i, step := range steps {
		if step.topic <= other.topic {
			index = i
		}
	}
	return index
}

// Grows reports whether the step adds to the line.
func (s Step) Grows() bool { return len(s.changes) > 0 }

// Partway returns the scene when a share of the step, from 0 to 1, is done.
func (s Step) Partway(share float64) scene.Scene {
	if share >= 1 || !s.Grows() {
		return s.Scene
	}
	done := int(max(share, 0) * float64(len(s.changes)))
	line := maps.Clone(s.before)
	line.apply(s.changes[:done])
	picture := s.Scene
	picture.Cycle = line.way
	return picture
}
