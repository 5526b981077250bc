package ui

import (
	"strings"

	"github.com/rivo/tview"

	"github.com/snake/snake/ui/internal/term"
)

// help lists the bindings that are in force.
type help struct {
	app  *app
	text *tview.TextView
}

func newHelp(a *app) *help {
	_ = a.Store.MakeSettingsFile() // so that it is there to be found; the Settings screen reports a fault
	var rows []string
	for _, b := range a.bindings {
		rows = append(rows, term.Pad(string(b.action), 12)+term.Pad(strings.Join(b.keys, " "), 14)+b.help)
	}
	return &help{app: a, text: tview.NewTextView().SetWrap(false).SetText(strings.Join(rows, "\n"))}
}

func (h *help) draw(c canvas) {
	frame := c.Window.Centre(76, len(h.app.bindings)+2)
	c.Place(h.text, c.Panel(frame, "Actions and their keys"))
	c.Centred(frame.Inset(1, 0).Line(-1), " Rebind them in settings.toml. Any other key closes this. ", c.Dim)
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
