package ui

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/plain"
)

// stage returns the middle of the window: 80x24, or as much more as is needed and there.
func (c *canvas) stage(w, h int) rect { return c.window.centre(max(w, 80), max(h, 24)) }

// A hint names what a key does on this screen.
type hint struct {
	action action
	does   string
}

// drawHints draws as many hints as fit, and always those for help and quitting.
func (a *app) drawHints(c *canvas, line rect, hints ...hint) {
	const gap = "   "
	hints = append(hints, hint{actHelp, "help"}, hint{actQuit, "quit"})
	measure := func() (w int) {
		for _, h := range hints {
			w += width(a.bindings.label(h.action)) + 1 + len(h.does) + len(gap)
		}
		return w - len(gap)
	}
	for measure() > line.w && len(hints) > 2 {
		hints = append(hints[:len(hints)-3], hints[len(hints)-2:]...)
	}
	line = line.centre(measure(), 1)
	for _, h := range hints {
		if key := a.bindings.label(h.action); key != "" {
			line = c.text(c.text(line, key, c.accent), " "+h.does+gap[:min(len(gap), max(line.w-width(key)-1-len(h.does), 0))], c.dim)
		}
	}
}

// drawBar fills a line with a bar that shows a part of a whole.
func drawBar(c *canvas, line rect, part, whole int) {
	full := min(int(int64(line.w)*int64(part)/int64(max(whole, 1))), line.w)
	c.put(line.x, line.y, strings.Repeat(c.barFull, full), c.accent)
	c.put(line.x+full, line.y, strings.Repeat(c.barEmpty, line.w-full), c.floor)
}

// drawPanel draws an empty bordered box, and returns its inside.
func drawPanel(c *canvas, r rect, title string) rect {
	c.place(tview.NewBox().SetBorder(true).SetBorderStyle(c.wall), r)
	if title != "" {
		c.centred(r.inset(1, 0).line(0), " "+title+" ", c.accent)
	}
	return r.inset(2, 1)
}

// wrap breaks text into harmless lines of at most w columns.
func wrap(text string, w int) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(fit(text, 600)) {
		if line != "" && width(line)+1+width(word) > w {
			lines, line = append(lines, line), ""
		}
		// A path may be longer than a line.
		for runes := []rune(word); width(word) > w && w > 1; runes = []rune(word) {
			end := min(w, len(runes))
			for width(string(runes[:end])) > w {
				end--
			}
			lines, word = append(lines, string(runes[:end])), string(runes[end:])
		}
		line = strings.TrimSpace(line + " " + word)
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}

// drawLines draws as many lines as fit, centred.
func drawLines(c *canvas, r rect, lines []string, style tcell.Style) {
	for i, line := range lines[:min(len(lines), r.h)] {
		c.centred(r.line(i), line, style)
	}
}

func drawNotice(c *canvas, notice string) {
	lines := wrap(notice, c.window.w-2)
	for i, line := range lines {
		c.text(c.window.line(i-len(lines)), pad(" "+line, c.window.w), c.alarm)
	}
}

// A list is a tview list that shows any text as it is, and moves by actions.
type list struct{ *tview.List }

func newList() list {
	return list{tview.NewList().ShowSecondaryText(false).SetUseStyleTags(false, false).SetHighlightFullLine(true)}
}

// fill sets the rows, and keeps the selection where it was.
func (l list) fill(rows []string) {
	current := l.GetCurrentItem()
	l.Clear()
	for _, row := range rows {
		l.AddItem(" "+plain.Text(row), "", 0, nil)
	}
	l.SetCurrentItem(current)
}

func (l list) draw(c *canvas, r rect) {
	l.SetMainTextStyle(c.normal).SetSelectedStyle(c.selected)
	top, _ := l.GetOffset()
	l.SetOffset(max(min(top, l.GetItemCount()-r.h), 0), 0) // tview stays scrolled when the window grows
	c.place(l.List, r)
}

func (l list) move(a action) {
	keys := map[action]tcell.Key{actUp: tcell.KeyUp, actDown: tcell.KeyDown, actStart: tcell.KeyHome, actEnd: tcell.KeyEnd}
	if key, ok := keys[a]; ok {
		l.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), nil)
	}
}

// chooses reports whether an action picks the selected row.
func chooses(a action) bool { return a == actChoose || a == actPause }
