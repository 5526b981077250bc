package grid

import (
	"slices"
	"strings"
)

const (
	usualWalls = "#█%Xx1W" // in order of preference
	usualFloor = " \t._"
)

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

// chooseWall returns the marks that are walls. If another reading is as likely, it returns that too.
func chooseWall(c cells, count tally, n *names) (wall, rival string) {
	ring := c.ring()
	if lines := lineMarks(c, count); 2*ring.sum(lines) > ring.total() {
		return lines, ""
	}
	usual := usualWall(c, count, n)
	outer := string(ring.marks()[0])
	share := 100 * ring.sum(outer) / ring.total()
	switch {
	case strings.Contains(usualFloor+usual, outer), outer == "-" && usual != "":
	case usual == "" && share >= 80 && len(count) > 1 && (outer != "0" || c.leavesRoom(outer)):
		return outer, ""
	case usual != "" && share >= 80 && c.leavesRoom(outer):
		return outer, ""
	case usual != "" && share >= 67 && c.leavesRoom(outer) && !c.leavesRoom(usual):
		return usual, outer
	}
	if usual != "" {
		return usual, ""
	}
	return unusualWall(count)
}

func usualWall(c cells, count tally, n *names) string {
	for _, mark := range usualWalls {
		if count[mark] > 0 {
			return string(mark)
		}
	}
	for _, cell := range n.cells {
		if strings.EqualFold(cell, "wall") {
			return string(n.marks[cell])
		}
	}
	return lineMarks(c, count) + count.those(func(mark rune) bool { return strings.ContainsRune("■▓⬛🧱", mark) })
}

// lineMarks returns those of a maze that is drawn in lines. Dashes with no bars are floor.
func lineMarks(c cells, count tally) string {
	if count['|'] == 0 {
		return count.those(isBoxLine)
	}
	lines := count.those(func(mark rune) bool { return isLine(mark) && (mark != '_' || count['-'] == 0) })
	top := c[0]
	isPost := top[0] != ' ' && !isLine(top[0]) && slices.Contains(top, '-') // micromouse has an o
	if isPost {
		lines += string(top[0])
	}
	return lines
}

// unusualWall is the commonest mark that does not look like floor, nor like a start or an exit.
func unusualWall(count tally) (wall, rival string) {
	floor := usualFloor + "-⬜"
	if count.sum(floor) == 0 {
		floor = "0oO"
	}
	marks := []rune(count.those(func(mark rune) bool { return count[mark] > 1 && !strings.ContainsRune(floor, mark) }))
	switch {
	case len(marks) == 0 || len(count) == 1:
		return "", ""
	case len(marks) > 1 && (count[marks[0]] < 2*count[marks[1]] || count.sum(floor) == 0):
		return string(marks[0]), string(marks[1])
	}
	return string(marks[0]), ""
}

// leavesRoom tells a maze from a field with some stones: one room has most of the floor, and a fifth of all.
func (c cells) leavesRoom(wall string) bool {
	width := len(c[0]) + 1 // with a wall between one row and the next
	open := make([]bool, (len(c)+2)*width)
	floor := 0
	for i, row := range c {
		for j, mark := range row {
			if !strings.ContainsRune(wall, mark) {
				open[(i+1)*width+j] = true
				floor++
			}
		}
	}
	largest := 0
	for at := range open {
		if open[at] {
			largest = max(largest, flood(open, width, at))
		}
	}
	return 2*largest >= floor && 5*largest >= len(c)*len(c[0])
}

// flood closes the room that a cell is in, and returns its size.
func flood(open []bool, width, first int) (size int) {
	open[first] = false
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		size++
		for _, step := range [...]int{-1, 1, -width, width} {
			next := queue[0] + step
			if open[next] {
				open[next] = false
				queue = append(queue, next)
			}
		}
	}
	return size
}
