package screen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/snake/snake/ui/internal/term"
)

// Share puts a line for a friend on the clipboard, shows it with what to do, and has it printed on leaving.
func (h *Host) Share(text, advice, warning string) {
	h.Copy(text)
	if !slices.Contains(h.Printed, text) {
		h.Printed = append(h.Printed, text)
	}
	h.Push(&shareScreen{h, text, advice, warning})
}

// A shareScreen shows its text from the left edge, with no frame, so that it can be selected.
type shareScreen struct {
	host                  *Host
	text, advice, warning string
}

func (s *shareScreen) Keys() Keys {
	return Keys{Rows: []Row{s.host.BackRow("back", "go back; so does any other key")}, Other: s.host.Pop}
}

func (s *shareScreen) Draw(c Canvas) {
	const where = " The text below is printed when you quit, and is on the clipboard " +
		"if your terminal allows that (tmux needs set-clipboard on). Hold Shift to select it."
	about := term.Wrap(s.advice+where, c.Window.W)
	about = append(about, term.Wrap(s.warning, c.Window.W)...)
	c.Lines(c.Window, about, c.Dim)
	s.host.DrawHints(c, c.Window.Line(-1), s.Keys())
	area := c.Window.Rows(len(about)+1, 1)
	rest := s.text
	for i := 0; rest != "" && i < area.H; i++ {
		line := rest
		// The last line is cut short, and shows that it is.
		if len(rest) > area.W && i < area.H-1 {
			line = rest[:cmp.Or(strings.LastIndexByte(rest[:area.W], ' ')+1, area.W)]
		}
		c.Text(area.Line(i), line, c.Strong)
		rest = rest[len(line):]
	}
}
