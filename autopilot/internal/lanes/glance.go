package lanes

import "github.com/snake/snake/game"

// The bounds of a look for a way on. Nearly every trap is sprung within them.
const (
	glanceMoves = 200
	glanceSteps = 1000
)

// Glance reports whether a driver that took over here would have a plan, and how many steps it took to tell.
// It is quickest where the lanes lead only into the body. It may miss a way that leads over a twin.
func (d *Driver) Glance(b *game.Board) (hasPlan bool, steps int) {
	t := d.trail
	head := t.index(b.Head())
	w := wayOn{grid: t.grid, board: b, taken: d.seen, moves: min(b.Length(), glanceMoves)}
	if t.isLane(head) && !w.leadsOn(head, 0) {
		return false, w.steps
	}
	d.TakeOver(b)
	d.search.links = d.search.links[:0]
	hasPlan = d.Plan(b) != nil
	return hasPlan, w.steps + len(t.at) + d.Work()
}

// A wayOn is a search for a walk along the lanes that hits nothing, wherever it leads.
type wayOn struct {
	*grid
	board *game.Board
	taken []bool // by spot: the walk passes it
	moves int    // that the walk must last
	steps int
}

// leadsOn reports false only if every walk crashes from a spot that is reached after some moves.
func (w *wayOn) leadsOn(from spot, moves int) bool {
	w.steps++
	if moves == w.moves || w.steps > glanceSteps {
		return true
	}
	w.taken[from] = true
	defer func() { w.taken[from] = false }()
	for _, to := range w.at[from].out {
		if to != 0 && !w.taken[to] && w.isFree(to, moves) && w.leadsOn(to, moves+1) {
			return true
		}
	}
	return false
}

// isFree reports whether the body has left a spot once it has made some moves.
func (w *wayOn) isFree(at spot, moves int) bool {
	segment, isBody := w.board.SegmentAt(w.cell(at))
	return !isBody || segment+moves >= w.board.Length()
}
