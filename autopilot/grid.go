package autopilot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

func isOpen(g *floor.Graph) bool { return g.Size() == g.Rows*g.Cols && min(g.Rows, g.Cols) > 1 }

// openCourse is the course of an open board along a given track.
func openCourse(t *track.Track) *Course {
	return &Course{floor: t.Floor, track: t, piece: slices.Collect(t.Floor.Nodes()), bound: len(t.Cycle)}
}

// constructedTrack returns the track of the cycle that WriteCycle prints, or nil if the board is not open.
func constructedTrack(g *floor.Graph) *track.Track {
	if !isOpen(g) {
		return nil
	}
	return walk(g, func(c game.Cell) (game.Direction, bool) { return constructed(g.Rows, g.Cols, c.Row, c.Col), true })
}

// gridTrack returns the track of a cycle that is spelled out in rows.
func gridTrack(g *floor.Graph, grid []string) (*track.Track, error) {
	if len(grid) != g.Rows {
		return nil, fmt.Errorf("the grid has %d rows, and the board %d", len(grid), g.Rows)
	}
	for i, line := range grid {
		if len(line) != g.Cols || strings.Trim(line, game.DirectionLetters+string(offCycle)) != "" {
			return nil, fmt.Errorf("row %d of the grid is not %d of U, D, L, R and dots", i+1, g.Cols)
		}
	}
	if err := checkSides(g.Rows, g.Cols); err != nil {
		return nil, err
	}
	if !isOpen(g) {
		return nil, errors.New("the cycle does not fit a level with walls")
	}
	t := walk(g, func(c game.Cell) (game.Direction, bool) {
		d := strings.IndexByte(game.DirectionLetters, grid[c.Row-1][c.Col-1])
		return game.Direction(d), d >= 0
	})
	if t == nil {
		return nil, errors.New("the grid is not a longest cycle")
	}
	return t, nil
}

// walk follows the way out of each cell of an open board, and returns nil unless that is a longest cycle.
func walk(g *floor.Graph, wayOut func(game.Cell) (game.Direction, bool)) *track.Track {
	start := game.Cell{Row: 1, Col: 2} // never the cell left out
	cycle := make([]floor.Node, g.Size()&^1)
	at := start
	for i := range cycle {
		d, ok := wayOut(at)
		cycle[i], at = g.Node(at), at.Next(d)
		if !ok || g.Node(at) == 0 || (at == start) != (i == len(cycle)-1) {
			return nil
		}
	}
	return track.New(g, cycle, nil)
}
