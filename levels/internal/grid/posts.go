package grid

import (
	"cmp"
	"slices"
	"strings"
)

// In a maze of lines, the walls stand between the rooms. Each post, wall, gap and room becomes one cell.

const (
	levelBars   = "-_─━═"
	uprightBars = "|│┃║"
	reachDown   = "│┃║┌┐┬├┤┼╷╔╗╦╠╣╬┏┓┳┣┫╋╻╭╮"
)

// markEnds gives box lines a post wherever they end, as they have no mark for that.
var markEnds = strings.NewReplacer("─ ", "╴ ", " ─", " ╶").Replace

func (t Table) withRoomsAsCells(walls string) Table {
	across := t.Edited(markEnds).turned().pitch(except(walls, levelBars) + "╴╶")
	down := t.pitch(except(walls, uprightBars))
	if across < 2 || down == 0 || across == t.Width()-1 && down == len(t)-1 {
		return t // a plan, or one room of any size
	}
	if across < t.Width()-1 {
		t = t.turned().squeezed(across, walls).turned()
	}
	if down > 1 {
		return t.squeezed(down, walls)
	}
	// With no rows for the rooms, each character is two cells, one over the other.
	var tall Table
	for _, row := range t.Columns(0, t.Width()) {
		upper, lower := []rune(row.Text), []rune(row.Text)
		for col, mark := range upper {
			upper[col], lower[col] = halves(mark, col%2 == 0, walls)
		}
		tall = append(tall, Line{string(upper), row.Number}, Line{string(lower), row.Number})
	}
	switch {
	case strings.Contains(walls, "_"):
		return tall[1:]
	case strings.ContainsAny(walls, reachDown):
		return tall[:len(tall)-1]
	}
	return t
}

// halves parts a character. An underscore is a room and the wall below it, and a box line has its rooms below it.
func halves(mark rune, isPost bool, walls string) (upper, lower rune) {
	switch {
	case mark == '_':
		return ' ', mark
	case isPost && strings.Contains(walls, "_"):
		return mark, '_'
	case strings.ContainsRune(reachDown, mark):
		return mark, mark
	}
	return mark, ' '
}

// pitch returns the longest step from the first row that meets all the rows with one of some marks.
func (t Table) pitch(marks string) (step int) {
	for i, row := range t {
		for rest := i; rest > 0 && strings.ContainsAny(row.Text, marks); {
			step, rest = rest, step%rest // Euclid's
		}
	}
	return step
}

// squeezed makes one row of those between two rows of posts. It has a wall if they do, or else whatever is no space.
func (t Table) squeezed(pitch int, walls string) (small Table) {
	for rows := range slices.Chunk(t, pitch) {
		small = append(small, rows[0])
		if room := rows[1:]; len(room) > 0 {
			chief := func(cells string) string { return first(1, cmp.Or(only(cells, walls), except(cells, blanks), " ")) }
			small = append(small, Line{room.turned().Edited(chief).cells(), room[0].Number})
		}
	}
	return small
}
