package game

// A move is a snake, and the cell that its head is about to enter.
type move struct {
	snake *Board
	to    Cell
}

// play is one second for one snake or two, in stages. If any snake crashes, none moves.
// A lone snake's move onto plain floor has a shorter way, in [Game.Run].
func (g *Game) play(moves ...move) {
	if g.collide(moves) {
		return
	}
	// The snakes go in the order of their cells, so that the seats have no say in where apples fall.
	if len(moves) == 2 && g.index(moves[1].to) < g.index(moves[0].to) {
		moves[0], moves[1] = moves[1], moves[0]
	}
	isFed := false
	for _, m := range moves {
		if g.feeds(m.to) {
			isFed = true
		} else {
			g.vacate(m.snake.body.pop())
		}
	}
	for _, m := range moves {
		g.occupy(m)
	}
	if isFed && len(moves) == 1 {
		g.countMeal()
	}
	if g.outcome == Playing {
		g.restock()
	}
}

// collide sets the outcome of each snake, and reports whether any has crashed.
func (g *Game) collide(moves []move) (hasCrashed bool) {
	for i, m := range moves {
		other := moves[len(moves)-1-i]
		hasRival := other.snake != m.snake
		m.snake.outcome = m.snake.crash(m.to, m.snake.heading, hasRival && g.feeds(other.to))
		swapsHeads := m.to == other.snake.head && other.to == m.snake.head
		if hasRival && m.snake.outcome == Playing && (m.to == other.to || swapsHeads) {
			m.snake.outcome = HitRival
		}
		if hasRival && m.snake.outcome == Playing && g.At(m.to) == Box && (g.boxEnd(m) == other.to || g.boxEnd(m) == g.boxEnd(other)) {
			m.snake.outcome = HitWall
		}
		hasCrashed = hasCrashed || m.snake.outcome.Dead()
	}
	return hasCrashed
}

func (g *Game) feeds(c Cell) bool { return kinds[g.At(c)].feeds }

// vacate frees the cell that a tail leaves.
func (g *Game) vacate(at int32) {
	if g.bare != nil && g.bare[at] {
		g.grid[at] = makeSquare(Bare, 0)
		if thing, ok := g.staying[at]; ok {
			g.grid[at] = thing
		}
	} else {
		g.grid[at], g.free = makeSquare(Floor, len(g.free)), append(g.free, at)
	}
}

// occupy brings a head onto its cell, once that has had its effect.
func (g *Game) occupy(m move) {
	at := g.index(m.to)
	if enter := kinds[g.grid[at].content()].enter; enter != nil {
		enter(g, g.grid[at].place(), m.snake.heading)
	}
	m.snake.head = m.to
	g.grid[at] = makeSquare(Body, m.snake.body.push(at))
}

// countMeal is for a game for one, which has rising walls and a goal.
func (g *Game) countMeal() {
	g.eaten++
	if g.rules.RisingWalls && g.eaten%2 == 0 && g.body.length < g.goal {
		g.raiseWall(g.eaten / 2)
	}
	if g.body.length == g.goal {
		g.outcome = Won
	}
}
