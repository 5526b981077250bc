package screen

import (
	"slices"

	"github.com/rivo/tview"

	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/term"
)

// help lists the keys of the screen below it, in a player's words.
type help struct {
	host     *Host
	bindings key.Bindings
	isFixed  bool // they cannot be rebound
	pager    term.Pager
}

func newHelp(h *Host) *help {
	_ = h.Store.MakeSettingsFile() // so that it is there to be found; the Settings screen reports a fault
	_, binds := h.Top().(Binder)
	_, explains := h.Top().(Explainer)
	isFixed := binds && !explains
	return &help{host: h, isFixed: isFixed, bindings: explain(h), pager: term.NewPager()}
}

// explain takes a screen that says nothing of itself for a list.
func explain(h *Host) key.Bindings {
	switch top := h.Top().(type) {
	case Explainer:
		return top.Explain()
	case Binder:
		return top.Bindings()
	}
	return ExplainList(h.Keys)
}

// ExplainList returns the keys of a list, with a screen's own among them.
func ExplainList(k key.Bindings, own ...key.Bindings) key.Bindings {
	return slices.Concat(
		k.Tell("move up or down", key.Up, key.Down),
		k.Tell("a page at a time", key.PageUp, key.PageDown),
		k.Tell("to the top, or the bottom", key.Start, key.End),
		k.Tell("choose; so does a click", key.Choose),
		slices.Concat(own...),
		k.Tell("go back", key.Back),
		k.Tell("quit", key.Quit),
	)
}

func (h *help) lines(width int) (lines []string) {
	const keysWidth = 26
	for _, topic := range h.bindings.Topics() {
		keys := term.Wrap(topic.Keys, min(keysWidth-2, width))
		if width < 2*keysWidth {
			lines = append(lines, keys...)
			for _, line := range term.Wrap(topic.Words, width-2) {
				lines = append(lines, "  "+line)
			}
			continue
		}
		words := term.Wrap(topic.Words, width-keysWidth)
		rows := max(len(keys), len(words))
		keys, words = append(keys, make([]string, rows)...), append(words, make([]string, rows)...)
		for i := range rows {
			lines = append(lines, term.Pad(keys[i], keysWidth)+words[i])
		}
	}
	if h.isFixed {
		return lines
	}
	lines = append(lines, "")
	return append(lines, term.Wrap("Keys can be changed in "+h.host.Store.SettingsPath(), width)...)
}

func (h *help) Draw(c Canvas) {
	const mostWidth = 78
	c.OnClick(c.Window, h.host.Pop)
	lines := h.lines(min(c.Window.W, mostWidth) - 4)
	frame := c.Window.Centre(mostWidth, len(lines)+2)
	inside := c.Panel(frame, "Keys")
	h.pager.Draw(c.Canvas, inside, lines, c.Normal, tview.AlignLeft)
	footer := " Any key closes this "
	if len(lines) > inside.H {
		footer = " Arrows scroll, other keys close "
	}
	c.Centred(frame.Inset(1, 0).Line(-1), footer, c.Dim)
}

func (h *help) Press(a key.Action) {
	scrollKey, scrolls := scrollKeys[a]
	if scrolls && h.pager.Overflows() {
		h.pager.Press(scrollKey)
	} else {
		h.host.Pop()
	}
}
