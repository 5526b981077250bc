package screen

import (
	"slices"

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

// scrollRows hands the actions on as the keys that tview knows.
func scrollRows(press func(tcell.Key)) []Row {
	const line, page, ends = "move up or down", "a page at a time", "to the top, or the bottom"
	row := func(a key.Action, help string, k tcell.Key) Row {
		return Row{Action: a, Help: help, Do: func() { press(k) }}
	}
	return []Row{
		row(key.Up, line, tcell.KeyUp), row(key.Down, line, tcell.KeyDown),
		row(key.PageUp, page, tcell.KeyPgUp), row(key.PageDown, page, tcell.KeyPgDn),
		row(key.Start, ends, tcell.KeyHome), row(key.End, ends, tcell.KeyEnd),
	}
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

// Rows returns those that move and choose, with a hint for choosing.
func (l *List) Rows(h *Host, hint string) []Row {
	choose := Row{Action: key.Choose, Also: key.Pause, Hint: hint, Help: "choose; so does a click", Do: func() { l.choose(h) }}
	return append(scrollRows(l.Press), choose)
}

// Keys returns the table of a screen that is a list, with its own rows first.
func (l *List) Keys(h *Host, hint string, own ...Row) Keys {
	return Keys{Rows: slices.Concat(own, l.Rows(h, hint), []Row{h.BackRow("back", "go back")})}
}

// DeleteRow returns the row for a list that may hold saved games.
func (l *List) DeleteRow(h *Host, hint string) Row {
	remove := func() {
		if c := l.Current(); c.Remove != nil {
			h.Refuse(c.Remove())
		}
	}
	return Row{Action: key.Delete, Hint: hint, Help: "delete a saved game", Do: remove}
}

func (l *List) choose(h *Host) {
	if c := l.Current(); c.Do != nil {
		h.Refuse(c.Do())
	}
}

// Draw draws the list, which takes clicks.
func (l *List) Draw(h *Host, c Canvas, r term.Rect) {
	l.List.Draw(c.Canvas, r, func() { l.choose(h) })
}
