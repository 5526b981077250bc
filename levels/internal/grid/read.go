package grid

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// Read redraws a map in our own marks, and says what it assumed, unless it had them already.
// The wall, unless it is empty, lists the marks to take for that.
func (m Map) Read(wall string) (rows Table, assumed string, fault *Fault) {
	walls, isClear := m.walls()
	advice := "--wall changes that"
	if wall != "" {
		walls, advice = m.listed(wall), "--wall chose the wall"
		if len(walls) == 0 {
			return nil, "", faultf(m.First, "--wall is %s, but this grid's marks are %s", readable.Quote(wall), quote(m.count.marks()...))
		}
	} else if !isClear {
		return nil, "", faultf(m.First, "it is not clear which of the marks %s are walls; say which with --wall", quote(walls...))
	}
	start := m.start(walls)
	// Programs that want a size first have no apples in the map, and a star for the start.
	hasOurMarks := m.count.hasOnly(ownMarks...) && !m.isSokoban && (start != appleMark || !m.hasSize)
	if hasOurMarks && wall == "" && countOf(walls).hasOnly(wallMark) {
		return m.Rows, m.doubtOfStars(start), nil
	}
	key, assumed := m.key(walls, start)
	rows = m.Rows
	if slices.ContainsFunc(walls, isLine) {
		rows = rows.withRoomsAsCells(walls)
	}
	// A short row stays short, to be warned of, unless spaces are floor, which editors trim.
	if m.count[blank] > 0 {
		rows = rows.squared()
	}
	redraw := func(cell string) string { return cmp.Or(key[cell], floorMark) }
	return rows.Redrawn(redraw), assumed + ", and " + m.rest(key) + " for floor; " + advice, nil
}

// doubtOfStars is for a map in our marks with no wall and no start, as contests draw obstacles with stars.
func (m Map) doubtOfStars(start string) string {
	if start != "" || m.count[appleMark] == 0 || m.count[wallMark] > 0 || !m.hasSize {
		return ""
	}
	return `"*" is taken for apples; --wall '*' makes it wall`
}

// rest names the marks that become floor, if they are so many that some may be walls.
func (m Map) rest(key map[string]string) string {
	marks := m.count.without(blank).where(func(mark string) bool { return key[mark] == "" }).marks()
	if len(marks) < 3 {
		return "the rest"
	}
	return "the rest (" + quote(marks...) + ")"
}

// listed takes cells parted by commas or spaces. What is no cell of the map stands for its characters.
func (m Map) listed(list string) []string {
	var marks []string
	for word := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if m.count[plain(word)] > 0 {
			marks = append(marks, plain(word))
		} else {
			marks = append(marks, each(word)...)
		}
	}
	if marks == nil {
		marks = each(list)
	}
	return m.count.only(marks...).marks()
}

// start returns the first of the usual marks that stands once, or nothing.
func (m Map) start(walls []string) string {
	usual := "S@" + arrows + "APH&*s"
	switch {
	case m.isOctile:
		usual = ""
	case m.isSokoban:
		usual = "@+" + strings.Replace(usual, "*", "", 1)
	}
	single := m.count.without(walls...).where(func(mark string) bool { return m.count[mark] == 1 })
	return strings.Join(single.first(each(usual)...), "")
}

// key returns our mark for each that is no floor, and says so in words.
func (m Map) key(walls []string, start string) (key map[string]string, assumed string) {
	key, assumed = map[string]string{}, "no mark is taken for wall"
	for _, mark := range walls {
		key[mark] = wallMark
	}
	if len(walls) > 0 {
		assumed = quote(walls...) + " is taken for wall"
	}
	if start == "" {
		return key, assumed
	}
	key[start] = "@"
	assumed += ", " + quote(start) + " for the start"
	if strings.ContainsAny(start, arrows+"@") {
		key[start] = start
		if m.count[appleMark] > 0 && key[appleMark] == "" && !m.isSokoban {
			key[appleMark] = appleMark
			assumed += `, "*" for apples`
		}
	}
	return key, assumed
}

func quote(marks ...string) string { return readable.Quote(strings.Join(marks, " ")) }
