package ui

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/ui/internal/term"
)

// A chooser is a small menu over another screen.
type chooser struct {
	app   *app
	title string
	list  list
}

func newChooser(a *app, title string, choices []choice) *chooser {
	p := &chooser{app: a, title: title}
	for i, c := range choices {
		if c.do != nil {
			choices[i].do = func() error { a.pop(); return c.do() }
		}
	}
	p.list.fill(choices)
	return p
}

func (*chooser) isPopup() {}

func (p *chooser) draw(c canvas) {
	c.OnClick(c.Window, p.app.pop)
	w := 34
	for _, choice := range p.list.choices {
		w = max(w, term.Width(choice.label+choice.note)+8)
	}
	p.list.draw(p.app, c, c.Panel(c.Window.Centre(w, len(p.list.choices)+2), p.title))
}

func (p *chooser) press(a action) { p.list.press(p.app, a) }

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

func (p *prompt) draw(c canvas) {
	inside := c.Panel(c.Window.Centre(60, 4), p.title)
	c.Place(p.field, inside.Line(0))
	c.Centred(inside.Line(1), "enter accepts, esc cancels", c.Dim)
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
		if event.Key() != tcell.KeyRune || term.Fit(string(event.Rune()), 2) == string(event.Rune()) {
			p.field.InputHandler()(event, func(tview.Primitive) {})
		}
	}
}
