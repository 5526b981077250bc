package term

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// Stage returns the middle of the window: 80x24, or as much more as is needed and there.
func (c *Canvas) Stage(w, h int) Rect { return c.Window.Centre(max(w, 80), max(h, 24)) }

// Bar fills a line with a bar that shows a part of a whole.
func (c *Canvas) Bar(line Rect, part, whole int) {
	full := min(int(int64(line.W)*int64(part)/int64(max(whole, 1))), line.W)
	c.Glyphs(line.X, line.Y, strings.Repeat(c.BarFull, full), c.Accent)
	c.Glyphs(line.X+full, line.Y, strings.Repeat(c.BarEmpty, line.W-full), c.Faint)
}

// Panel draws an empty bordered box, and returns its inside.
func (c *Canvas) Panel(r Rect, title string) Rect { return c.StyledPanel(r, title, c.Border, c.Accent) }

// StyledPanel is Panel in colours of its own.
func (c *Canvas) StyledPanel(r Rect, title string, border, heading tcell.Style) Rect {
	c.Place(tview.NewBox().SetBorder(true).SetBorderStyle(border), r)
	if title != "" {
		c.Centred(r.Inset(1, 0).Line(0), " "+title+" ", heading)
	}
	return r.Inset(2, 1)
}

// Lines draws as many lines as fit, centred.
func (c *Canvas) Lines(r Rect, lines []string, style tcell.Style) {
	for i, line := range lines[:min(len(lines), r.H)] {
		c.Centred(r.Line(i), line, style)
	}
}

// Notice draws a message across the bottom of the window.
func (c *Canvas) Notice(notice string, isAlarm bool) {
	style := c.Normal.Reverse(true)
	if isAlarm {
		style = c.Alarm
	}
	lines := Wrap(notice, c.Window.W-2)
	for i, line := range lines {
		c.Text(c.Window.Line(i-len(lines)), Pad(" "+line, c.Window.W), style)
	}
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

// Stars returns so many full ones, out of a number.
func (s *Styles) Stars(earned, most int) string {
	return strings.Repeat(s.Star, earned) + strings.Repeat(s.NoStar, most-earned)
}
