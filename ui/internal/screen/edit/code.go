package edit

import (
	"fmt"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

func (e *Editor) showCode() error {
	entry := e.sheet.Finished()
	if _, err := game.New(entry.Level, 0); err != nil {
		return fmt.Errorf("a friend could not open this: %w", err)
	}
	code := levels.Code(entry)
	e.host.Copy(code)
	e.host.Shared = []string{code}
	e.host.Push(&codeScreen{e.host, code, levels.CodeWarning(entry)})
	return nil
}

// A codeScreen shows a level's code from the left edge, with no frame, so that it can be selected.
type codeScreen struct {
	host    *screen.Host
	code    string
	warning string
}

func (s *codeScreen) Keys() screen.Keys {
	return screen.Keys{Rows: []screen.Row{s.host.BackRow("back", "go back; so does any other key")}, Other: s.host.Pop}
}

func (s *codeScreen) Draw(c screen.Canvas) {
	const advice = `A friend opens this with snake play "CODE". It is printed when you quit, and is on the clipboard ` +
		"if your terminal allows that (tmux needs set-clipboard on). Hold Shift to select it."
	about := term.Wrap(advice, c.Window.W)
	about = append(about, term.Wrap(s.warning, c.Window.W)...)
	c.Lines(c.Window, about, c.Dim)
	s.host.DrawHints(c, c.Window.Line(-1), s.Keys())
	area := c.Window.Rows(len(about)+1, 1)
	rest := s.code
	for i := 0; rest != "" && i < area.H; i++ {
		line := rest
		// The last line is cut short, and shows that it is.
		if len(rest) > area.W && i < area.H-1 {
			line = rest[:strings.LastIndexByte(rest[:area.W], ' ')+1]
		}
		c.Text(area.Line(i), line, c.Strong)
		rest = rest[len(line):]
	}
}
