package grid

import (
	"slices"
	"strings"
)

// What is blank in a table may be floor, or only the paper round the map and between its cells.

// Tidy returns a drawing with only the blanks that are floor.
func (t Table) Tidy() Table { return t.tidy(false) }

func (t Table) tidy(isSheet bool) Table {
	drawn := t.Without(Line.IsEmpty)
	if len(drawn) == 0 {
		return nil
	}
	indent, width := slices.MinFunc(drawn, func(a, b Line) int { return a.Indent() - b.Indent() }).Indent(), drawn.Width()
	isOutside := func(row Line) bool { return row.Number < drawn[0].Number || row.Number > drawn[len(drawn)-1].Number }
	// An empty line is a row if it has its cells, or if an editor may have trimmed it of them.
	isTrimmed := drawn.hasSpacesForFloor() && !drawn.isDoubleSpaced()
	t = t.Without(func(row Line) bool { return row.IsEmpty() && row.Length() < width && (!isTrimmed || isOutside(row)) })
	inner := t.Without(isOutside).Columns(indent, width)
	isBlock := t.IsFilledOut() && t[0].Length() > width && count(marksOf(inner.cells())) == 1 // in a field
	switch {
	case inner.isClosed() && !isBlock && (isSheet || drawn.agreeOn(Line.Width)):
		t = inner
	case isSheet, t.IsFilledOut() && !drawn.agreeOn(Line.span):
	case drawn.agreeOn(Line.span) && drawn[1:].agreeOn(Line.Indent): // pasting often loses the first row's indent
		t = t.Edited(func(row string) string { return row[min(Line{Text: row}.Indent(), drawn[len(drawn)-1].Indent()):] })
	default:
		t = t.Edited(func(row string) string { return row[min(indent, len(row)):] })
	}
	switch {
	case isSheet:
		return t.Edited(strings.NewReplacer(" ", ".").Replace)
	case t.isSpacedOut():
		return t.Edited(everyOther)
	}
	return t
}

// IsFilledOut reports whether spaces are the floor, and make all rows as long.
func (t Table) IsFilledOut() bool { return !t.Has(".") && t.agreeOn(Line.Length) }

func (t Table) hasSpacesForFloor() bool {
	return !t.Has(".") && (t.Edited(strings.TrimSpace).Has(" ") || !t.agreeOn(Line.span))
}

func (t Table) isDoubleSpaced() bool {
	return len(t) > 2 && t[1].Number == t[0].Number+2 && t[len(t)-1].Number == t[0].Number+2*(len(t)-1)
}

// isSpacedOut holds if a space follows every cell, and some row has no other spaces.
func (t Table) isSpacedOut() bool {
	isFull := func(row Line) bool { return row.span() > 1 && !strings.Contains(everyOther(row.trimmed()), " ") }
	isDense := func(row Line) bool { return except(everyOther(" "+row.Text), blanks) != "" }
	return !slices.ContainsFunc(t, isDense) && slices.ContainsFunc(t, isFull)
}

func everyOther(cells string) string {
	isKept := false
	return where(cells, func(rune) bool { isKept = !isKept; return isKept })
}

// isClosed holds if the edge has at most two blanks, for doors.
func (t Table) isClosed() bool {
	edge := t.edge()
	return count(only(edge, blanks)) <= min(count(edge)/8, 2)
}
