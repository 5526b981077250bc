package grid

import (
	"slices"
	"strings"
)

// What is blank in a table may be floor, or only the paper round the map and between its cells.

// Tidy returns a map with only the blanks that are floor, or nil if it has nothing else.
func (t Table) Tidy(isSheet bool) Table {
	if len(t.drawn()) == 0 {
		return nil
	}
	t = t.withEmptyRows().cropped()
	if isSheet {
		return t
	}
	return t.dedented().closedUp()
}

// IsFilledOut reports whether spaces are the floor, and make all rows as long.
func (t Table) IsFilledOut() bool { return !t.Has(".") && t.agreeOn(Line.Length) }

func (t Table) drawn() Table { return t.Without(Line.IsEmpty) }

func (t Table) indent() int {
	return slices.MinFunc(t.drawn(), func(a, b Line) int { return a.Indent() - b.Indent() }).Indent()
}

// spans reports whether a row lies between the first and the last of a table.
func (t Table) spans(row Line) bool {
	return t[0].Number <= row.Number && row.Number <= t[len(t)-1].Number
}

// withEmptyRows keeps those that have their cells, and those inside a map that an editor may have trimmed of them.
func (t Table) withEmptyRows() Table {
	drawn, width := t.drawn(), t.Width()
	typed := t.Without(func(row Line) bool { return row.Text == "" })
	isDoubleSpaced := len(typed) > 2 && typed[len(typed)-1].Number == typed[0].Number+2*(len(typed)-1)
	hasSpacesForFloor := !t.Has(".") && (drawn.Edited(strings.TrimSpace).Has(" ") || !drawn.agreeOn(Line.span))
	return t.Without(func(row Line) bool {
		return row.IsEmpty() && row.Length() < width && (!hasSpacesForFloor || isDoubleSpaced || !drawn.spans(row))
	})
}

// cropped drops the margin round a closed wall, unless that is only a block in a field.
func (t Table) cropped() Table {
	drawn, indent, width := t.drawn(), t.indent(), t.Width()
	inner := t.Without(func(row Line) bool { return !drawn.spans(row) })
	inner = inner.Edited(func(row string) string { return first(width-indent, row[min(indent, len(row)):]) })
	if !inner.isClosed() || t.IsFilledOut() && !inner.hasInside() {
		return t
	}
	return inner
}

// dedented drops the indent, unless spaces fill out rows that are empty, or of different spans.
func (t Table) dedented() Table {
	drawn, indent := t.drawn(), t.indent()
	switch isEven := drawn.agreeOn(Line.span); {
	case t.IsFilledOut() && (!isEven || len(drawn) < len(t)):
		return t
	case isEven && drawn[1:].agreeOn(Line.Indent):
		indent = drawn[len(drawn)-1].Indent() // as pasting often loses the first row's
	}
	return t.Edited(func(row string) string { return row[min(indent, Line{Text: row}.Indent()):] })
}

// closedUp drops the spaces after every cell, if there are as many each time, and some row has no others.
func (t Table) closedUp() Table {
	step := max(t.turned().pitch(except(marksOf(t.cells()), blanks)), 1)
	closed := t.Edited(func(row string) string {
		col := -1
		return where(row, func(rune) bool { col++; return col%step == 0 })
	})
	isFull := func(row Line) bool { return row.span() >= leastSide && !strings.Contains(row.trimmed(), " ") }
	if (step == 2 || t.Has(".")) && slices.ContainsFunc(closed, isFull) { // wider gaps with no dots are floor
		return closed
	}
	return t
}

// isClosed holds if the edge has at most two blanks, for doors.
func (t Table) isClosed() bool {
	edge := t.edge()
	return count(only(edge, blanks)) <= min(count(edge)/8, 2)
}

func (t Table) hasInside() bool {
	return min(len(t), t.Width()) >= leastSide && count(marksOf(t.cells())) > 1
}

// hasNeighbour holds if an empty column parts a closed wall from more beside it, such as a legend.
func (t Table) hasNeighbour() bool {
	columns := t.turned()[t.indent():]
	isRoom := func(part Table) bool { return part.hasInside() && part.isClosed() }
	gap := slices.IndexFunc(columns, Line.IsEmpty)
	return gap > 0 && (isRoom(columns[:gap]) || isRoom(columns[gap+1:]))
}
