package play

import (
	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// Route returns the cells that the autopilot will enter next and, if it keeps to one, its whole cycle.
func (r *Round) Route() (ahead []game.Cell, cycle func(game.Cell) (game.Direction, bool)) {
	switch pilot := r.Seat.Pilot.(type) {
	case *autopilot.Planner:
		return pilot.Path(), nil
	case *autopilot.Cycle:
		b := r.Board()
		rows, cols := b.Size()
		for at := b.Head(); len(ahead) < rows+cols; ahead = append(ahead, at) {
			d, ok := pilot.Direction(at)
			if !ok {
				break
			}
			at = b.Neighbor(at, d)
		}
		return ahead, pilot.Direction
	}
	return nil, nil
}
