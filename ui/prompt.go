package ui

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/ui/internal/term"
)

// A prompt asks for a line of text, until that is accepted or the user gives up.
type prompt struct {
	app    *app
	title  string
	field  *tview.InputField
	accept func(text string) error
	// complete, if not nil, returns as much more of a text as is certain, and what could follow.
	complete func(text string) (longer string, options []string)
	options  []string
	isOffer  bool
}

func newPrompt(a *app, title string, accept func(string) error) *prompt {
	p := &prompt{app: a, title: title, field: tview.NewInputField(), accept: accept}
	p.field.Focus(nil)
	return p
}

// holding returns the prompt with a text to start from. The first key that types replaces it.
func (p *prompt) holding(text string) *prompt {
	p.field.SetText(plain.Text(text))
	p.isOffer = true
	return p
}

func (*prompt) isPopup() {}

func (p *prompt) draw(c canvas) {
	help, rows := "enter accepts, esc cancels", 4
	if p.complete != nil {
		help, rows = "tab completes, "+help, 7
	}
	inside := c.Panel(c.Window.Centre(64, rows), p.title)
	if c.Place(p.field, inside.Line(0)); p.isOffer {
		c.Text(inside.Line(0), p.field.GetText(), c.Selected)
	}
	c.Lines(inside.Rows(1, 1), term.Wrap(strings.Join(p.options, " "), inside.W), c.Accent)
	c.Centred(inside.Line(-1), help, c.Dim)
}

func (p *prompt) press(action) {}

func (p *prompt) typed(event *tcell.EventKey) {
	if p.isOffer && event.Key() == tcell.KeyRune {
		p.field.SetText("")
	}
	p.isOffer = false
	switch event.Key() {
	case tcell.KeyEscape:
		p.app.pop()
	case tcell.KeyTab:
		if p.complete != nil {
			var longer string
			longer, p.options = p.complete(p.field.GetText())
			p.field.SetText(longer)
		}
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
