package ui

import (
	"slices"

	"github.com/snake/snake/ui/internal/term"
)

// A hint names what a key does on this screen.
type hint struct {
	action action
	does   string
}

func (a *app) drawHints(c canvas, line term.Rect, hints ...hint) {
	a.bindings.drawHints(a, c, line, hints...)
}

// drawHints draws as many hints as fit, and always those for help and quitting. They can be clicked.
func (all bindings) drawHints(a *app, c canvas, line term.Rect, hints ...hint) {
	const gap = 3
	hints = slices.DeleteFunc(append(hints, hint{actHelp, "help"}, hint{actQuit, "quit"}), func(h hint) bool { return all.label(h.action) == "" })
	width := func(h hint) int { return term.Width(all.label(h.action)) + 1 + len(h.does) }
	total := func() (w int) {
		for _, h := range hints {
			w += width(h) + gap
		}
		return w - gap
	}
	for total() > line.W && len(hints) > 2 {
		hints = slices.Delete(hints, len(hints)-3, len(hints)-2)
	}
	line = line.Centre(total(), 1)
	for _, h := range hints {
		place, _ := line.Split(width(h))
		c.Text(c.Text(place, all.label(h.action), c.Accent), " "+h.does, c.Dim)
		c.OnClick(place, func() { a.press(h.action) })
		_, line = line.Split(width(h) + gap)
	}
}
