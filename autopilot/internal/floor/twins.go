package floor

// A Twin is a cell off a cycle that can stand in for one of its corners:
// both lead from the same cell to the same cell.
//
//	→ a   twin        → a → twin
//	  ↓                      ↓
//	corner → b →    corner   b →
type Twin struct{ Cell, Corner Node }

// Twins pairs cells off a cycle with corners of it. Corners next to each other
// cannot both have one, so the cells listed in first get the first choice.
func (g *Graph) Twins(cycle, first []Node) (twins []Twin) {
	const paired = -1
	place := make([]int32, len(g.Next)) // from 1
	for i, at := range cycle {
		place[at] = int32(i + 1)
	}
	ahead := func(at Node, steps int) Node { return cycle[(int(place[at])-1+steps)%len(cycle)] }
	taken := map[Node]bool{}
	pair := func(cell Node) {
		if place[cell] != 0 {
			return
		}
		for _, from := range g.Next[cell] {
			if place[from] <= 0 {
				continue
			}
			corner, to := ahead(from, 1), ahead(from, 2)
			if _, beside := g.Way(cell, to); beside && !taken[from] && !taken[corner] && !taken[to] {
				twins, taken[corner], place[cell] = append(twins, Twin{cell, corner}), true, paired
				return
			}
		}
	}
	for _, cell := range first {
		pair(cell)
	}
	for cell := range g.Nodes() {
		pair(cell)
	}
	return twins
}
