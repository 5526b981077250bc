package grid

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/levels/internal/raster"
)

// Each is in order of preference.
const (
	sureWalls  = "#█▓■⬛🧱"
	usualWalls = "%Xx1W"
	sureFloor  = blanks + "._·"
	usualFloor = string(emptyTile) + "0-⬜░oO" // these may also be a border
)

// walls returns the marks that are walls, or else false and those that might be.
func (m Map) walls() (walls string, isClear bool) {
	if m.isOctile {
		return except(m.marks, ".GS "), true
	}
	common := m.commonMarks()
	border := m.border(common)
	floor := m.floor(except(common, border), border != "")
	others := except(common, border+floor)
	walls = border + first(1, only(sureWalls, except(m.marks, border)))
	if m.count(walls) == count(only(m.Rows.edge(), walls)) { // none stands inside
		walls += cmp.Or(first(1, only(usualWalls, others)), except(m.lineMarks(), border))
	}
	tiles := except(where(m.marks, isNumber), floor+walls)
	areTiles := strings.ContainsAny(others, tiles) && where(walls, isNumber) == walls
	switch {
	case areTiles && 2*m.count(floor) > m.count(m.marks)-count(only(m.Rows.edge(), border)) && 4*m.count(tiles) > m.count(walls):
		return walls + tiles, true
	case border == "" && m.share(sureWalls) < 0.1 && m.share(first(1, m.marks)) < 0.25:
		return m.marks, false // too many marks are common
	case walls != "":
		return walls, true
	}
	// One of a kind is a start. A few stars are apples, in a map that has our start or is wholly ours.
	hasApples := m.count(arrows+"@") == 1 || except(m.marks, ownMarks) == "" && !m.hasSize
	others = where(others, func(mark rune) bool {
		isFew := m.times[mark] == 1 || m.times[mark] == 2 && strings.ContainsRune(arrows+"@", mark)
		return !isFew && (!strings.ContainsRune("*,", mark) || !hasApples || m.share(string(mark)) >= 0.2)
	})
	return others, floor != "" && count(others) <= 1
}

// commonMarks leaves out the sure floor, and what is only a start, an exit or a slip.
// The commonest two are the floor and the wall, however rare that is, and it sets the measure for the rest.
func (m Map) commonMarks() string {
	marks := except(m.marks, sureFloor)
	leaders := first(2, marks)
	if marks != m.marks {
		leaders = first(1, marks)
	}
	wall, _ := utf8.DecodeLastRuneInString(leaders)
	return where(marks, func(mark rune) bool {
		return m.times[mark] >= max(m.times[wall]/10, 3) || strings.ContainsRune(leaders, mark)
	})
}

// border returns the lines of a maze, or the mark that makes four fifths of the edge, unless that is a field round some stones.
func (m Map) border(common string) string {
	edge := m.Rows.edge()
	if lines := m.lineMarks(); share(edge, lines) > 0.5 {
		return lines
	}
	mark := first(1, marksOf(edge))
	if share(edge, mark) < 0.8 || !strings.Contains(common, mark) {
		return ""
	}
	hasGaps := count(except(edge, mark)) > max(2, count(edge)/10)
	isWall := strings.ContainsAny(mark, sureWalls+usualWalls) || m.count(sureFloor) > 0 && !strings.Contains(usualFloor, mark)
	if isWall && (!hasGaps || !m.isPath(mark)) {
		return mark
	}
	// What looks like floor must be all but closed, round one large room, and with no better wall in sight.
	hasWalls := m.count(sureWalls) > 0 || strings.ContainsAny(common, except(usualWalls, "1"))
	isEmptyTile := mark == string(emptyTile) && except(common, mark) != "0"
	if room := m.largestRoom(mark); hasGaps || hasWalls || isEmptyTile || room < 0.25 || 2*room < 1-m.share(mark) {
		return ""
	}
	return mark
}

// floor chooses among the common marks inside any border, unless some are sure to be floor.
func (m Map) floor(common string, hasBorder bool) string {
	commonest, usual := first(1, except(common, sureWalls)), first(1, only(common, usualFloor))
	switch {
	case m.count(sureFloor) > 0:
		return only(m.marks, sureFloor)
	case !hasBorder && m.isPath("1"):
		return "1"
	case usual == "" && (hasBorder || m.share(commonest) > 0.7):
		return commonest
	}
	return usual
}

// isPath holds for a 1 that leads from a corner through much of a map in one piece, and parts the zeros, as in many contests.
func (m Map) isPath(mark string) bool {
	ones, isAtCorner := m.share("1"), strings.HasPrefix(m.Rows[0].Text, "1") || strings.HasSuffix(m.Rows[len(m.Rows)-1].Text, "1")
	return mark == "1" && isAtCorner && ones > 0.4 && m.count("0") > 0 &&
		m.largestRoom(except(m.marks, "1")) > 0.95*ones && m.largestRoom("1") < 0.8*(1-ones)
}

// largestRoom returns the share of all cells that some walls leave in one room.
func (m Map) largestRoom(walls string) float64 {
	floor := raster.NewBitmap(m.Rows.Width(), len(m.Rows))
	for y, row := range m.Rows.Columns(0, floor.Width) {
		for x, mark := range []rune(row.Text) {
			floor.Set(x, y, !strings.ContainsRune(walls, mark))
		}
	}
	return float64(floor.LargestRoom().Count()) / float64(floor.Width*floor.Height)
}

// lineMarks returns those of a maze that is drawn in lines. Dashes with no bars are floor.
func (m Map) lineMarks() string {
	lines, top := where(m.marks, isLine), m.Rows[0].Text
	switch {
	case m.times['|'] == 0:
		return where(lines, isBoxLine)
	case strings.Contains(top, "-"):
		return except(lines, "_") + except(first(1, top), lines+sureFloor) // a post, such as the o of micromouse
	}
	return lines
}

// count returns how many cells have one of some marks.
func (m Map) count(marks string) (cells int) {
	for _, mark := range marks {
		cells += m.times[mark]
	}
	return cells
}

func (m Map) share(marks string) float64 { return float64(m.count(marks)) / float64(m.count(m.marks)) }
