package autopilot

import (
	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/game"
)

// A Lookout picks out the positions of a game in which a new [Planner] is worth asking for a guarantee.
// It sees only the commonest ground for one, a path along the lanes, but takes a small part of the time.
type Lookout struct {
	lanes *lanes.Driver // nil if they do not win
}

// Lookout returns one for the game on a board, which must be of the planner's level.
func (p *Planner) Lookout(b *game.Board) Lookout {
	if !p.winnable {
		return Lookout{}
	}
	return Lookout{lanes.New(b, p.course.track, p.course.pattern, &lanes.Fitted)}
}

// Glance reports whether a position looks sure, and how many steps of search it took to tell.
func (l Lookout) Glance(b *game.Board) (looksSure bool, steps int) {
	if l.lanes == nil || l.lanes.Track().Floor.IsSplit(b) {
		return false, b.Length()
	}
	return l.lanes.Glance(b)
}
