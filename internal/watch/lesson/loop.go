package lesson

import "github.com/snake/snake/game"

// A loop is the way on from each of its cells.
type loop map[game.Cell]game.Direction

func (l loop) way(at game.Cell) (game.Direction, bool) {
	d, ok := l[at]
	return d, ok
}

// A stroke lays the way on from one cell.
type stroke struct {
	from game.Cell
	way  game.Direction
}

// A change is strokes that are shown together.
type change []stroke

func (l loop) apply(changes []change) {
	for _, c := range changes {
		for _, s := range c {
			l[s.from] = s.way
		}
	}
}

// push moves the link that leaves a cell sideways, onto two free cells. One loop stays one loop.
func push(from game.Cell, link, side game.Direction) change {
	first := from.Next(side)
	second := first.Next(link)
	return change{{from, side}, {first, link}, {second, side.Opposite()}}
}

// A comb is the construction on an even width. It stands on its spine, unless it is transposed.
type comb struct {
	height, width int
	isTransposed  bool
}

func combFor(rows, cols int) comb {
	switch {
	case cols%2 == 0:
		return comb{height: rows, width: cols}
	case rows%2 == 0:
		return comb{height: cols, width: rows, isTransposed: true}
	}
	return comb{height: rows, width: cols - 1}
}

// ring goes round the four cells at the start of the spine.
func (c comb) ring() (changes []change) {
	at := game.Cell{Row: c.height - 1, Col: 1}
	for _, d := range []game.Direction{game.Down, game.Right, game.Up, game.Left} {
		changes = append(changes, change{{at, d}})
		at = at.Next(d)
	}
	return c.placed(changes)
}

func (c comb) spine() (changes []change) {
	for col := 2; col < c.width; col++ {
		changes = append(changes, push(game.Cell{Row: c.height, Col: col}, game.Up, game.Right))
	}
	return c.placed(changes)
}

// teeth raises those from first to last, counting from 1.
func (c comb) teeth(first, last int) (changes []change) {
	for tooth := first; tooth <= last; tooth++ {
		for row := c.height - 1; row > 1; row-- {
			changes = append(changes, push(game.Cell{Row: row, Col: 2 * tooth}, game.Left, game.Up))
		}
	}
	return c.placed(changes)
}

// bulges takes in the column beside the comb, but for its top cell.
func (c comb) bulges() (changes []change) {
	for row := c.height; row > 1; row -= 2 {
		changes = append(changes, push(game.Cell{Row: row, Col: c.width}, game.Up, game.Right))
	}
	return changes
}

// placed moves changes from the upright comb to the board.
func (c comb) placed(changes []change) []change {
	if !c.isTransposed {
		return changes
	}
	for _, strokes := range changes {
		for i, s := range strokes {
			// Transposing swaps right with down, and left with up.
			strokes[i] = stroke{game.Cell{Row: s.from.Col, Col: s.from.Row}, s.way ^ 1}
		}
	}
	return changes
}
