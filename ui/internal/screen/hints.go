package screen

import (
	"slices"

	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/term"
)

// A Hint names what a key does on this screen.
type Hint struct {
	action key.Action
	does   string
}

// On returns the hint for an action.
func On(a key.Action, does string) Hint { return Hint{a, does} }

// DrawHints draws as many hints as fit, and always those for help and quitting. They can be clicked.
func (h *Host) DrawHints(c Canvas, line term.Rect, hints ...Hint) {
	h.DrawHintsFor(h.Keys, c, line, hints...)
}

// DrawHintsFor is DrawHints for a screen with keys of its own.
func (h *Host) DrawHintsFor(keys key.Bindings, c Canvas, line term.Rect, hints ...Hint) {
	const gap = 3
	hints = append(hints, On(key.Help, "help"), On(key.Quit, "quit"))
	seen := map[key.Action]bool{}
	hints = slices.DeleteFunc(hints, func(hint Hint) bool {
		isRepeat := seen[hint.action]
		seen[hint.action] = true
		return isRepeat || keys.Label(hint.action) == ""
	})
	width := func(hint Hint) int { return term.Width(keys.Label(hint.action)) + 1 + len(hint.does) }
	total := func() (w int) {
		for _, hint := range hints {
			w += width(hint) + gap
		}
		return w - gap
	}
	for total() > min(line.W, c.Window.W-2) && len(hints) > 2 {
		hints = slices.Delete(hints, len(hints)-3, len(hints)-2)
	}
	line = line.Centre(total(), 1)
	for _, hint := range hints {
		place, _ := line.Split(width(hint))
		rest := c.Text(place, keys.Label(hint.action), c.Accent)
		c.Text(rest, " "+hint.does, c.Dim)
		c.OnClick(place, func() { h.Press(hint.action) })
		_, line = line.Split(width(hint) + gap)
	}
}
