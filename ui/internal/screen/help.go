package screen

import (
	"slices"
	"strings"

	"github.com/rivo/tview"

	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/term"
)

// help lists the keys of the screen below it, in a player's words.
type help struct {
	host    *Host
	topics  []topic
	isFixed bool // the keys cannot be rebound
	pager   term.Pager
}

// A topic is a line of help.
type topic struct{ keys, words string }

func (h *Host) openHelp() {
	_ = h.Store.MakeSettingsFile() // so that it is there to be found; the Settings screen reports a fault
	h.Interrupt(Distracted)        // first, so that it tells of the keys that will apply when it closes
	keys := h.Keys()
	h.Push(&help{host: h, topics: keys.topics(), isFixed: keys.isFixed(), pager: term.NewPager()})
}

// topics has a line for all the rows with the same words, unless they have no keys.
func (k Keys) topics() (topics []topic) {
	var order []string
	actions, others := map[string][]key.Action{}, map[string][]key.Action{}
	for _, row := range k.Rows {
		if actions[row.Help] == nil {
			order = append(order, row.Help)
		}
		actions[row.Help] = append(actions[row.Help], row.Action)
		others[row.Help] = append(others[row.Help], row.Also)
	}
	for _, words := range order {
		sets := slices.Concat(k.Bindings.Only(actions[words]...).Spell(), k.Bindings.Only(others[words]...).Spell())
		if len(sets) > 0 {
			topics = append(topics, topic{strings.Join(sets, " or "), words})
		}
	}
	return topics
}

func (h *help) lines(width int) (lines []string) {
	const keysWidth = 26
	for _, topic := range h.topics {
		keys := term.Wrap(topic.keys, min(keysWidth-2, width))
		if width < 2*keysWidth {
			lines = append(lines, keys...)
			for _, line := range term.Wrap(topic.words, width-2) {
				lines = append(lines, "  "+line)
			}
			continue
		}
		words := term.Wrap(topic.words, width-keysWidth)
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

func (h *help) Keys() Keys {
	rows := []Row{{Action: key.Help, Help: "close this", Do: h.host.Pop}}
	if h.pager.Overflows() {
		rows = append(rows, scrollRows(h.pager.Press)...)
	}
	return Keys{Rows: rows, Other: h.host.Pop}
}
