package autopilot

import (
	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

// drawThrough returns one careful move for a snake that someone else has steered
// into a portal. No cycle holds such a body, so nothing is sure until the tail is through.
func (p *Planner) drawThrough(b *game.Board) []floor.Node {
	f := p.course.floor
	ways := f.Next[f.Node(b.Head())]
	path := p.scout().Plan(b)
	// A head that has just landed has free floor behind it, and still cannot reverse.
	if len(path) > 0 && path[0] != ways[b.Heading().Opposite()] {
		return path[:1]
	}
	for d, to := range ways {
		way := game.Direction(d)
		if to != 0 && b.Steered(way) == way && !b.IsFatal(way) {
			return []floor.Node{to}
		}
	}
	return nil
}
