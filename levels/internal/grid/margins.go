package grid

import (
	"math"
	"slices"
)

// What is blank in a table may be floor, or only the paper round the map and between its cells.

// Tidy returns a drawing from the map's left edge on, with no space after each cell.
// Where spaces fill every row out, that edge is the margin: the indent of the lines above the map.
func (t Table) Tidy(margin int) Table {
	drawn := t.without(Row.isEmpty)
	if len(drawn) == 0 {
		return nil
	}
	t = t.withEmptyRows(drawn)
	indent := drawn.indent()
	if t.IsFilledOut() && !drawn.agreeOn(Row.span) {
		indent = min(indent, margin)
	}
	t = t.columns(indent, math.MaxInt)
	// Pasting often loses the first row's indent.
	if len(t) > 1 && t.agreeOn(Row.span) && t[1:].agreeOn(Row.indent) {
		t = t.Edited(Row.trimmed)
	}
	if t.isSpacedOut() {
		t = t.Edited(func(r Row) []string { return everyOther(r.Cells) })
	}
	return t
}

// IsFilledOut reports whether spaces are the floor, and make all rows as long.
func (t Table) IsFilledOut() bool { return t.LineWith(floorMark) == 0 && t.agreeOn(Row.length) }

// withEmptyRows keeps those only where spaces are the floor. Above and below the map, they must have their spaces.
func (t Table) withEmptyRows(drawn Table) Table {
	hasGap := func(r Row) bool { return slices.Contains(r.trimmed(), blank) }
	hasSpacesForFloor := t.LineWith(floorMark) == 0 && (slices.ContainsFunc(drawn, hasGap) || !drawn.agreeOn(Row.span))
	if !hasSpacesForFloor || drawn.isDoubleSpaced() && !t.IsFilledOut() {
		return drawn
	}
	first, last, width := drawn[0].Line, drawn[len(drawn)-1].Line, drawn.Width()
	return t.without(func(r Row) bool { return (r.Line < first || r.Line > last) && r.length() < width })
}

func (t Table) isDoubleSpaced() bool {
	return len(t) > 2 && t[1].Line == t[0].Line+2 && t[len(t)-1].Line == t[0].Line+2*(len(t)-1)
}

// isSpacedOut holds if a space follows every cell, and some row has no other spaces.
func (t Table) isSpacedOut() bool {
	hasFullRow := false
	for _, r := range t.without(Row.isEmpty) {
		if slices.ContainsFunc(everyOther(r.Cells[1:]), isFilled) {
			return false
		}
		hasFullRow = hasFullRow || r.span() > 1 && !slices.Contains(everyOther(r.trimmed()), blank)
	}
	return hasFullRow
}

func everyOther(cells []string) (kept []string) {
	for pair := range slices.Chunk(cells, 2) {
		kept = append(kept, pair[0])
	}
	return kept
}

// tidySheet drops the empty cells round a closed wall, and makes any others floor.
func (t Table) tidySheet() Table {
	// An empty line is a row only where an editor may have trimmed it of its empty cells.
	typed := t.without(func(r Row) bool { return r.length() == 0 })
	if typed.LineWith(blank) == 0 || typed.isDoubleSpaced() {
		t = typed
	}
	if drawn := t.without(Row.isEmpty); len(drawn) >= leastSide {
		isOutside := func(r Row) bool { return r.isEmpty() && (r.Line < drawn[0].Line || r.Line > drawn[len(drawn)-1].Line) }
		inner := t.without(isOutside).columns(drawn.indent(), drawn.Width())
		isBlock := len(inner.count()) == 1 && t.agreeOn(Row.length) // in a field
		if inner.isClosed() && !isBlock {
			t = inner
		}
	}
	return t.Redrawn(func(cell string) string {
		if cell == blank {
			return floorMark
		}
		return cell
	})
}

// isClosed holds if the edge has at most two blanks, for doors.
func (t Table) isClosed() bool {
	ring := t.ring()
	return ring[blank] <= min(ring.total()/8, 2)
}

// hasTwoMaps holds if the first empty column parts a closed wall, with no door that way, from more beside it.
func (t Table) hasTwoMaps() bool {
	for gap := range t.Width() {
		if t[0].at(gap) == blank && !slices.ContainsFunc(t.column(gap), isFilled) {
			left := t.columns(0, gap)
			return gap >= leastSide && left.isClosed() && len(left.count()) > 1 && !slices.Contains(t.column(gap-1), blank)
		}
	}
	return false
}

// indent is the least of any row.
func (t Table) indent() int {
	return slices.MinFunc(t, func(a, b Row) int { return a.indent() - b.indent() }).indent()
}
