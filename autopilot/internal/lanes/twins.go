package lanes

import (
	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// A corner is a turn of the lanes that a twin can stand in for. The head enters
// a twin only to eat, and then counts as being at the corner.
//
// Each twin has one corner with no switches, which every cycle turns, so its
// apple is sure to be reached. It may have three more, and those are often sooner.
type corner struct {
	twin         game.Cell
	from, at, to spot
}

func (g *grid) addCorners(t *track.Track) {
	f := t.Floor
	g.twinOf, g.cornersOf, g.cornersAt = map[spot]game.Cell{}, map[game.Cell][]corner{}, map[spot][]corner{}
	for _, twin := range t.Twins {
		cell, sure := f.Cell(twin.Cell), g.index(f.Cell(twin.Corner))
		g.twinOf[sure] = cell
		for _, from := range f.Next[twin.Cell] {
			g.addCornersFrom(f, twin.Cell, g.index(f.Cell(from)))
		}
		j := &g.at[g.index(cell)]
		j.row, j.col = int16(cell.Row), int16(cell.Col) // for the heuristic
	}
}

func (g *grid) addCornersFrom(f *floor.Graph, twin floor.Node, from spot) {
	for _, at := range g.at[from].out {
		for _, to := range g.at[at].out {
			if _, beside := f.Way(twin, f.Node(g.cell(to))); beside && to != from {
				c := corner{f.Cell(twin), from, at, to}
				g.cornersOf[c.twin], g.cornersAt[at] = append(g.cornersOf[c.twin], c), append(g.cornersAt[at], c)
				g.at[at].isCorner = true
			}
		}
	}
}

// target returns the cell to enter for a spot: its sure twin if that has an apple, or else its own.
func (g *grid) target(b *game.Board, at spot) game.Cell {
	if g.at[at].isCorner && b.At(g.twinOf[at]) == game.Apple {
		return g.twinOf[at]
	}
	return g.cell(at)
}

// appleCorner returns a corner at a spot whose twin has an apple.
func (g *grid) appleCorner(b *game.Board, at spot) corner {
	if g.at[at].isCorner {
		for _, c := range g.cornersAt[at] {
			if b.At(c.twin) == game.Apple {
				return c
			}
		}
	}
	return corner{}
}
