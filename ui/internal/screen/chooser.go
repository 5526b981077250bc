package screen

import (
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/term"
)

// A chooser is a small menu over another screen.
type chooser struct {
	host  *Host
	title string
	list  List
}

// Offer opens a small menu, which closes before its choice is acted on.
// It never fails, and returns an error only so that it can be the action of another choice.
func (h *Host) Offer(title string, choices ...Choice) error {
	p := &chooser{host: h, title: title}
	for i, c := range choices {
		if c.Do == nil {
			continue
		}
		choices[i].Do = func() error {
			h.Pop()
			return c.Do()
		}
	}
	p.list.Fill(choices)
	h.Push(p)
	return nil
}

func (*chooser) IsPopup() {}

func (p *chooser) Press(a key.Action) { p.list.Press(p.host, a) }

func (p *chooser) Draw(c Canvas) {
	rows := len(p.list.Choices)
	w, aboutRows := p.size(c.Window.W)
	c.OnClick(c.Window, p.host.Pop)
	inside := c.Panel(c.Window.Centre(w, rows+aboutRows+2), p.title)
	c.OnClick(inside.Inset(-2, -1), func() {})
	aboutRows = max(min(aboutRows, inside.H-rows), 0)
	p.list.Draw(p.host, c, inside.Rows(0, aboutRows))
	c.Lines(inside.Rows(inside.H-aboutRows+1, 0), term.Wrap(p.list.Current().About, inside.W), c.Dim)
}

// size gives every choice the same room for what is said of it, so that the box stays still.
func (p *chooser) size(windowWidth int) (w, aboutRows int) {
	labels, notes := 0, 0
	for _, choice := range p.list.Choices {
		labels = max(labels, term.Width(choice.Label))
		notes = max(notes, term.Width(choice.Note))
	}
	w = max(34, term.Width(p.title)+6, labels+notes+8)
	for _, choice := range p.list.Choices {
		if choice.About != "" {
			w = max(w, 50)
			aboutRows = max(aboutRows, 1+len(term.Wrap(choice.About, min(w, windowWidth)-4)))
		}
	}
	return w, aboutRows
}
