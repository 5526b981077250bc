package ui

import "github.com/snake/snake/ui/internal/term"

// A choice is a row of a menu. One that does nothing is a heading.
type choice struct {
	label, note, about string
	do                 func() error
	remove             func() // nil unless the row can be deleted
}

// A list is choices that are moved through by actions.
type list struct {
	term.List
	choices []choice
}

func (l *list) fill(choices []choice) {
	l.choices = choices
	rows := make([]term.Row, len(choices))
	for i, c := range choices {
		rows[i] = term.Row{Text: c.label, Note: c.note, Heading: c.do == nil}
	}
	l.Fill(rows)
}

// current returns the selected choice, which is zero in an empty list.
func (l *list) current() choice {
	if len(l.choices) == 0 {
		return choice{}
	}
	return l.choices[l.Selected()]
}

// press moves, chooses, or closes the list's screen.
func (l *list) press(app *app, a action) {
	switch a {
	case actChoose, actPause:
		if do := l.current().do; do != nil {
			app.refuse(do())
		}
	case actDelete:
		if remove := l.current().remove; remove != nil {
			remove()
		}
	case actBack:
		app.pop()
	case actUp:
		l.Step(-1)
	case actDown:
		l.Step(1)
	case actPageUp:
		l.Page(-1)
	case actPageDown:
		l.Page(1)
	case actStart:
		l.Select(0)
	case actEnd:
		l.Select(len(l.choices))
	}
}

func (l *list) draw(app *app, c canvas, r term.Rect) {
	l.Draw(c.Canvas, r, func() { l.press(app, actChoose) })
}
