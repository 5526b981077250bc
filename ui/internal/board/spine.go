package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// A joint is one pixel's length of a snake. Its point is the corner of a cell, or between two of those.
type joint struct {
	point
	segment int // places behind the head
}

// spine returns the joints of a body from its tail to its head.
func (p serpents) spine(body scene.Body) []joint {
	return p.spineFrom(body.Segment(body.Length()-1), body)
}

// spineFrom is spine for a body whose tail reaches back to a cell.
func (p serpents) spineFrom(from game.Cell, body scene.Body) []joint {
	last := body.Length() - 1
	joints := []joint{{p.view.corner(from), last}}
	for segment := last; segment >= 0; segment-- {
		to := body.Segment(segment)
		if to == from {
			continue
		}
		way := p.scene.Way(from, to)
		// Each half of a step is measured from its own cell, so that one
		// across a wrapped edge leaves on one side and enters on the other.
		for i := 1; i <= p.view.scale; i++ {
			at := p.view.corner(from).moved(way, i)
			if 2*i > p.view.scale {
				at = p.view.corner(to).moved(way, i-p.view.scale)
			}
			j := joint{at, segment}
			if i < p.view.girth() { // it still lies on the cell behind, and must not cut into its colour
				j.segment = min(segment+1, last)
			}
			joints = append(joints, j)
		}
		from = to
	}
	return joints
}

// slidingSpine returns a snake's joints with some of its last move still to come.
func (p serpents) slidingSpine(snake scene.Snake) []joint {
	lag := min(int(p.scene.Lag*float64(p.view.scale)), p.view.scale-1)
	if lag <= 0 || snake.FormerTail == (game.Cell{}) || snake.HasCrashed {
		return p.spine(snake.Body)
	}
	joints := p.spineFrom(snake.FormerTail, snake.Body)
	hasGrown := snake.FormerTail == snake.Tail()
	if !hasGrown {
		joints = joints[p.view.scale-lag:]
	}
	return joints[:max(len(joints)-lag, 1)]
}
