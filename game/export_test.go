package game

// MoveApple moves the one apple to a free cell, for tests that choose where apples fall.
func (g *Game) MoveApple(to Cell) {
	if g.At(to) == Floor {
		from, at := g.apples[0], g.index(to)
		g.grid[from], g.grid[at] = g.grid[at], g.grid[from]
		g.apples[0], g.free[g.grid[from].place()] = at, from
	}
}
