package ui

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// A choice is a row of a menu.
type choice struct {
	label, about string
	do           func() error
}

func labels(choices []choice) (rows []string) {
	for _, c := range choices {
		rows = append(rows, c.label)
	}
	return rows
}

// A chooser is a small menu over another screen.
type chooser struct {
	app     *app
	title   string
	choices []choice
	list    list
}

func newChooser(a *app, title string, choices []choice) *chooser {
	p := &chooser{app: a, title: title, choices: choices, list: newList()}
	p.list.fill(labels(choices))
	return p
}

func (*chooser) isPopup() {}

func (p *chooser) draw(c *canvas) {
	p.list.draw(c, drawPanel(c, c.window.centre(34, len(p.choices)+2), p.title))
}

func (p *chooser) press(a action) {
	switch {
	case chooses(a):
		p.app.pop()
		p.app.refuse(p.choices[p.list.GetCurrentItem()].do())
	case a == actBack:
		p.app.pop()
	default:
		p.list.move(a)
	}
}

// A prompt asks for a line of text, until that is accepted or the user gives up.
type prompt struct {
	app    *app
	title  string
	field  *tview.InputField
	accept func(text string) error
}

func newPrompt(a *app, title string, accept func(string) error) *prompt {
	p := &prompt{app: a, title: title, field: tview.NewInputField(), accept: accept}
	p.field.Focus(nil)
	return p
}

func (*prompt) isPopup() {}

func (p *prompt) draw(c *canvas) {
	inside := drawPanel(c, c.window.centre(60, 4), p.title)
	c.place(p.field, inside.line(0))
	c.centred(inside.line(1), "enter accepts, esc cancels", c.dim)
}

func (p *prompt) press(action) {}

func (p *prompt) typed(event *tcell.EventKey) {
	switch event.Key() {
	case tcell.KeyEscape:
		p.app.pop()
	case tcell.KeyEnter:
		p.app.pop()
		if err := p.accept(p.field.GetText()); err != nil {
			p.app.push(p)
			p.app.refuse(err)
		}
	default:
		if event.Key() != tcell.KeyRune || fit(string(event.Rune()), 2) == string(event.Rune()) {
			p.field.InputHandler()(event, func(tview.Primitive) {})
		}
	}
}
