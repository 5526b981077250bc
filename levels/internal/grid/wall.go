package grid

import (
	"slices"
	"strings"

	"github.com/snake/snake/levels/internal/raster"
)

// Each is in order of preference.
var (
	sureWalls  = each("#█▓■⬛🧱")
	usualWalls = strings.Fields("wall % X x 1 W")
	sureFloor  = append(each(" \t._·"), "floor", "path", "empty", "open", "free")
	usualFloor = each("0-⬜░oO") // these may also be a border
)

// emptyTile is Tiled's.
const emptyTile = "-1"

// walls returns the marks that are walls, or else false and those that might be.
func (m Map) walls() (marks []string, isClear bool) {
	count, commonest := m.count, m.count.marks()[0]
	rest := count.without(sureFloor...)
	switch {
	case m.isOctile:
		return count.without(each(".GS ")...).marks(), true
	case len(count) == 1:
		return count.first(sureWalls...), true
	case count.hasOnly(emptyTile, "0") && m.border(count, false) != nil:
		return m.border(count, false), true
	case commonest == emptyTile:
		return rest.without(emptyTile).marks(), true
	}
	rest = rest.without(emptyTile)
	hasFloor := len(rest) < len(count)
	rest = rest.plentiful(hasFloor)
	border := m.border(rest, hasFloor)
	rest = rest.without(border...)
	if !hasFloor {
		floor := rest.first(usualFloor...)
		if floor == nil && border != nil {
			floor = rest.first(rest.marks()...)
		}
		rest, hasFloor = rest.without(floor...), floor != nil
	}
	sure, usual := rest.first(sureWalls...), rest.first(slices.Concat(sureWalls, usualWalls)...)
	if usual == nil {
		usual = m.lineMarks()
	}
	isInside := count.only(border...).total() > m.Rows.ring().only(border...).total()
	switch {
	case border != nil && (isInside || slices.Equal(usual, border)):
		return slices.Concat(border, sure), true
	case border != nil || sure != nil:
		return slices.Concat(border, usual), true
	case 4*count[commonest] < count.total():
		return count.marks(), false // too many marks are common
	case usual != nil:
		return usual, true
	}
	return m.unusualWalls(rest, hasFloor)
}

// unusualWalls chooses among marks that say nothing by their looks.
func (m Map) unusualWalls(rest tally, hasFloor bool) (marks []string, isClear bool) {
	isMostlyFloor := rest[m.count.marks()[0]] == 0
	if isMostlyFloor && len(rest.where(isNumber)) == len(rest) {
		return rest.marks(), true // tiles, each with a number of its own
	}
	// One of a kind is a start, and a few stars are apples.
	rest = rest.where(func(mark string) bool {
		return rest[mark] > 1 && (!strings.ContainsAny(mark, "*@,") || 5*rest[mark] >= m.count.total())
	})
	return rest.marks(), hasFloor && len(rest) <= 1
}

// plentiful returns the marks that are more than a start, an exit or a slip. The commonest is the wall,
// however rare, and sets the measure for the rest. If the floor is among them, the commonest two do.
func (t tally) plentiful(hasFloor bool) tally {
	leaders := t.marks()[:min(2, len(t))]
	if hasFloor {
		leaders = leaders[:min(1, len(t))]
	}
	return t.where(func(mark string) bool {
		least := max(t[leaders[len(leaders)-1]]/10, 3)
		return t[mark] >= least || slices.Contains(leaders, mark) || slices.Contains(sureWalls, mark)
	})
}

// border returns the lines of a maze, or the mark that makes four fifths of the edge, unless that is a field round some stones.
func (m Map) border(plentiful tally, hasFloor bool) []string {
	ring := m.Rows.ring()
	if lines := m.lineMarks(); 2*ring.only(lines...).total() > ring.total() {
		return lines
	}
	mark := ring.marks()[0]
	wallsBesides1 := plentiful.only(slices.Concat(sureWalls, usualWalls)...).without("1")
	switch {
	case 5*ring[mark] < 4*ring.total(), plentiful[mark] == 0:
		return nil
	case wallsBesides1[mark] > 0, mark == "1", hasFloor && !slices.Contains(usualFloor, mark):
		return []string{mark}
	case len(wallsBesides1) == 0 && ring.total()-ring[mark] <= max(2, ring.total()/10) && m.leavesRoom(mark):
		return []string{mark}
	}
	return nil
}

// leavesRoom reports whether a wall leaves one room with most of the floor, and a fifth of all cells.
func (m Map) leavesRoom(wall string) bool {
	floor := raster.NewBitmap(m.Rows.Width(), len(m.Rows))
	for y, r := range m.Rows {
		for x := range floor.Width {
			floor.Set(x, y, r.at(x) != wall)
		}
	}
	largest := floor.LargestRoom().Count()
	return 2*largest >= floor.Count() && 5*largest >= floor.Width*floor.Height
}

// lineMarks returns those of a maze that is drawn in lines. Dashes with no bars are floor.
func (m Map) lineMarks() []string {
	if m.count["|"] == 0 {
		return m.count.where(isBoxLine).marks()
	}
	lines := m.count.where(func(mark string) bool { return isLine(mark) && (mark != "_" || m.count["-"] == 0) }).marks()
	if top := m.Rows[0]; top.at(0) != blank && !isLine(top.at(0)) && slices.Contains(top.Cells, "-") {
		lines = append(lines, top.at(0)) // a post, such as the o of micromouse
	}
	return lines
}

func isBoxLine(mark string) bool { return "─" <= mark && mark <= "╿" }
func isLine(mark string) bool {
	return isBoxLine(mark) || len(mark) == 1 && strings.ContainsAny(mark, "+-|_")
}
