package careful

import (
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

// maxVisits bounds the work of one look ahead.
const maxVisits = 200_000

// A scout looks ahead from one position, knowing when each segment will go.
type scout struct {
	*floor.Graph
	board *game.Board
	body  []node // from tail to head

	// Scratch space, all zero between calls.
	laid []int32 // by node: its place in the body and then the path, from 1 at the tail
	from []node
}

func newScout(g *floor.Graph) *scout {
	return &scout{Graph: g, laid: make([]int32, len(g.Next)), from: make([]node, len(g.Next))}
}

func (s *scout) look(b *game.Board) { s.board, s.body = b, s.Body(b) }

func (s *scout) head() node { return s.body[len(s.body)-1] }

func (s *scout) isApple(at node) bool { return s.board.At(s.Cell(at)) == game.Apple }

func (s *scout) lay(body []node) {
	for i, at := range body {
		s.laid[at] = int32(i + 1)
	}
}

func (s *scout) forget(visited ...[]node) {
	for _, nodes := range visited {
		for _, at := range nodes {
			s.laid[at], s.from[at] = 0, 0
		}
	}
}

// clear reports whether a node can be entered once the tail has made some moves.
func (s *scout) clear(at node, tailMoves, length int) bool {
	if s.board.Rules().TailChase && length > 2 {
		tailMoves++
	}
	return at != 0 && int(s.laid[at]) <= tailMoves
}

// steps returns the moves that are not fatal at once.
func (s *scout) steps() []node {
	s.lay(s.body)
	defer s.forget(s.body)
	return slices.DeleteFunc(slices.Clone(s.Next[s.head()][:]), func(to node) bool { return !s.clear(to, 0, len(s.body)) })
}

// paths returns shortest paths to the nearest few apples, trying the
// directions from a given one on. If the apples are all out of sight, it
// returns the path that gets nearest to one.
func (s *scout) paths(firstDirection int) (paths [][]node) {
	const enough = 3
	s.lay(s.body)
	queue := []node{s.head()}
	s.from[s.head()] = s.head()
	for i, layerEnd, moves := 0, 1, 0; i < len(queue) && len(queue) < maxVisits && len(paths) < enough; i++ {
		if i == layerEnd {
			layerEnd, moves = len(queue), moves+1
		}
		if s.isApple(queue[i]) {
			paths = append(paths, s.pathTo(queue[i]))
			continue
		}
		for d := range 4 {
			if to := s.Next[queue[i]][(firstDirection+d)%4]; s.from[to] == 0 && s.clear(to, moves, len(s.body)) {
				s.from[to] = queue[i]
				queue = append(queue, to)
			}
		}
	}
	if len(paths) == 0 && len(queue) >= maxVisits {
		paths = append(paths, s.pathTo(s.nearestToApple(queue[1:])))
	}
	s.forget(s.body, queue)
	return paths
}

func (s *scout) nearestToApple(nodes []node) node {
	var apple game.Cell
	for apple = range s.board.Apples() {
		break
	}
	distance := func(at node) int { return abs(s.Cell(at).Row-apple.Row) + abs(s.Cell(at).Col-apple.Col) }
	return slices.MinFunc(nodes, func(a, b node) int { return distance(a) - distance(b) })
}

func (s *scout) pathTo(end node) (path []node) {
	for at := end; at != s.head(); at = s.from[at] {
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// after returns the body at the end of a path that meets no apple before its end.
func (s *scout) after(path []node) []node {
	length := len(s.body)
	if s.isApple(path[len(path)-1]) {
		length++
	}
	trail := slices.Concat(s.body, path)
	return trail[len(trail)-length:]
}

// escape looks for a way for a body to come round onto its own trail, from
// where it could circle for ever. It returns the nodes up to the trail.
func (s *scout) escape(body []node) ([]node, bool) {
	s.lay(body)
	var visited []node
	defer func() { s.forget(body, visited) }()

	// A depth-first search that never tries a node twice: quick, but not complete.
	const deadEnd = 1 << 30
	path, length := []node{body[len(body)-1]}, len(body)
	for len(visited) < maxVisits {
		at := path[len(path)-1]
		to := s.explore(at, len(body)+len(path)-1-length, length)
		switch {
		case to == 0 && len(path) == 1:
			return nil, false
		case to == 0:
			s.laid[at], path = deadEnd, path[:len(path)-1]
			length -= s.growth(at)
		case s.laid[to] != 0:
			return append(path[1:], to), true
		default:
			s.laid[to] = int32(len(body) + len(path))
			path, visited = append(path, to), append(visited, to)
			length += s.growth(to)
		}
	}
	return path[1:], true
}

func (s *scout) growth(at node) int {
	if s.isApple(at) {
		return 1
	}
	return 0
}

// explore picks the next node to try: the trail if that is clear, or else the
// one with the fewest ways on, which wastes the least room.
func (s *scout) explore(at node, tailMoves, length int) (best node) {
	fewest := 5
	for _, to := range s.Next[at] {
		if !s.clear(to, tailMoves, length) {
			continue
		}
		if s.laid[to] != 0 {
			return to
		}
		ways := 0
		for _, beyond := range s.Next[to] {
			if beyond != 0 && s.laid[beyond] == 0 {
				ways++
			}
		}
		if ways < fewest {
			best, fewest = to, ways
		}
	}
	return best
}

func abs(n int) int { return max(n, -n) }
