package screen

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/term"
)

// A Choice is a row of a menu. One that does nothing is a heading.
type Choice struct {
	Label, Note, About string
	Do                 func() error
	Remove             func() error // nil unless the row can be deleted
}

// Nothing is the action of a choice that only closes its menu.
func Nothing() error { return nil }

// A List is choices that are moved through by actions.
type List struct {
	term.List
	Choices []Choice
}

// scrollKeys are what tview knows the actions as.
var scrollKeys = map[key.Action]tcell.Key{
	key.Up: tcell.KeyUp, key.Down: tcell.KeyDown, key.PageUp: tcell.KeyPgUp, key.PageDown: tcell.KeyPgDn,
	key.Start: tcell.KeyHome, key.End: tcell.KeyEnd,
}

// Fill sets the choices, and keeps the selection where it was.
func (l *List) Fill(choices []Choice) {
	l.Choices = choices
	rows := make([]term.Row, len(choices))
	for i, c := range choices {
		rows[i] = term.Row{Text: c.Label, Note: c.Note, Heading: c.Do == nil}
	}
	l.List.Fill(rows)
}

// Current returns the selected choice, which is zero in an empty list.
func (l *List) Current() Choice {
	if len(l.Choices) == 0 {
		return Choice{}
	}
	return l.Choices[l.Selected()]
}

// Press moves, chooses, or closes the list's screen.
func (l *List) Press(h *Host, a key.Action) {
	current := l.Current()
	scrollKey, scrolls := scrollKeys[a]
	switch {
	case scrolls:
		l.List.Press(scrollKey)
	case (a == key.Choose || a == key.Pause) && current.Do != nil:
		h.Refuse(current.Do())
	case a == key.Delete && current.Remove != nil:
		h.Refuse(current.Remove())
	case a == key.Back:
		h.Pop()
	}
}

// Draw draws the list, which takes clicks.
func (l *List) Draw(h *Host, c Canvas, r term.Rect) {
	l.List.Draw(c.Canvas, r, func() { l.Press(h, key.Choose) })
}
