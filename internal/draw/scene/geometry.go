package scene

import "github.com/snake/snake/game"

// Sides is a set of the sides of a cell, with a bit for each [game.Direction].
type Sides uint8

// With returns the set with one more side.
func (s Sides) With(d game.Direction) Sides { return s | 1<<d }

// Straight returns the two sides that a line in some direction joins.
func Straight(d game.Direction) Sides { return Sides(0).With(d).With(d.Opposite()) }

// Has reports whether a side is in the set.
func (s Sides) Has(d game.Direction) bool { return s&(1<<d) != 0 }

// Beside returns the cell next to another, across the edges if they wrap, and through no portal.
func (s *Scene) Beside(at game.Cell, d game.Direction) game.Cell {
	next := at.Next(d)
	if s.Wrap {
		next.Row = (next.Row+s.Rows-1)%s.Rows + 1
		next.Col = (next.Col+s.Cols-1)%s.Cols + 1
	}
	return next
}

// Way returns the direction from a cell to the next, which may be across a wrapped edge or through a portal.
func (s *Scene) Way(from, to game.Cell) game.Direction {
	// On a board two cells wide both ways lead there, and the one that crosses no edge is plainer.
	for d := range game.Direction(4) {
		if from.Next(d) == to {
			return d
		}
	}
	for d := range game.Direction(4) {
		if s.Beside(from, d) == to {
			return d
		}
	}
	return s.wayByPortal(from, to)
}

// SnakeAt returns which snake lies on a cell, and how many places behind its head.
func (s *Scene) SnakeAt(at game.Cell) (seat, segment int, ok bool) {
	for seat, snake := range s.Snakes {
		segment, ok := snake.SegmentAt(at)
		if ok {
			return seat, segment, true
		}
	}
	return 0, 0, false
}

// BodySides returns the sides by which a segment joins the one before it and the one behind.
func (s *Scene) BodySides(body Body, segment int) Sides {
	at := body.Segment(segment)
	var sides Sides
	if segment > 0 {
		sides = sides.With(s.Way(at, body.Segment(segment-1)))
	}
	if segment < body.Length()-1 {
		sides = sides.With(s.Way(body.Segment(segment+1), at).Opposite()) // a portal may not lead back
	}
	return sides
}

// CycleSides returns the sides by which the cycle enters and leaves a cell: none, if it does not.
func (s *Scene) CycleSides(at game.Cell) Sides {
	if s.Cycle == nil {
		return 0
	}
	out, isOnCycle := s.Cycle(at)
	if !isOnCycle {
		return 0
	}
	sides := Sides(0).With(out)
	neighbor := s.Beside
	if s.Leads != nil {
		neighbor = s.Leads
	}
	for d := range game.Direction(4) {
		in, ok := s.Cycle(neighbor(at, d))
		if ok && in == d.Opposite() {
			sides = sides.With(d)
		}
	}
	return sides
}

// IsLeftOut reports whether a cell is floor where apples fall, and yet a finished cycle does not pass.
func (s *Scene) IsLeftOut(at game.Cell) bool {
	if s.Cycle == nil || s.IsBuilding {
		return false
	}
	if content := s.Content(at); content.Blocks() || content == game.Bare {
		return false
	}
	_, isOnCycle := s.Cycle(at)
	return !isOnCycle
}

// PathWays returns the way on from the first snake's head, and from each cell of the path.
// The last cell keeps the way by which it is entered.
func (s *Scene) PathWays() map[game.Cell]game.Direction {
	if len(s.Path) == 0 || len(s.Snakes) == 0 {
		return nil
	}
	ways := make(map[game.Cell]game.Direction, len(s.Path)+1)
	at := s.Snakes[0].Head()
	for _, next := range s.Path {
		d := s.Way(at, next)
		ways[at] = d
		ways[next] = d
		at = next
	}
	return ways
}

// GhostHeading returns the way that the ghost last moved. One with no neck faces right.
func (s *Scene) GhostHeading() game.Direction {
	if s.Ghost.Length() == 1 {
		return game.Right
	}
	return s.Way(s.Ghost.Segment(1), s.Ghost.Segment(0))
}

// wayByPortal returns the direction of a move that a portal has carried from one cell to another.
func (s *Scene) wayByPortal(from, to game.Cell) game.Direction {
	if s.Leads == nil {
		return game.Right
	}
	byChance := game.Right
	for d := range game.Direction(4) {
		next := s.Leads(from, d)
		if next == to {
			return d
		}
		if s.Content(next) == game.RandomPortal {
			byChance = d
		}
	}
	return byChance
}
