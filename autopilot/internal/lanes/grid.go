// Package lanes is the planner's core: one-way lanes on which a snake can
// always be brought to safety, and a search for good paths along them.
//
// The lanes are cut from a cycle. Where two of its edges run side by side there
// is a switch, at which they can cross over. With every switch off the lanes
// form small rings, called blocks. With every switch on, they form other
// rings, called faces. A body lies on a cycle through every cell exactly when
// its on switches close no loop of blocks, and its off switches no loop of
// faces. Such a body is safe. docs/algorithms.md has the pictures and the proof.
package lanes

import (
	"github.com/snake/snake/game"
)

// A spot is a cell's index in a grid with a margin of wall round it. Spot 0 is
// in that margin, so it also stands for "none".
type spot = int32

// margin is as wide as prices look round a cell.
const margin = 4

// The two ways out of a cell.
const (
	off = 0 // round its block, into another face
	on  = 1 // round its face, into another block
)

// A junction is a cell with its lanes. Walls are zero.
type junction struct {
	out, in   [2]spot
	partner   spot     // the other cell that leads into the same switch, if any
	region    [2]int32 // the face and the block, which an off and an on move leave
	enters    [2]int32 // the regions that those moves enter
	place     int32    // along the track's cycle
	row       int16
	col       int16
	way       [2]game.Direction // of each way out
	wide      [2]bool           // by region entered: it runs along a wall, and not just round a corner
	isCorner  bool
	wallSides uint8
	walls     [2]uint8 // in each of the rings round it
	central   int16    // how near it is to the middle of the lanes
}

// A grid is the lanes of one board.
type grid struct {
	rows, cols int
	// The smallest rectangle that holds the lanes, so that a border drawn round a board changes nothing.
	first, last game.Cell
	hasWalls    bool // inside that
	isTree      bool // there is one face, as in a maze with no loops, and so only one cycle
	wraps       bool // a lane crosses an edge of the board
	at          []junction
	regions     int
	strides     [4]spot // by direction
	rings       [2]ring // near and far
	capacity    int     // the length of a cycle through all the lanes

	twinOf    map[spot]game.Cell     // by its sure corner
	cornersOf map[game.Cell][]corner // by twin
	cornersAt map[spot][]corner
}

func (g *grid) stride() spot { return spot(g.cols + margin) }

func (g *grid) index(c game.Cell) spot { return spot(c.Row+margin-1)*g.stride() + spot(c.Col) }

func (g *grid) cell(at spot) game.Cell {
	return game.Cell{Row: int(g.at[at].row), Col: int(g.at[at].col)}
}

func (g *grid) cells(path []spot) []game.Cell {
	cells := make([]game.Cell, len(path))
	for i, at := range path {
		cells[i] = g.cell(at)
	}
	return cells
}

func (g *grid) isOnBoard(c game.Cell) bool {
	return c.IsWithin(g.rows, g.cols)
}

func (g *grid) isLane(at spot) bool { return g.at[at].out[off] != 0 }

// distance returns the number of moves between two spots with nothing in the way.
func (g *grid) distance(a, b spot) int32 {
	rows, cols := g.at[a].row-g.at[b].row, g.at[a].col-g.at[b].col
	return int32(max(rows, -rows) + max(cols, -cols))
}

// nearestOf returns the apple that is nearest to a spot as the crow flies.
func (g *grid) nearestOf(apples []spot, from spot) spot {
	nearest := apples[0]
	for _, apple := range apples {
		if g.distance(from, apple) < g.distance(from, nearest) {
			nearest = apple
		}
	}
	return nearest
}

// mostMoves bounds a path between two spots. Where there is only one cycle, none is longer than the way along that.
func (g *grid) mostMoves(from, to spot) int32 {
	if !g.isTree {
		return closed
	}
	return (g.at[to].place - g.at[from].place + int32(g.capacity)) % int32(g.capacity)
}
