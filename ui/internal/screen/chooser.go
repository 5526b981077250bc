package screen

import (
	"github.com/snake/snake/ui/internal/term"
)

// A chooser is a small menu, which is shown as a popupMenu or a submenu.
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
	if backdrop, ok := h.Top().(Backdrop); ok {
		h.Push(&submenu{p, backdrop})
	} else {
		h.Push(&popupMenu{p})
	}
	return nil
}

// A popupMenu is in the middle of the window, over another screen.
type popupMenu struct{ *chooser }

func (*popupMenu) IsPopup() {}

func (p *popupMenu) Draw(c Canvas) {
	c.OnClick(c.Window, p.host.Pop)
	p.drawIn(c, c.Window.Centre(p.size(c.Window.W)))
}

// A submenu takes the place of its backdrop's own list.
type submenu struct {
	*chooser
	backdrop Backdrop
}

func (s *submenu) Draw(c Canvas) {
	c.OnClick(c.Window, s.host.Pop)
	w, h := s.size(c.Window.W)
	box := s.backdrop.DrawAround(c, h, s.Keys()).Centre(w, h)
	s.drawIn(c, box)
}

func (p *chooser) Keys() Keys {
	if p.list.Current().Remove != nil {
		return p.list.Keys(p.host, "choose", p.list.DeleteRow(p.host, ""))
	}
	return p.list.Keys(p.host, "choose")
}

func (p *chooser) drawIn(c Canvas, box term.Rect) {
	inside := c.Panel(box, p.title)
	c.OnClick(inside.Inset(-2, -1), func() {})
	aboutRows := max(inside.H-len(p.list.Choices), 0)
	p.list.Draw(p.host, c, inside.Rows(0, aboutRows))
	c.Lines(inside.Rows(inside.H-aboutRows+1, 0), term.WrapEvenly(p.list.Current().About, inside.W), c.Dim)
}

// size gives every choice the same room for what is said of it, so that the box stays still.
func (p *chooser) size(windowWidth int) (w, h int) {
	labels, notes, aboutRows := 0, 0, 0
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
	return w, len(p.list.Choices) + aboutRows + 2
}
