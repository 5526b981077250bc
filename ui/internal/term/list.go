package term

// A Row is a line of a list.
type Row struct {
	Text    string
	Note    string // at the right
	Heading bool   // it cannot be selected
}

// A List is rows of which one is selected. It scrolls, and shows that it does.
type List struct {
	rows          []Row
	selected, top int
	height        int // as last drawn
}

// Fill sets the rows, and keeps the selection where it was.
func (l *List) Fill(rows []Row) {
	l.rows = rows
	l.Select(l.selected)
}

// Selected returns the place of the selected row.
func (l *List) Selected() int { return l.selected }

// Select selects a row, or the next one after a heading.
func (l *List) Select(i int) {
	l.selected = max(min(i, len(l.rows)-1), 0)
	if len(l.rows) > 0 && l.rows[l.selected].Heading {
		l.Step(1)
	}
}

// Step moves the selection one row up or down, and round from either end.
func (l *List) Step(by int) {
	for range l.rows {
		if l.selected = (l.selected + by + len(l.rows)) % len(l.rows); !l.rows[l.selected].Heading {
			return
		}
	}
}

// Page moves the selection up or down by as many rows as are in view.
func (l *List) Page(by int) { l.Select(l.selected + by*max(l.height-1, 1)) }

// Draw draws the list. A click selects a row, and then calls choose.
func (l *List) Draw(c *Canvas, r Rect, choose func()) {
	// A row on either side of the selection stays in view, so that its heading does.
	margin := min(1, (r.H-1)/2)
	l.height, l.top = r.H, min(max(l.top, l.selected+margin+1-r.H), l.selected-margin)
	l.top = max(min(l.top, len(l.rows)-r.H), 0)
	for i := l.top; i < min(l.top+r.H, len(l.rows)); i++ {
		row, line, style, noteStyle := l.rows[i], r.Line(i-l.top), c.Normal, c.Dim
		if row.Heading {
			c.Text(line, row.Text, c.Dim)
			continue
		}
		if i == l.selected {
			style, noteStyle = c.Selected, c.Selected
		}
		note := ""
		if row.Note != "" {
			note = " " + Fit(row.Note, max(line.W/3, min(line.W*2/3, line.W-Width(row.Text)-3))) + " "
		}
		c.Text(c.Text(line, Pad(" "+row.Text, line.W-Width(note)), style), note, noteStyle)
		c.OnClick(line, func() { l.selected = i; choose() })
	}
	c.ScrollMarks(r, l.top > 0, l.top+r.H < len(l.rows))
}

// ScrollMarks shows, just right of an area, that there is more above or below it.
func (c *Canvas) ScrollMarks(r Rect, above, below bool) {
	x := min(r.X+r.W, c.Window.W-1)
	if above {
		c.Glyphs(x, r.Y, c.MoreAbove, c.Accent)
	}
	if below && r.H > 0 {
		c.Glyphs(x, r.Y+r.H-1, c.MoreBelow, c.Accent)
	}
}
