package grid

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	sureWalls  = "#█▓■⬛🧱"
	usualWalls = "%Xx1W" // in order of preference
	sureFloor  = " \t._·"
	usualFloor = "0-⬜░oO" // likewise; these may also be a border
)

// walls returns the marks that are walls, or else false and those that might be.
func (f *file) walls(c cells, count tally) (marks string, isClear bool) {
	all, commonest := string(count.marks()), count.marks()[0]
	floor := sureFloor + f.named("floor", "path", "empty", "open", "free")
	emptyTile := f.named("-1") // in Tiled; but all round a room of 0, it is a wall
	if !count.hasOnly(emptyTile+"0") || c.border(count, emptyTile, false) == "" {
		floor += emptyTile
	}
	switch {
	case f.isOctile:
		return without(all, ".GS "), true
	case among(emptyTile)(commonest) && among(floor)(commonest):
		return without(all, floor), true
	case len(count) == 1:
		return firstOf(sureWalls, all), true
	}
	rest := count.plentiful(floor)
	border := c.border(count, rest, count.sum(floor) > 0)
	rest = without(rest, border)
	if count.sum(floor) == 0 {
		floor = firstOf(usualFloor, rest)
		if border != "" {
			floor = cmp.Or(floor, firstOf(rest, rest))
		}
		rest = without(rest, floor)
	}
	sure := firstOf(sureWalls+f.named("wall"), rest)
	usual := cmp.Or(sure, firstOf(usualWalls, rest), c.lineMarks(count))
	switch {
	case border != "" && (c.hasInside(border) || usual == border):
		return border + sure, true
	case border != "" || sure != "":
		return border + usual, true
	case 4*count[commonest] < count.total():
		return all, false // too many marks are common
	case usual != "":
		return usual, true
	case among(floor)(commonest) && hasOnly(rest, f.numbers()):
		return rest, true // tiles, each with a number of its own
	}
	// One of a kind is a start, and a few stars are apples.
	rest = count.those(func(mark rune) bool {
		return among(rest)(mark) && count[mark] > 1 && (besides("*@,")(mark) || 5*count[mark] >= count.total())
	})
	return rest, floor != "" && utf8.RuneCountInString(rest) <= 1
}

func without(marks, others string) string {
	return strings.Join(strings.FieldsFunc(marks, among(others)), "")
}

// firstOf returns the first of some marks that is among others, or nothing.
func firstOf(marks, others string) string {
	for _, mark := range marks {
		if strings.ContainsRune(others, mark) {
			return string(mark)
		}
	}
	return ""
}

// plentiful returns the marks, other than floor, that are more than a start, an exit or a slip.
// The commonest two are the wall and the floor, however few, and set the measure for the rest.
func (t tally) plentiful(floor string) string {
	marks := []rune(t.those(besides(floor)))
	leaders := min(2-min(t.sum(floor), 1), len(marks))
	for i := leaders; i < len(marks); i++ {
		if t[marks[i]] < max(t[marks[leaders-1]]/10, 3) && besides(sureWalls)(marks[i]) {
			marks[i] = ' '
		}
	}
	return without(string(marks), " ")
}

// border returns the lines of a maze, or the mark that makes four fifths of the edge, unless that is a field round some stones.
func (c cells) border(count tally, plentiful string, hasFloor bool) string {
	ring := c.ring()
	if lines := c.lineMarks(count); 2*ring.sum(lines) > ring.total() {
		return lines
	}
	mark := ring.marks()[0]
	looksLikeFloor := among(usualFloor)(mark)
	switch {
	case 5*ring[mark] < 4*ring.total(), besides(plentiful)(mark):
		return ""
	case among(sureWalls + usualWalls)(mark), hasFloor && !looksLikeFloor:
		return string(mark)
	case firstOf(without(sureWalls+usualWalls, "1"), plentiful) == "" && ring.total()-ring[mark] <= max(2, ring.total()/10) && c.leavesRoom(mark):
		return string(mark)
	}
	return ""
}

// lineMarks returns those of a maze that is drawn in lines. Dashes with no bars are floor.
func (c cells) lineMarks(count tally) string {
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

func isBoxLine(mark rune) bool { return '─' <= mark && mark <= '╿' }
func isLine(mark rune) bool    { return isBoxLine(mark) || strings.ContainsRune("+-|_", mark) }
