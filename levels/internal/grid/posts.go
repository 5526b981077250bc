package grid

import (
	"slices"
	"strings"
)

// In a maze of lines, the walls stand between the rooms. Each post, wall, gap and room becomes one cell.

const (
	barsAcross = "-─━═╴╶╸╺"
	barsDown   = "│┃║┌┐┬├┤┼╷╔╗╦╠╣╬┏┓┳┣┫╋╻╭╮" // those that reach the row below
)

func (t Table) withRoomsAsCells(walls []string) Table {
	t = t.squared()
	if slices.Contains(walls, "_") {
		return t.doubled(overUnderscore)[1:]
	}
	across, down := t.pitch(walls)
	if across < 2 || down == 0 {
		return t
	}
	if down == 1 && strings.ContainsAny(strings.Join(walls, ""), barsDown) {
		t = t.doubled(overRoom)[:2*len(t)-1]
	}
	// Rooms side by side are as wide as the gap between posts; one room may be any size.
	if across == t.Width()-1 && down == len(t)-1 {
		return t
	}
	var small Table
	for _, rows := range postsAndRooms(t, down) {
		row := Row{Line: rows[0].Line}
		for col := range t[0].Cells {
			row.Cells = append(row.Cells, chiefMark(rows.column(col), walls))
		}
		small = append(small, row)
	}
	return small.Edited(func(r Row) (cells []string) {
		for _, marks := range postsAndRooms(r.Cells, across) {
			cells = append(cells, chiefMark(marks, walls))
		}
		return cells
	})
}

// pitch returns how many columns and rows there are from one post to the next.
func (t Table) pitch(walls []string) (across, down int) {
	for i, r := range t {
		for j, mark := range r.Cells {
			if !slices.Contains(walls, mark) {
				continue
			}
			// Box lines have no mark for a post, so one is wherever a line ends.
			endsAcross := isBoxLine(mark) && slices.Contains(r.Cells[max(j-1, 0):min(j+2, r.length())], blank)
			endsDown := isBoxLine(mark) && slices.Contains(t[max(i-1, 0):min(i+2, len(t))].column(j), blank)
			if endsAcross || !strings.ContainsAny(mark, barsAcross) {
				across = gcd(across, j)
			}
			if endsDown || !strings.ContainsAny(mark, "|│┃║") {
				down = gcd(down, i)
			}
		}
	}
	return across, down
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// postsAndRooms parts rows, or cells, into one for a post and the rest of a pitch for a room, by turns.
func postsAndRooms[Items ~[]Item, Item any](all Items, pitch int) (parts []Items) {
	for room := range slices.Chunk(all, pitch) {
		parts = append(parts, room[:1])
		if len(room) > 1 {
			parts = append(parts, room[1:])
		}
	}
	return parts
}

// chiefMark is a wall if there is one, or else whatever is no space.
func chiefMark(marks, walls []string) string {
	if i := slices.IndexFunc(marks, func(mark string) bool { return slices.Contains(walls, mark) }); i >= 0 {
		return marks[i]
	}
	return marks[max(slices.IndexFunc(marks, isFilled), 0)]
}

// doubled is for mazes in which one character stands for two cells, one over the other.
func (t Table) doubled(split func(col int, mark string) (upper, lower string)) (tall Table) {
	for _, r := range t {
		upper, lower := make([]string, r.length()), make([]string, r.length())
		for col, mark := range r.Cells {
			upper[col], lower[col] = split(col, mark)
		}
		tall = append(tall, Row{upper, r.Line}, Row{lower, r.Line})
	}
	return tall
}

// overRoom is for box lines in which every row is one of posts, and the rooms have none.
func overRoom(_ int, mark string) (upper, lower string) {
	if strings.ContainsAny(mark, barsDown) {
		return mark, mark
	}
	return mark, blank
}

// overUnderscore is for |_| mazes, where one character is a room and the wall below it.
func overUnderscore(col int, mark string) (upper, lower string) {
	upper, lower = mark, mark
	if mark == "_" {
		upper = blank
	} else if !isLine(mark) {
		lower = blank
	}
	if col%2 == 0 {
		lower = "|"
	}
	return upper, lower
}
