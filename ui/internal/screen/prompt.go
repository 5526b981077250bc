package screen

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/term"
)

// A Prompt asks for a line of text, until that is accepted or the user gives up.
type Prompt struct {
	// Complete, if not nil, returns as much more of a text as is certain, and what could follow.
	Complete func(text string) (longer string, options []string)

	host    *Host
	title   string
	field   *tview.InputField
	focus   term.Focus
	accept  func(text string) error
	options []string
	isOffer bool
}

// NewPrompt returns one with no text.
func NewPrompt(h *Host, title string, accept func(text string) error) *Prompt {
	p := &Prompt{host: h, title: title, field: tview.NewInputField(), accept: accept}
	p.focus.Give(p.field)
	return p
}

// Holding returns the prompt with a text to start from. The first key that types replaces it.
func (p *Prompt) Holding(text string) *Prompt {
	p.field.SetText(readable.Text(text))
	p.isOffer = true
	return p
}

// IsPopup implements [Popup].
func (*Prompt) IsPopup() {}

// Draw implements [Screen].
func (p *Prompt) Draw(c Canvas) {
	help, rows := "enter accepts, esc cancels", 4
	if p.Complete != nil {
		help, rows = "tab completes, "+help, 7
	}
	inside := c.Panel(c.Window.Centre(64, rows), p.title)
	c.Place(p.field, inside.Line(0))
	if p.isOffer {
		c.Text(inside.Line(0), p.field.GetText(), c.Selected)
	}
	c.Lines(inside.Rows(1, 1), term.Wrap(strings.Join(p.options, " "), inside.W), c.Accent)
	c.Centred(inside.Line(-1), help, c.Dim)
}

// Keys implements [Screen].
func (p *Prompt) Keys() Keys { return Keys{Typed: p.typed} }

func (p *Prompt) typed(event *tcell.EventKey) {
	if p.isOffer && event.Key() == tcell.KeyRune {
		p.field.SetText("")
	}
	p.isOffer = false
	switch event.Key() {
	case tcell.KeyEscape:
		p.host.Pop()
	case tcell.KeyTab:
		p.complete()
	case tcell.KeyEnter:
		p.host.Pop()
		if err := p.accept(p.field.GetText()); err != nil {
			p.host.Push(p)
			p.host.Refuse(err)
		}
	default:
		p.focus.Type(p.field, event)
	}
}

func (p *Prompt) complete() {
	if p.Complete == nil {
		return
	}
	longer, options := p.Complete(p.field.GetText())
	p.field.SetText(longer)
	p.options = options
}
