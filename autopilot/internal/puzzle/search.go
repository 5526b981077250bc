// Package puzzle finds a shortest win, breadth first, by playing the moves on the engine.
package puzzle

import "github.com/snake/snake/game"

// A node is a position, known only by how it is reached.
type node struct {
	parent int32
	depth  int32
	way    game.Direction
}

// A search holds no game for each position, but only for those on the way to the current one.
// The nodes of a layer come in the order of their moves, so the next shares most of that way.
type search struct {
	nodes []node
	way   []int32      // nodes, by depth
	games []*game.Game // likewise
	seen  positions
}

// Search returns the moves, or else nil and whether it has tried every position.
func Search(b *game.Board, limit int, goesOn func() bool) (moves []game.Direction, isDone bool) {
	start := b.Rehearsal()
	s := search{nodes: []node{{}}, way: []int32{0}, games: []*game.Game{start}, seen: newPositions(b)}
	s.seen.add(b)
	next := start.Clone()
	for at := int32(0); int(at) < len(s.nodes); at++ {
		if len(s.nodes) > limit || at%1024 == 0 && goesOn != nil && !goesOn() {
			return nil, false
		}
		g := s.gameAt(at)
		for d := range game.Direction(4) {
			if g.Outcome() != game.Playing || g.Steered(d) != d || g.IsFatal(d) {
				continue
			}
			next.Set(g)
			next.Step(d)
			if next.Outcome() == game.Won {
				return append(s.movesTo(at), d), true
			}
			if s.seen.add(&next.Board) {
				s.nodes = append(s.nodes, node{at, s.nodes[at].depth + 1, d})
			}
		}
	}
	return nil, true
}

// gameAt plays on from the last position that a node's way shares with the current one.
func (s *search) gameAt(at int32) *game.Game {
	n := s.nodes[at]
	if int(n.depth) == len(s.way) {
		s.way, s.games = append(s.way, 0), append(s.games, new(game.Game))
	}
	g := s.games[n.depth]
	if s.way[n.depth] != at {
		g.Set(s.gameAt(n.parent))
		g.Step(n.way)
		s.way[n.depth] = at
	}
	return g
}

func (s *search) movesTo(at int32) []game.Direction {
	moves := make([]game.Direction, s.nodes[at].depth)
	for ; at != 0; at = s.nodes[at].parent {
		moves[s.nodes[at].depth-1] = s.nodes[at].way
	}
	return moves
}
