package term

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// A Row is a line of a list.
type Row struct {
	Text    string
	Note    string // at the right
	Heading bool   // it cannot be selected
}

// A List is rows of which one is selected: a tview Table that shows when it scrolls.
type List struct {
	table *tview.Table
	cells listCells
}

// Fill sets the rows, and keeps the selection where it was.
func (l *List) Fill(rows []Row) {
	if l.table == nil {
		l.table = tview.NewTable().SetContent(&l.cells).SetSelectable(true, false).SetWrapSelection(true, false)
	}
	l.cells.rows = rows
	l.cells.noteWidth = 0
	for _, row := range rows {
		l.cells.noteWidth = max(l.cells.noteWidth, Width(row.Note))
	}
	l.Select(l.Selected())
}

// Selected returns the place of the selected row.
func (l *List) Selected() int {
	if l.table == nil {
		return 0
	}
	row, _ := l.table.GetSelection()
	return row
}

// Select selects a row, or the next one after a heading.
func (l *List) Select(i int) {
	rows := l.cells.rows
	i = max(min(i, len(rows)-1), 0)
	l.table.Select(i, 0)
	if len(rows) > 0 && rows[i].Heading {
		l.Press(tcell.KeyDown)
	}
}

// Press moves the selection as an arrow, Page Up, Page Down, Home or End does.
func (l *List) Press(key tcell.Key) { press(l.table, key) }

// Draw draws the list. A click selects a row, and then calls choose.
func (l *List) Draw(c *Canvas, r Rect, choose func()) {
	if l.table == nil {
		return
	}
	l.cells.styles, l.cells.width = &c.Styles, r.W
	top, _ := l.table.GetOffset()
	l.table.SetOffset(max(min(top, l.Selected()-1), 0), 0) // so that a heading comes into view with its first row
	l.table.Select(l.Selected(), 0)
	c.Place(l.table, r)

	top, _ = l.table.GetOffset()
	for i := top; i < min(top+r.H, len(l.cells.rows)); i++ {
		if !l.cells.rows[i].Heading {
			c.OnClick(r.Line(i-top), func() { l.Select(i); choose() })
		}
	}
	c.ScrollMarks(r, top > 0, top+r.H < len(l.cells.rows))
}

// listCells makes only those cells that are in view, as a folder may have thousands of files.
type listCells struct {
	tview.TableContentReadOnly
	rows             []Row
	styles           *Styles // nil until it has been drawn
	width, noteWidth int
}

func (l *listCells) GetRowCount() int    { return len(l.rows) }
func (l *listCells) GetColumnCount() int { return 2 }

func (l *listCells) GetCell(row, column int) *tview.TableCell {
	if row < 0 || row >= len(l.rows) {
		return nil
	}
	r := l.rows[row]
	cell := tview.NewTableCell("").SetSelectable(!r.Heading)
	if l.styles == nil {
		return cell
	}
	noteWidth := min(l.noteWidth, l.width/2)
	textWidth := l.width - noteWidth - 2
	cell.SetSelectedStyle(l.styles.Selected).SetStyle(l.styles.Dim)
	switch {
	case column == 1:
		note := Fit(r.Note, noteWidth)
		return cell.SetText(literal(strings.Repeat(" ", noteWidth-Width(note)) + note + " "))
	case r.Heading:
		return cell.SetText(literal(Pad(r.Text, textWidth)))
	}
	return cell.SetText(literal(Pad(" "+r.Text, textWidth))).SetStyle(l.styles.Normal)
}
