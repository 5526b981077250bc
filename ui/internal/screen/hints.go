package screen

import (
	"slices"

	"github.com/snake/snake/ui/internal/term"
)

// DrawHints draws as many of a table's hints as fit, and always those for help and quitting. They can be clicked.
func (h *Host) DrawHints(c Canvas, line term.Rect, keys Keys) {
	const gap = 3
	keys = h.Whole(keys)
	label := func(row Row) string { return keys.Bindings.Label(row.Action) }
	rows := slices.DeleteFunc(keys.Rows, func(row Row) bool { return row.Hint == "" || label(row) == "" })
	width := func(row Row) int { return term.Width(label(row)) + 1 + len(row.Hint) }
	total := func() (w int) {
		for _, row := range rows {
			w += width(row) + gap
		}
		return w - gap
	}
	for total() > min(line.W, c.Window.W-2) && len(rows) > 2 {
		rows = slices.Delete(rows, len(rows)-3, len(rows)-2)
	}
	line = line.Centre(total(), 1)
	for _, row := range rows {
		place, _ := line.Split(width(row))
		rest := c.Text(place, label(row), c.Accent)
		c.Text(rest, " "+row.Hint, c.Dim)
		c.OnClick(place, func() { h.Press(row.Action) })
		_, line = line.Split(width(row) + gap)
	}
}
