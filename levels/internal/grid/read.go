package grid

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// A Reading is a map in our own marks.
type Reading struct {
	Rows Drawing
	// Assumed is empty if the map was in our marks already.
	Assumed  string
	Warnings []*Fault
}

// Read redraws a map. The margin is that of [Drawing.Tidy]. Unless the wall is empty, it is the marks to take.
func (g Grid) Read(margin int, wall string) (Reading, *Fault) {
	rows := g.Rows.Tidy(margin)
	if rows.Width() == 0 {
		return Reading{Rows: rows}, nil
	}
	c, count := cellsOf(rows), countOf(rows)
	reading := Reading{Rows: rows, Warnings: append(g.warnOfAsides(c), g.notes()...)}
	if wall == "" && g.isOurs(c, count) {
		return reading, nil
	}
	advice := "--wall changes that"
	if wall != "" {
		advice = "--wall chose the wall"
	}
	wall, fault := g.wall(c, count, wall)
	if fault != nil {
		return reading, fault
	}
	if strings.ContainsFunc(wall, isLine) {
		c = c.withRoomsAsCells(wall)
	}
	start := g.start(count, wall)
	reading.Rows = redraw(c, rows, wall, start)
	reading.Assumed = g.describe(wall, start) + "; " + advice
	return reading, nil
}

// isOurs does not hold for stars or at signs that are walls, nor for a star below a size, which is a start.
func (g Grid) isOurs(c cells, count tally) bool {
	if g.isForeign {
		return false
	}
	if count.sum(arrows) > 0 {
		return true
	}
	ring := c.ring()
	hasWalls := count[wallMark] > 0
	for _, mark := range "*@" {
		isBorder := 5*ring[mark] >= 4*ring.total()
		isEverywhere := !hasWalls && count[mark] > 3 && 4*count[mark] >= count.total()
		if isBorder || isEverywhere {
			return false
		}
	}
	return len(g.asides) == 0 || count[appleMark] != 1 || count['@'] > 0
}

func (g Grid) wall(c cells, count tally, given string) (string, *Fault) {
	line := g.Rows.drawn()[0].Line
	if given != "" {
		marks := g.names.marksIn(given)
		wall := count.those(func(mark rune) bool { return strings.ContainsRune(marks, mark) })
		if wall == "" {
			return "", faultf(line, "--wall is %s, but this grid's marks are %s",
				readable.Quote(given), g.names.quote(string(count.marks())))
		}
		return wall, nil
	}
	if g.isOctile {
		return count.those(func(mark rune) bool { return !strings.ContainsRune(".GS ", mark) }), nil
	}
	wall, rival := chooseWall(c, count, g.names)
	if rival != "" {
		return "", faultf(line, "the wall may be %s or %s; say which with --wall",
			g.names.quote(wall), g.names.quote(rival))
	}
	return wall, nil
}

// start returns the first of the usual marks that stands once, or 0.
func (g Grid) start(count tally, wall string) rune {
	for _, mark := range "S@APH&*" + arrows + "s" {
		if count[mark] == 1 && !strings.ContainsRune(wall, mark) && !g.isOctile {
			return mark
		}
	}
	return 0
}

func (g Grid) describe(wall string, start rune) string {
	text := "no mark is taken for wall"
	if wall != "" {
		text = g.names.quote(wall) + " is taken for wall"
	}
	if start != 0 {
		text += fmt.Sprintf(", %s for the start", g.names.quote(string(start)))
	}
	return text + ", and the rest for floor"
}

// redraw leaves a short row short, to be warned of, unless spaces are floor, which editors trim.
func redraw(c cells, typed Drawing, wall string, start rune) Drawing {
	keepsShortRows := typed.LineWith(' ') == 0 && len(c) == len(typed)
	rows := make(Drawing, len(c))
	for i, marks := range c {
		if keepsShortRows {
			marks = marks[:min(len(marks), typed[i].Width())]
		}
		text := make([]byte, len(marks))
		for j, mark := range marks {
			switch {
			case strings.ContainsRune(wall, mark):
				text[j] = wallMark
			case mark == start && strings.ContainsRune(arrows, mark):
				text[j] = byte(mark)
			case mark == start:
				text[j] = '@'
			default:
				text[j] = floorMark
			}
		}
		rows[i] = Row{Text: string(text), Line: typed[i*len(typed)/len(c)].Line}
	}
	return rows
}

var number = regexp.MustCompile(`\d+`)

// warnOfAsides names the lines of numbers beside a grid, but for its size, either way round.
func (g Grid) warnOfAsides(c cells) (warnings []*Fault) {
	rows, cols := strconv.Itoa(len(c)), strconv.Itoa(len(c[0]))
	for _, line := range g.asides {
		numbers := number.FindAllString(line.Text, 2)
		isSize := slices.Equal(numbers, []string{rows, cols}) || slices.Equal(numbers, []string{cols, rows}) ||
			slices.Equal(numbers, []string{rows}) || slices.Equal(numbers, []string{cols})
		if !isSize && line.note == "" && g.isAbout(line) {
			warnings = append(warnings, faultf(line.Line, "%s is passed over; it is not the grid's size, %sx%s",
				readable.Quote(line.trimmed()), rows, cols))
		}
	}
	return warnings
}

// notes returns the warnings that were left on the lines in and beside a grid.
func (g Grid) notes() (warnings []*Fault) {
	for _, line := range g.asides {
		if line.note != "" && g.isAbout(line) {
			warnings = append(warnings, faultf(line.Line, "%s %s", readable.Quote(line.trimmed()), line.note))
		}
	}
	for _, row := range g.Rows {
		if row.note != "" {
			warnings = append(warnings, faultf(row.Line, "%s", row.note))
		}
	}
	return warnings
}

func (g Grid) isAbout(line Row) bool { return line.Line >= g.From && (g.To == 0 || line.Line <= g.To) }
