package game

import "slices"

// The rules of keys, gates, boxes and arrows. No apple ever falls on a cell where one of them started.

func admitsAll(*Board, Thing, Direction) bool { return true }

func pointsOn(_ *Board, arrow Thing, d Direction) bool { return Direction(arrow.Which) == d }

func (b *Board) canPush(box Thing, d Direction) bool {
	beyond := b.At(b.Beside(box.At, d))
	return beyond == Floor || beyond == Bare
}

func (g *Game) push(place int, d Direction) {
	g.things = slices.Clone(g.things) // clones of the game share the list
	box := &g.things[place]
	box.At = g.Beside(box.At, d)
	at := g.index(box.At)
	if g.grid[at].content() == Floor {
		g.takeFloor(g.grid[at].place())
	}
	g.grid[at] = makeSquare(Box, place)
}

func (g *Game) openGates(key int, _ Direction) {
	for _, t := range g.things {
		if g.At(t.At) == Gate && t.Which == g.things[key].Which {
			g.grid[g.index(t.At)] = makeSquare(Bare, 0)
		}
	}
}

// turnsAway reports whether a cell has, or has under a snake, what is a wall to a head that comes by a direction.
func (b *Board) turnsAway(c Cell, d Direction) bool {
	if !b.holds(c) {
		return true
	}
	s := b.grid[b.index(c)]
	if s.content() == Body && b.staying != nil {
		if under, ok := b.staying[b.index(c)]; ok {
			s = under
		}
	}
	admits := kinds[s.content()].admits
	return s.content().Blocks() && (admits == nil || !admits(b, b.things[s.place()], d))
}

// boxEnd returns where a move would push a box, or else the cell that it enters.
func (g *Game) boxEnd(m move) Cell {
	if g.At(m.to) == Box {
		return g.Beside(m.to, m.snake.heading)
	}
	return m.to
}
