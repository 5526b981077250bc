package autopilot

import (
	"fmt"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/game"
)

// Widen returns a level with every cell made a block of 2x2, and a goal four times as long.
// Its floor has a full cycle, which [Survey] finds with no search, and both pilots are sure to fill it.
// It fails only if a side would pass [game.MaxSide].
//
// The snake keeps its length, unless it would then bar the only way to some of the floor. It is cut to 2 there.
// The cycle's spanning tree starts from its body if need be. Listed apples grow fourfold too.
func Widen(level game.Level) (game.Level, error) {
	if !CanWiden(level) {
		return level, fmt.Errorf("%dx%d cannot be widened: it would be %dx%d, and the limit is %d a side",
			level.Rows, level.Cols, 2*level.Rows, 2*level.Cols, game.MaxSide)
	}
	wide := level
	wide.Rows, wide.Cols = 2*level.Rows, 2*level.Cols
	wide.Walls = blocksOf(level.Walls)
	wide.Bare = blocksOf(level.Bare)
	wide.Things = fourfold(level.Things)
	wide.Mosaic = enlarged(level.Mosaic)
	wide.Goal = 4 * level.Goal
	if level.RivalStart != (game.Cell{}) {
		wide.RivalStart = blockOf(level.RivalStart)[level.RivalHeading%4]
	}
	start := game.Cell{Row: max(level.Start.Row, 1), Col: max(level.Start.Col, 1)}
	return startIn(blockOf(start), wide), nil
}

// CanWiden reports whether a level is small enough for [Widen].
func CanWiden(level game.Level) bool { return 2*max(level.Rows, level.Cols) <= game.MaxSide }

// blockOf returns the cells that one becomes, each at the index of the way in which a clockwise ring leaves it.
func blockOf(c game.Cell) [4]game.Cell {
	bottom, right := 2*c.Row, 2*c.Col
	return [4]game.Cell{
		game.Right: {Row: bottom - 1, Col: right - 1},
		game.Down:  {Row: bottom - 1, Col: right},
		game.Left:  {Row: bottom, Col: right},
		game.Up:    {Row: bottom, Col: right - 1},
	}
}

func blocksOf(cells []game.Cell) []game.Cell {
	if len(cells) == 0 {
		return nil
	}
	wide := make([]game.Cell, 0, 4*len(cells))
	for _, c := range cells {
		block := blockOf(c)
		wide = append(wide, block[:]...)
	}
	return wide
}

// fourfold makes each thing four, side by side. So a head keeps its lane through a portal.
func fourfold(things game.Things) (wide game.Things) {
	for _, thing := range things {
		for i, at := range blockOf(thing.At) {
			lane := game.Thing{Kind: thing.Kind, At: at, Which: thing.Which}
			if thing.HasTo() {
				lane.To = blockOf(thing.To)[i]
			}
			wide = append(wide, lane)
		}
	}
	return wide
}

func enlarged(m *game.Mosaic) *game.Mosaic {
	if m == nil {
		return nil
	}
	wide := &game.Mosaic{Page: m.Page, Colours: m.Colours}
	for _, row := range m.Rows {
		var marks []byte
		for _, mark := range []byte(row) {
			marks = append(marks, mark, mark)
		}
		wide.Rows = append(wide.Rows, string(marks), string(marks))
	}
	return wide
}

// startIn puts the head at the back of its block, in a lane where the body lies on some full cycle.
func startIn(block [4]game.Cell, level game.Level) game.Level {
	leftLane, rightLane := block[level.Heading%4], block[level.Heading.TurnLeft()%4]
	for _, head := range [...]game.Cell{leftLane, rightLane} {
		level.Start = head
		if level.Length <= 2 || !barsTheWay(level) {
			return level
		}
	}
	level.Length = 2 // which only crosses from one block to the next, as a cycle always may
	return level
}

// barsTheWay reports whether the snake starts across the only door to some blocks.
func barsTheWay(level game.Level) bool {
	g, err := game.New(level, 0)
	if err != nil {
		return false // a drawing need not be playable yet
	}
	f := floor.Of(&g.Board)
	return ringsAlong(f, f.Body(&g.Board)) == nil
}
