package grid

import "slices"

// cells are a map's marks, with spaces where a row is short.
type cells [][]rune

func cellsOf(d Drawing) cells {
	width := d.Width()
	c := make(cells, len(d))
	for i, r := range d {
		c[i] = slices.Repeat([]rune{' '}, width)
		copy(c[i], []rune(r.Text))
	}
	return c
}

// ring counts the marks on the edge.
func (c cells) ring() tally {
	ring := tally{}
	for i, row := range c {
		for j, mark := range row {
			if i == 0 || j == 0 || i == len(c)-1 || j == len(row)-1 {
				ring[mark]++
			}
		}
	}
	return ring
}

// hasInside reports whether any of some marks stands away from the edge.
func (c cells) hasInside(marks string) bool {
	for i := 1; i+1 < len(c); i++ {
		if row := c[i]; len(row) > 2 && slices.ContainsFunc(row[1:len(row)-1], among(marks)) {
			return true
		}
	}
	return false
}

// leavesRoom reports whether a wall leaves one room with most of the floor, and a fifth of all cells.
func (c cells) leavesRoom(wall rune) bool {
	width := len(c[0]) + 1 // with a wall between one row and the next
	open := make([]bool, (len(c)+2)*width)
	for i, row := range c {
		for j, mark := range row {
			open[(i+1)*width+j] = mark != wall
		}
	}
	floor, largest := 0, 0
	for at := range open {
		size := flood(open, width, at)
		floor, largest = floor+size, max(largest, size)
	}
	return 2*largest >= floor && 5*largest >= len(c)*len(c[0])
}

// flood closes the room that a cell is in, and returns its size.
func flood(open []bool, width, first int) (size int) {
	for stack := []int{first}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if open[at] {
			open[at] = false
			size++
			stack = append(stack, at-1, at+1, at-width, at+width)
		}
	}
	return size
}
