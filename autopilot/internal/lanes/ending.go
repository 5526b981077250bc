package lanes

import (
	"cmp"
	"slices"

	"github.com/snake/snake/game"
)

// An ending is a path that has reached an apple.
type ending struct {
	at       spot
	previous int32 // a link
	cost     int32
	isSure   bool // the body is known to be safe there, or to have an escape
}

// finish keeps a path that reaches an apple, if it may be safe within the grace.
func (s *search) finish(at spot, previous, cost, wait int32) {
	end := ending{at: at, previous: previous, cost: cost + s.debt(wait), isSure: wait <= 0}
	if wait > s.grace || !end.isSure && end.cost > s.limit {
		return
	}
	// Only the cheapest so far must be checked at once, as it cuts the search short.
	if end.cost+patience < s.limit {
		if !s.holds(end) {
			return
		}
		end.isSure, s.limit = true, end.cost+patience
	}
	s.endings = append(s.endings, end)
}

// holds reports whether the body is safe at an ending, or has an escape.
func (s *search) holds(end ending) bool {
	return end.isSure || s.guard.admits(s.cellsOf(end), true)
}

// choose picks among the cheapest endings by their lookahead, and returns the path of the best that holds.
func (s *search) choose() []game.Cell {
	byCost := func(a, b ending) int { return cmp.Compare(a.cost, b.cost) }
	slices.SortStableFunc(s.endings, byCost)
	finalists := s.endings[:min(len(s.endings), s.finalists)]
	if s.lookahead != nil && len(finalists) > 1 {
		s.lookahead.prepare()
		for i, end := range finalists {
			finalists[i].cost += s.prices[NextApple] * s.lookahead.meanDistance(s.readBack(end)) / 16
		}
		slices.SortStableFunc(finalists, byCost)
	}
	if i := slices.IndexFunc(s.endings, s.holds); i >= 0 {
		return s.cellsOf(s.endings[i])
	}
	return nil
}

// readBack returns an ending's path, which holds until the next call.
func (s *search) readBack(end ending) []spot {
	s.path = append(s.path[:0], end.at)
	for i := end.previous; i > 0; i = s.links[i].previous {
		s.path = append(s.path, s.links[i].to)
	}
	slices.Reverse(s.path)
	return s.path
}

// cellsOf returns the cells of an ending's path, whose last spot may stand for a twin. They hold until the next call.
func (s *search) cellsOf(end ending) []game.Cell {
	path := s.readBack(end)
	s.pathCells = s.pathCells[:0]
	for _, at := range path[:len(path)-1] {
		s.pathCells = append(s.pathCells, s.cell(at))
	}
	apple := s.target(s.board, end.at)
	if s.board.At(apple) != game.Apple {
		apple = s.appleCorner(s.board, end.at).twin
	}
	s.pathCells = append(s.pathCells, apple)
	return s.pathCells
}
