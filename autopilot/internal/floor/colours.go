package floor

import "slices"

// paint colours the nodes like a chessboard. Where it can, it swaps
// the colours beyond a portal or an edge, so that every move changes colour.
func (g *Graph) paint() {
	g.colours = make([]uint8, len(g.Next))
	for at := range g.Nodes() {
		g.colours[at] = uint8(g.places[at].row+g.places[at].col) & 1
	}
	g.Chequered = !g.wrap && !g.HasPortals || g.repaint()
}

// repaint follows the moves from the first node. It changes nothing, and returns false, if some cycle is odd.
func (g *Graph) repaint() bool {
	colours := slices.Clone(g.colours)
	isPainted := make([]bool, len(g.Next))
	isPainted[1] = true
	for queue := []Node{1}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, to := range g.Next[at] {
			switch {
			case to == 0:
			case !isPainted[to]:
				isPainted[to] = true
				colours[to] = 1 - colours[at]
				queue = append(queue, to)
			case colours[to] == colours[at]:
				return false
			}
		}
	}
	g.colours = colours
	return true
}

// Colour returns a node's colour on a chessboard, as 0 or 1.
func (g *Graph) Colour(at Node) int { return int(g.colours[at]) }

// ColourBound returns a length that no cycle exceeds, as each of its steps changes colour.
func (g *Graph) ColourBound() int {
	if !g.Chequered {
		return g.Size()
	}
	var count [2]int
	for at := range g.Nodes() {
		count[g.Colour(at)]++
	}
	return 2 * min(count[0], count[1])
}
