package screen

import (
	"strings"

	"github.com/rivo/tview"

	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/term"
)

// help lists the bindings that are in force.
type help struct {
	host     *Host
	bindings key.Bindings
	isFixed  bool // they cannot be rebound
	pager    term.Pager
}

func newHelp(h *Host) *help {
	_ = h.Store.MakeSettingsFile() // so that it is there to be found; the Settings screen reports a fault
	_, isFixed := h.Top().(Binder)
	return &help{host: h, isFixed: isFixed, bindings: h.KeysInForce(), pager: term.NewPager()}
}

func (h *help) lines(width int) (lines []string) {
	for _, b := range h.bindings {
		keys := term.Pad(string(b.Action), 12) + term.Pad(strings.Join(b.Keys, " "), 14)
		if width >= 70 {
			lines = append(lines, keys+b.Help)
			continue
		}
		lines = append(lines, keys)
		for _, line := range term.Wrap(b.Help, width-2) {
			lines = append(lines, "  "+line)
		}
	}
	if h.isFixed {
		return lines
	}
	lines = append(lines, "")
	return append(lines, term.Wrap("Rebind them in "+h.host.Store.SettingsPath(), width)...)
}

func (h *help) Draw(c Canvas) {
	c.OnClick(c.Window, h.host.Pop)
	lines := h.lines(min(c.Window.W, 78) - 4)
	frame := c.Window.Centre(78, len(lines)+2)
	h.pager.Draw(c.Canvas, c.Panel(frame, "Actions and their keys"), lines, c.Normal, tview.AlignLeft)
	c.Centred(frame.Inset(1, 0).Line(-1), " Arrows scroll, other keys close ", c.Dim)
}

func (h *help) Press(a key.Action) {
	if scrollKey, ok := scrollKeys[a]; ok {
		h.pager.Press(scrollKey)
	} else {
		h.host.Pop()
	}
}
