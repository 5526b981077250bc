package ui

import (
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
	w := max(34, term.Width(p.title)+6)
	for _, choice := range p.list.choices {
		w = max(w, term.Width(choice.label+choice.note)+8)
	}
	// Every choice gets the same room for what is said of it, so the box stays still.
	aboutRows := 0
	for _, choice := range p.list.choices {
		if choice.about != "" {
			w = max(w, 50)
			aboutRows = max(aboutRows, 1+len(term.Wrap(choice.about, min(w, c.Window.W)-4)))
		}
	}
	inside := c.Panel(c.Window.Centre(w, len(p.list.choices)+aboutRows+2), p.title)
	c.OnClick(inside.Inset(-2, -1), func() {})
	aboutRows = max(min(aboutRows, inside.H-len(p.list.choices)), 0)
	p.list.draw(p.app, c, inside.Rows(0, aboutRows))
	c.Lines(inside.Rows(inside.H-aboutRows+1, 0), term.Wrap(p.list.current().about, inside.W), c.Dim)
}

func (p *chooser) press(a action) { p.list.press(p.app, a) }
