package game

import (
	"errors"
	"fmt"
	"slices"
)

// MaxSide is the greatest number of rows, or of columns, on a board.
const MaxSide = 2000

// A Level is a board and its rules at second 0. Only Rows and Cols are required.
type Level struct {
	Name       string
	Rows, Cols int
	Walls      []Cell
	Start      Cell // the zero Cell means (1,1)
	Heading    Direction
	Length     int // of the snake, which lies straight behind its head; zero means 1
	// Things are on the board from the start. Random apples follow as those among them run out.
	Things Things
	// Bare cells can be crossed, but no apple falls or is listed there.
	Bare []Cell
	// Goal is the length that wins. Zero means every cell that the snake can
	// reach and that is not bare, less one on an open board with both sides
	// odd, where no cycle is longer (unless Rules.TailChase is set).
	Goal  int
	Rules Rules
	// Judged levels have only their listed apples, and cannot be won.
	Judged bool
	// A Puzzle has only its listed apples too, and is won by eating them all. It has no Goal, and leaves nothing to chance.
	Puzzle bool
	// Mosaic, unless it is nil, is the picture that the snake paints.
	Mosaic *Mosaic

	// RivalStart is where the second snake of a duel starts. A game for one has no use for it.
	RivalStart   Cell
	RivalHeading Direction
}

// Rules are the optional departures from the standard game.
type Rules struct {
	Wrap      bool // opposite edges join
	TailChase bool // the tail moves first, so the head may take its cell
	Apples    int  // how many apples are on the board at once; zero means one
	// Dealt apples fall in the same places whatever path the snake takes, unless it is in the way.
	Dealt bool
	// With RisingWalls every second apple raises a wall, and the goal shrinks if need be.
	RisingWalls bool
}

// IsOpen reports whether the level has no walls, and no things but apples.
func (l Level) IsOpen() bool {
	return len(l.Walls) == 0 && !slices.ContainsFunc(l.Things, func(t Thing) bool { return t.Kind != Apple })
}

func (l Level) start() Cell {
	if l.Start == (Cell{}) {
		return Cell{1, 1}
	}
	return l.Start
}

// check finds the faults that can be seen without laying out the board.
func (l Level) check() error {
	switch {
	case l.Rows < 1 || l.Cols < 1 || l.Rows > MaxSide || l.Cols > MaxSide:
		return fmt.Errorf("the board is %dx%d; each side must be from 1 to %d", l.Rows, l.Cols, MaxSide)
	case l.Heading > Up, l.RivalHeading > Up:
		return errors.New("the heading is not one of the four directions")
	case l.Length < 0:
		return fmt.Errorf("the length is %d; it must be at least 1", l.Length)
	case l.Rules.Apples < 0:
		return fmt.Errorf("%d apples at once is not possible; there must be at least 1", l.Rules.Apples)
	}
	if l.Puzzle && (l.Judged || l.Goal != 0 || l.Rules.RisingWalls || len(l.Things.CellsOf(RandomPortal)) > 0) {
		return errors.New("a puzzle is won by eating its apples, and can have no goal, rising walls or random portal")
	}
	if _, err := l.CheckThings(); err != nil {
		return err
	}
	return errors.Join(
		l.checkOnBoard("start", []Cell{l.start()}),
		l.checkOnBoard("wall", l.Walls),
		l.checkOnBoard("bare cell", l.Bare),
	)
}

func (l Level) checkOnBoard(what string, cells []Cell) error {
	for _, c := range cells {
		if !c.IsWithin(l.Rows, l.Cols) {
			return fmt.Errorf("the %s at %v is off the %dx%d board", what, c, l.Rows, l.Cols)
		}
	}
	return nil
}

// goal returns the winning length, given how many cells the snake can reach that are not bare.
func (l Level) goal(reachable int) (int, error) {
	switch {
	case l.Judged, l.Puzzle:
		return 0, nil
	case reachable < 2:
		return 0, errors.New("the snake has no room to move; it needs at least 2 cells")
	case l.Goal == 0 && l.IsOpen() && len(l.Bare) == 0 && !l.Rules.TailChase:
		return reachable - reachable%2, nil
	case l.Goal == 0:
		return reachable, nil
	case l.Goal < 2 || l.Goal > reachable:
		return 0, fmt.Errorf("the goal is %d; it must be from 2 to %d, the cells that the snake can reach", l.Goal, reachable)
	}
	return l.Goal, nil
}
