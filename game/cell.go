package game

import (
	"fmt"
	"iter"
)

// A Cell is a place on the board, counted from (1,1) at the top left.
type Cell struct {
	Row, Col int
}

// Cells yields those of a board, row by row.
func Cells(rows, cols int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range rows * cols {
			if !yield(Cell{i/cols + 1, i%cols + 1}) {
				return
			}
		}
	}
}

// Next returns the adjacent cell in direction d, which may be off the board.
func (c Cell) Next(d Direction) Cell {
	step := steps[d%4]
	return Cell{c.Row + step.Row, c.Col + step.Col}
}

// IsWithin reports whether the cell is on a board of so many rows and columns.
func (c Cell) IsWithin(rows, cols int) bool {
	return c.Row >= 1 && c.Row <= rows && c.Col >= 1 && c.Col <= cols
}

// String returns the cell as "(row,col)".
func (c Cell) String() string {
	return fmt.Sprintf("(%d,%d)", c.Row, c.Col)
}

// A Direction is one of the four ways in which the head can move.
type Direction uint8

// The directions run clockwise from 0 to 3, so "for d := range Direction(4)" visits them all.
const (
	Right Direction = iota
	Down
	Left
	Up
)

// DirectionLetters stand for the directions, in their order.
const DirectionLetters = "RDLU"

var steps = [4]Cell{Right: {0, 1}, Down: {1, 0}, Left: {0, -1}, Up: {-1, 0}}

// TurnRight returns the direction a quarter turn clockwise from d.
func (d Direction) TurnRight() Direction { return (d + 1) % 4 }

// TurnLeft returns the direction a quarter turn anticlockwise from d.
func (d Direction) TurnLeft() Direction { return (d + 3) % 4 }

// Opposite returns the reverse of d.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// String returns "right", "down", "left" or "up".
func (d Direction) String() string {
	return [...]string{"right", "down", "left", "up"}[d%4]
}
