package ui

import (
	"strings"

	"github.com/rivo/tview"
)

// help lists the bindings that are in force.
type help struct {
	app  *app
	text *tview.TextView
}

func newHelp(a *app) *help {
	var rows []string
	for _, b := range a.bindings {
		rows = append(rows, pad(string(b.action), 12)+pad(strings.Join(b.keys, " "), 14)+b.help)
	}
	return &help{app: a, text: tview.NewTextView().SetWrap(false).SetText(strings.Join(rows, "\n"))}
}

func (h *help) draw(c *canvas) {
	frame := c.window.centre(76, len(h.app.bindings)+2)
	c.place(h.text, drawPanel(c, frame, "Actions and their keys"))
	c.centred(frame.inset(1, 0).line(-1), " Rebind them in settings.toml. Any other key closes this. ", c.dim)
}

func (h *help) press(a action) {
	switch row, _ := h.text.GetScrollOffset(); a {
	case actUp:
		h.text.ScrollTo(max(row-1, 0), 0)
	case actDown:
		h.text.ScrollTo(row+1, 0)
	default:
		h.app.pop()
	}
}
