package grid

import (
	"cmp"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// A Reading is a map in our own marks.
type Reading struct {
	Rows Drawing
	// Assumed is empty if the map was in our marks already.
	Assumed string
}

// Read redraws a map. Unless the wall is empty, it lists the marks to take.
func (m Map) Read(wall string) (Reading, *Fault) {
	c, count := cellsOf(m.Rows), countOf(m.Rows)
	advice := "--wall changes that"
	if wall != "" {
		advice = "--wall chose the wall"
	}
	marks, fault := m.wall(c, count, wall)
	if fault != nil {
		return Reading{}, fault
	}
	start := m.start(count, marks)
	// Programs that want a size first have no apples in the map, and a star for the start.
	isOurs := count.hasOnly(ownMarks) && hasOnly(marks, "#") && !m.file.isSokoban && (start != appleMark || !m.hasSize)
	if isOurs && wall == "" {
		return Reading{Rows: m.Rows}, nil
	}
	if strings.ContainsFunc(marks, isLine) {
		c = c.withRoomsAsCells(marks)
	}
	key := map[rune]byte{start: '@'}
	if among(arrows)(start) {
		key[start] = byte(start)
	}
	assumed := "no mark is taken for wall"
	if marks != "" {
		assumed = m.file.quote(marks) + " is taken for wall"
	}
	if start != 0 {
		assumed += ", " + m.file.quote(string(start)) + " for the start"
	}
	if count[appleMark] > 0 && among(arrows+"@")(start) && besides(marks)(appleMark) && !m.file.isSokoban {
		key[appleMark] = appleMark
		assumed += `, "*" for apples`
	}
	for _, mark := range marks {
		key[mark] = wallMark
	}
	return Reading{m.redrawn(c, key), assumed + ", and the rest for floor; " + advice}, nil
}

func (m Map) wall(c cells, count tally, given string) (string, *Fault) {
	if given != "" {
		marks := count.those(among(m.file.marksIn(given)))
		if marks == "" {
			const cause = "--wall is %s, but this grid's marks are %s"
			return "", faultf(m.First, cause, readable.Quote(given), m.file.quote(string(count.marks())))
		}
		return marks, nil
	}
	marks, isClear := m.file.walls(c, count)
	if !isClear {
		return "", faultf(m.First, "it is not clear which of the marks %s are walls; say which with --wall", m.file.quote(marks))
	}
	return marks, nil
}

// start returns the first of the usual marks that stands once, or 0.
func (m Map) start(count tally, wall string) rune {
	usual := "S@" + arrows + "APH&*s"
	switch {
	case m.file.isOctile:
		usual = ""
	case m.file.isSokoban:
		usual = "@+" + strings.Replace(usual, "*", "", 1)
	}
	for _, mark := range usual {
		if count[mark] == 1 && besides(wall)(mark) {
			return mark
		}
	}
	return 0
}

// redrawn leaves a short row short, to be warned of, unless spaces are floor, which editors trim.
func (m Map) redrawn(c cells, key map[rune]byte) Drawing {
	keepsShortRows := m.Rows.LineWith(' ') == 0 && len(c) == len(m.Rows)
	rows := make(Drawing, len(c))
	for i, marks := range c {
		if keepsShortRows {
			marks = marks[:min(len(marks), m.Rows[i].Width())]
		}
		text := make([]byte, len(marks))
		for j, mark := range marks {
			text[j] = cmp.Or(key[mark], floorMark)
		}
		rows[i] = Row{string(text), m.Rows[i*len(m.Rows)/len(c)].Line}
	}
	return rows
}

// IsNumbers reports whether a map has nothing else.
func (m Map) IsNumbers() bool { return countOf(m.Rows).hasOnly(m.file.numbers() + " .,") }
