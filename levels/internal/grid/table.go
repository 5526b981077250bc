package grid

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// blank is an empty cell of a sheet, or a space of a drawing.
const blank = " "

// A Row is the cells of one line.
type Row struct {
	Cells []string
	Line  int
}

// A Table is a map's rows, which may differ in length.
type Table []Row

func isFilled(cell string) bool { return cell != blank && cell != "\t" }

// Width counts the cells up to the last that is filled.
func (r Row) Width() int {
	width := len(r.Cells)
	for width > 0 && !isFilled(r.Cells[width-1]) {
		width--
	}
	return width
}

func (r Row) indent() int   { return max(slices.IndexFunc(r.Cells, isFilled), 0) }
func (r Row) span() int     { return r.Width() - r.indent() }
func (r Row) length() int   { return len(r.Cells) }
func (r Row) isEmpty() bool { return r.Width() == 0 }

func (r Row) trimmed() []string { return r.Cells[r.indent():r.Width()] }

// at returns a blank where the row is short.
func (r Row) at(col int) string {
	if col < 0 || col >= len(r.Cells) {
		return blank
	}
	return r.Cells[col]
}

// Width is that of the widest row.
func (t Table) Width() (widest int) {
	for _, r := range t {
		widest = max(widest, r.Width())
	}
	return widest
}

// LineWith returns the first line that has a mark, or 0.
func (t Table) LineWith(mark string) int {
	for _, r := range t {
		if slices.Contains(r.Cells, mark) {
			return r.Line
		}
	}
	return 0
}

// Edited returns a copy with other cells in each row.
func (t Table) Edited(edit func(Row) []string) Table {
	edited := make(Table, len(t))
	for i, r := range t {
		edited[i] = Row{edit(r), r.Line}
	}
	return edited
}

// Redrawn returns a copy with another mark in each cell.
func (t Table) Redrawn(redraw func(cell string) string) Table {
	return t.Edited(func(r Row) []string {
		cells := make([]string, len(r.Cells))
		for i, cell := range r.Cells {
			cells[i] = redraw(cell)
		}
		return cells
	})
}

func (t Table) columns(from, to int) Table {
	return t.Edited(func(r Row) []string { return r.Cells[min(from, r.length()):min(to, r.length())] })
}

// squared makes every row as long as the map is wide.
func (t Table) squared() Table {
	blanks := slices.Repeat([]string{blank}, t.Width())
	return t.Edited(func(r Row) []string { return slices.Concat(r.Cells[:r.Width()], blanks[r.Width():]) })
}

func (t Table) column(col int) (cells []string) {
	for _, r := range t {
		cells = append(cells, r.at(col))
	}
	return cells
}

func (t Table) without(isDropped func(Row) bool) Table {
	return slices.DeleteFunc(slices.Clone(t), isDropped)
}

func (t Table) agreeOn(measure func(Row) int) bool {
	return !slices.ContainsFunc(t, func(r Row) bool { return measure(r) != measure(t[0]) })
}

// A tally says how often each mark stands.
type tally map[string]int

func countOf(cells []string) tally { return Table{{Cells: cells}}.count() }

func (t Table) count() tally {
	count := tally{}
	for _, r := range t {
		for _, cell := range r.Cells {
			count[cell]++
		}
	}
	return count
}

// ring counts the marks on the edge.
func (t Table) ring() tally {
	width, inner := t.Width(), t[min(1, len(t)-1):len(t)-1]
	edge := slices.Concat(inner.column(0), inner.column(width-1))
	for col := range width {
		edge = append(edge, t[0].at(col), t[len(t)-1].at(col))
	}
	return countOf(edge)
}

// marks returns the commonest first.
func (t tally) marks() []string {
	return slices.SortedFunc(maps.Keys(t), func(a, b string) int { return cmp.Or(t[b]-t[a], cmp.Compare(a, b)) })
}

func (t tally) where(holds func(mark string) bool) tally {
	some := maps.Clone(t)
	maps.DeleteFunc(some, func(mark string, _ int) bool { return !holds(mark) })
	return some
}

func (t tally) only(marks ...string) tally {
	return t.where(func(mark string) bool { return slices.Contains(marks, mark) })
}

func (t tally) without(marks ...string) tally {
	return t.where(func(mark string) bool { return !slices.Contains(marks, mark) })
}

func (t tally) hasOnly(marks ...string) bool { return len(t.without(marks...)) == 0 }

// first returns a list of the first of some marks that stands at all, or none.
func (t tally) first(marks ...string) []string {
	if i := slices.IndexFunc(marks, func(mark string) bool { return t[mark] > 0 }); i >= 0 {
		return marks[i : i+1]
	}
	return nil
}

func (t tally) total() (total int) {
	for _, count := range t {
		total += count
	}
	return total
}

// each returns the characters of a text as marks.
func each(characters string) []string { return strings.Split(characters, "") }
