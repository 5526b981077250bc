package ui

import (
	"strings"

	"github.com/snake/snake/ui/internal/term"
)

// help lists the bindings that are in force.
type help struct {
	app       *app
	bindings  bindings
	isFixed   bool // they cannot be rebound
	top, page int  // in lines
}

func newHelp(a *app) *help {
	_ = a.Store.MakeSettingsFile() // so that it is there to be found; the Settings screen reports a fault
	_, isFixed := a.top().(keyed)
	return &help{app: a, isFixed: isFixed, bindings: a.keysInForce()}
}

func (h *help) lines(width int) (lines []string) {
	for _, b := range h.bindings {
		keys := term.Pad(string(b.action), 12) + term.Pad(strings.Join(b.keys, " "), 14)
		if width >= 70 {
			lines = append(lines, keys+b.help)
			continue
		}
		lines = append(lines, keys)
		for _, line := range term.Wrap(b.help, width-2) {
			lines = append(lines, "  "+line)
		}
	}
	if h.isFixed {
		return lines
	}
	return append(append(lines, ""), term.Wrap("Rebind them in "+h.app.Store.SettingsPath(), width)...)
}

func (h *help) draw(c canvas) {
	c.OnClick(c.Window, h.app.pop)
	lines := h.lines(min(c.Window.W, 78) - 4)
	frame := c.Window.Centre(78, len(lines)+2)
	inside := c.Panel(frame, "Actions and their keys")
	h.page, h.top = inside.H, max(min(h.top, len(lines)-inside.H), 0)
	for i, line := range lines[h.top:][:inside.H] {
		style := c.Normal
		if strings.HasPrefix(line, " ") {
			style = c.Dim
		}
		c.Text(inside.Line(i), line, style)
	}
	c.ScrollMarks(inside, h.top > 0, h.top+inside.H < len(lines))
	c.Centred(frame.Inset(1, 0).Line(-1), " Arrows scroll, other keys close ", c.Dim)
}

func (h *help) press(a action) {
	if by, ok := map[action]int{actUp: -1, actDown: 1, actPageUp: -h.page, actPageDown: h.page}[a]; ok {
		h.top = max(h.top+by, 0)
	} else {
		h.app.pop()
	}
}
