package floor

import "github.com/snake/snake/game"

// A Pattern cuts a board into blocks, by bands of rows and bands of columns.
// Each slice has, by line, the width of the band that starts there, or 0.
type Pattern struct{ Rows, Cols []uint8 }

// Between reports whether the 2x2 square with a cell at its top left lies
// across the side that two blocks share.
func (p Pattern) Between(c game.Cell) bool {
	return (p.Rows[c.Row+1] != 0) != (p.Cols[c.Col+1] != 0)
}

// FittedPattern returns bands of two or three lines that follow the walls as well as bands can.
func (g *Graph) FittedPattern() Pattern {
	return Pattern{
		Rows: g.fitBands(g.Rows, game.Up, game.Down, func(p place) int16 { return p.row }),
		Cols: g.fitBands(g.Cols, game.Left, game.Right, func(p place) int16 { return p.col }),
	}
}

// PlainPattern returns one of the four ways, from 0 to 3, to cover a board with 2x2 blocks.
func (g *Graph) PlainPattern(shift int) Pattern {
	bands := func(lines, shift int) []uint8 {
		widths := make([]uint8, lines+2)
		for line := 1 + shift; line <= lines+1; line += 2 {
			widths[line] = 2
		}
		return widths
	}
	return Pattern{bands(g.Rows, shift/2), bands(g.Cols, shift%2)}
}

// fitBands finds the bands that leave the fewest cells without a neighbour in their own band.
func (g *Graph) fitBands(lines int, back, forth game.Direction, lineOf func(place) int16) []uint8 {
	cells, ragged := make([]int, lines+2), make([]int, lines+2) // ragged: between a line and the one before
	for at := range g.Nodes() {
		line := lineOf(g.places[at])
		cells[line]++
		if g.Next[at][back] == 0 {
			ragged[line]++
		}
		if g.Next[at][forth] == 0 {
			ragged[line+1]++
		}
	}
	cost, last := make([]int, lines+1), make([]uint8, lines+1) // of the best bands up to a line
	for end := 1; end <= lines; end++ {
		// A band of three is half as bad as a line left over, and least bad near the middle.
		// Of two that are as near, the later makes slightly shorter games.
		unit := 4 * lines
		cost[end], last[end] = cost[end-1]+2*unit*cells[end], 1
		try := func(width, price int) {
			if price += cost[end-width]; price < cost[end] {
				cost[end], last[end] = price, uint8(width)
			}
		}
		if end >= 2 {
			try(2, 2*unit*ragged[end])
		}
		if offCentre := 2*end - lines - 4; end >= 3 {
			try(3, 2*unit*(ragged[end]+ragged[end-1])+unit*cells[end-1]+max(offCentre, -offCentre))
		}
	}
	widths := make([]uint8, lines+2)
	widths[lines+1] = 1
	for end := lines; end > 0; end -= int(last[end]) {
		widths[end+1-int(last[end])] = last[end]
	}
	return widths
}
