package grid

import (
	"cmp"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// Read redraws a map in our own marks, and says what it assumed, unless it had them already.
// The wall, unless it is empty, lists the marks to take for that.
func (m Map) Read(wall string) (rows Table, assumed string, fault *Fault) {
	walls, isClear := m.walls()
	advice := "--wall changes that"
	switch {
	case wall != "" && m.listed(wall) == "":
		return nil, "", faultf(m.First, "--wall is %s, but this grid's marks are %s", readable.Quote(wall), m.legend.quote(m.marks))
	case wall != "":
		walls, advice = m.listed(wall), "--wall chose the wall"
	case !isClear:
		return nil, "", faultf(m.First, "it is not clear which of the marks %s are walls; say which with --wall", m.legend.quote(walls))
	}
	start := m.start(walls)
	if wall == "" && except(walls, "#") == "" && m.isOurs(start) {
		return m.Rows, "", nil
	}
	key, assumed := m.key(walls, start)
	rows = m.Rows
	if where(walls, isLine) != "" {
		rows = rows.withRoomsAsCells(walls)
	}
	// A short row stays short, to be warned of, unless spaces are floor, which editors trim.
	if m.times[' '] > 0 {
		rows = rows.Columns(0, rows.Width())
	}
	redraw := func(mark rune) rune { return cmp.Or(key[mark], '.') }
	return rows.Edited(func(row string) string { return strings.Map(redraw, row) }), assumed + " for floor; " + advice, nil
}

// isOurs holds for a map in our own marks, even with a second start by mistake.
// Other programs have a size above theirs, and may have several starts, or a star for one.
func (m Map) isOurs(start string) bool {
	starts := m.count(arrows + "@")
	return except(m.marks, ownMarks) == "" && !m.isSokoban && starts <= 2 && (!m.hasSize || starts < 2 && start != "*")
}

// listed takes values parted by commas or spaces. What is no value of the map stands for its characters.
func (m Map) listed(list string) string {
	marks := ""
	for value := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if m.IsSheet() && m.times[m.legend.mark(value)] > 0 {
			value = string(m.legend.mark(value))
		}
		marks += value
	}
	return only(m.marks, cmp.Or(marks, list))
}

// start returns the first of the usual marks that stands once, or nothing.
func (m Map) start(walls string) string {
	usual := "S@" + arrows + "APH&*s"
	switch {
	case m.isOctile:
		usual = ""
	case m.isSokoban:
		usual = "@+" + except(usual, "*")
	}
	return first(1, where(except(usual, walls), func(mark rune) bool { return m.times[mark] == 1 }))
}

// key returns our mark for each that is no floor, and says so in words.
func (m Map) key(walls, start string) (key map[rune]rune, assumed string) {
	key, assumed = map[rune]rune{}, "no mark is taken for wall"
	for _, mark := range walls {
		key[mark], assumed = '#', m.legend.quote(walls)+" is taken for wall"
	}
	for _, mark := range start {
		key[mark] = '@'
		assumed += ", " + readable.Quote(start) + " for the start"
		if strings.ContainsRune(arrows, mark) {
			key[mark] = mark
		}
	}
	if strings.ContainsAny(start, arrows+"@") && m.times['*'] > 0 && key['*'] == 0 && !m.isSokoban {
		key['*'] = '*'
		assumed += `, "*" for apples`
	}
	assumed += ", and the rest"
	// Of so many marks, some may be walls.
	if rest := where(except(m.marks, blanks), func(mark rune) bool { return key[mark] == 0 }); count(rest) >= 3 {
		assumed += " (" + m.legend.quote(rest) + ")"
	}
	return key, assumed
}
