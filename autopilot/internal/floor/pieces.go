package floor

import "slices"

// Pieces returns the biconnected pieces of the floor, largest first and each in
// rising order. Within a piece there are two separate ways between any two
// cells. Every cycle lies in one piece; dead ends and bridges lie in none.
func (g *Graph) Pieces() (pieces [][]Node) {
	order, low := make([]int32, len(g.Next)), make([]int32, len(g.Next))
	for root := range g.Nodes() {
		if order[root] == 0 {
			pieces = append(pieces, g.piecesFrom(root, order, low)...)
		}
	}
	slices.SortStableFunc(pieces, func(a, b []Node) int { return len(b) - len(a) })
	return pieces
}

// piecesFrom is Hopcroft and Tarjan's search, with a stack of its own, as it goes millions deep.
func (g *Graph) piecesFrom(root Node, order, low []int32) (pieces [][]Node) {
	type visit struct {
		at    Node
		tried int32 // directions
	}
	order[root], low[root] = 1, 1
	count, path, open := int32(1), []visit{{at: root}}, []Node{root}
	for {
		top := &path[len(path)-1]
		at := top.at
		if top.tried < 4 {
			to := g.Next[at][top.tried]
			if top.tried++; to != 0 && order[to] == 0 {
				count++
				order[to], low[to] = count, count
				path, open = append(path, visit{at: to}), append(open, to)
			} else if to != 0 {
				low[at] = min(low[at], order[to])
			}
			continue
		}
		if path = path[:len(path)-1]; len(path) == 0 {
			return pieces
		}
		parent := path[len(path)-1].at
		if low[parent] = min(low[parent], low[at]); low[at] < order[parent] {
			continue
		}
		first := len(open) - 1
		for open[first] != at {
			first--
		}
		if len(open)-first > 1 {
			piece := append([]Node{parent}, open[first:]...)
			slices.Sort(piece)
			pieces = append(pieces, piece)
		}
		open = open[:first]
	}
}
