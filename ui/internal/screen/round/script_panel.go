package round

import (
	"fmt"
	"strconv"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

const scriptPanelWidth = 20

// drawScript draws a script's status, its numbered board and its panel, above some lines.
func (p *pane) drawScript(h *screen.Host, c screen.Canvas, picture *scene.Scene, footer int) layout {
	side := 0
	if c.Window.W >= 60 {
		side = scriptPanelWidth
	}
	l := p.layOut(c, picture, side, footer)
	_, numbered := l.board.Rows(1, 0).Split(rulerWidth(picture.Rows))
	drawStatus(c, l.status, p.round, runStatus(c, p.round, p.clock.String()))
	p.draw(h, c, picture, numbered)
	p.drawRulers(c)
	if side > 0 {
		drawScriptPanel(c, l.side, p.round.Plan.Entry.Script, p.round.Board())
	}
	return l
}

// drawScriptPanel lists a script as it was written, scrolled to keep the next turn in view.
func drawScriptPanel(c screen.Canvas, r term.Rect, s *levels.Script, b *game.Board) {
	inside := c.Panel(r, "Script")
	second := b.Second()
	next := nextTurn(s, second)
	firstTurn := len(s.Apples) + 3
	total := firstTurn + len(s.Turns)
	focus := total
	if next >= 0 {
		focus = firstTurn + next
	}
	top := max(min(focus-inside.H/2, total-inside.H), 0)
	for i := top; i < min(top+inside.H, total); i++ {
		text, note, past := scriptRow(s, b, i)
		line, style := inside.Line(i-top), c.Normal
		if past {
			style = c.Dim
		}
		if i == focus && !b.Outcome().Dead() {
			c.Glyphs(line.X-1, line.Y, c.Pointer, c.Accent)
			style, note = c.Accent, "next"
		}
		_, line = line.Split(1)
		c.Text(c.Text(line, fmt.Sprintf("%-7s ", text), style), note, c.Dim)
	}
}

// nextTurn returns the place in a script of the turn that the next moves will make first, or -1.
func nextTurn(s *levels.Script, second int) int {
	next := -1
	for i, turn := range s.Turns {
		if turn.After >= max(second, 1) && (next < 0 || turn.After <= s.Turns[next].After) {
			next = i
		}
	}
	return next
}

func scriptRow(s *levels.Script, b *game.Board, i int) (text, note string, past bool) {
	apples := len(s.Apples)
	switch {
	case i == 0:
		return strconv.Itoa(s.Size), "side", false
	case i == 1:
		return strconv.Itoa(apples), "apples", false
	case i < apples+2:
		apple := s.Apples[i-2]
		past = b.At(apple) != game.Apple
		if past {
			note = "eaten"
		}
		return fmt.Sprintf("%d %d", apple.Row, apple.Col), note, past
	case i == apples+2:
		return strconv.Itoa(len(s.Turns)), "turns", false
	default:
		turn := s.Turns[i-apples-3]
		note = "left"
		if turn.Right {
			note = "right"
		}
		return turn.String(), note, turn.After < b.Second()
	}
}
