package editor

import (
	"errors"
	"math/rand/v2"

	"github.com/snake/snake/game"
)

// Maze draws a random one over the whole sheet, as one step.
//
// Its rooms are 2x2, and doors two cells wide join them as a tree. A walk round
// that tree visits every cell, and it can bulge into any further door, so the
// maze has a full cycle.
func (s *Sheet) Maze(seed uint64) error {
	rows, cols := s.Size()
	if min(rows, cols) < 5 {
		return errors.New("a maze needs a board of at least 5x5")
	}
	s.Release()
	d, random := s.clone(), rand.New(rand.NewPCG(seed, 0))
	level := &d.Entry.Level
	level.Start = game.Cell{Row: 1, Col: 1}
	level.Heading = game.Right
	level.RivalStart = game.Cell{}
	level.RivalHeading = 0
	level.Length = 0
	level.Things = nil
	for i := range d.cells {
		d.cells[i] = wall
	}
	tops, lefts := roomEdges(rows, random), roomEdges(cols, random)
	seen := map[game.Cell]bool{{}: true}
	for trail := []game.Cell{{}}; len(trail) > 0; {
		from, before := trail[len(trail)-1], len(trail)
		for _, way := range random.Perm(4) {
			to := from.Next(game.Direction(way))
			// Now and then a door closes a loop, which gives the player a choice.
			if min(to.Row, to.Col) < 0 || to.Row == len(tops) || to.Col == len(lefts) || seen[to] && random.IntN(16) > 0 {
				continue
			}
			d.clear(tops[min(from.Row, to.Row)], lefts[min(from.Col, to.Col)], tops[max(from.Row, to.Row)]+1, lefts[max(from.Col, to.Col)]+1)
			if !seen[to] {
				seen[to], trail = true, append(trail, to)
				break
			}
		}
		if len(trail) == before {
			trail = trail[:before-1]
		}
	}
	if d.At(game.Cell{Row: 1, Col: 3}) == game.Wall {
		level.Heading = game.Down
	}
	s.change(d)
	return nil
}

// roomEdges returns where the rooms begin along a side. What does not divide evenly thickens a wall.
func roomEdges(side int, random *rand.Rand) []int {
	edges := make([]int, (side+1)/3)
	for i := range edges {
		edges[i] = 1 + 3*i
	}
	for range (side + 1) % 3 {
		for i := 1 + random.IntN(len(edges)-1); i < len(edges); i++ {
			edges[i]++
		}
	}
	return edges
}

func (d Drawing) clear(top, left, bottom, right int) {
	for row := top; row <= bottom; row++ {
		d.paint(floor, line(game.Cell{Row: row, Col: left}, game.Cell{Row: row, Col: right})...)
	}
}
