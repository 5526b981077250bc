package round

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

var logKeeps = fmt.Sprintf("--log keeps the first %d MB", bots.LogPrintedMB)

// A printoutPanel shows, under the board, what a program printed for one move.
type printoutPanel struct {
	top, rows int // the first line in view, and how many are
}

// printoutHeight is that of the longest printout, so that the board stays put from move to move.
// A program that prints nothing has no panel.
func printoutHeight(c screen.Canvas, mostLines int) int {
	const leastWindow = 14
	if mostLines == 0 || c.Window.H < leastWindow {
		return 0
	}
	return min(mostLines+2, c.Window.H/3)
}

// printoutArea returns the rows of a layout that lie between the board and some lines at the bottom.
func printoutArea(l layout, height, footer int) term.Rect {
	return l.stage.Rows(l.stage.H-footer-height, footer)
}

// scroll goes by pages. The place is kept from move to move, so that one line can be followed.
func (p *printoutPanel) scroll(pages int) { p.top = max(p.top+pages*p.rows, 0) }

func printoutRows(scroll func(pages int)) []screen.Row {
	const help = "scroll what a program printed"
	return []screen.Row{
		{Action: key.PageUp, Help: help, Do: func() { scroll(-1) }},
		{Action: key.PageDown, Help: help, Do: func() { scroll(1) }},
	}
}

func (p *printoutPanel) draw(c screen.Canvas, area term.Rect, who string, printouts *bots.Printouts, move int) {
	printout := printouts.For(move)
	inside := c.Panel(area, printoutTitle(who, printout, move))
	p.rows = inside.H
	p.top = max(min(p.top, printouts.MostLines()+1-p.rows), 0)
	lines, style := printout.Lines, c.Normal
	switch {
	case printout.Move == 0 && move > 0:
		lines, style = []string{fmt.Sprintf("This is no longer kept; %s.", logKeeps)}, c.Dim
	case printout.LeftOut > 0:
		rest := fmt.Sprintf("(and %s more; %s)", readable.Number(printout.LeftOut), logKeeps)
		lines = append(slices.Clip(lines), rest)
	}
	top := max(min(p.top, len(lines)-p.rows), 0)
	for i, line := range lines[top:min(top+p.rows, len(lines))] {
		c.Text(inside.Line(i), line, style)
	}
	c.ScrollMarks(inside, top > 0, top+p.rows < len(lines))
}

func printoutTitle(who string, printout bots.Printout, move int) string {
	const answerWidth = 12
	if move == 0 {
		return who
	}
	title := fmt.Sprintf("%s, for move %s", who, readable.Number(cmp.Or(printout.Move, move)))
	if printout.Answer != "" {
		title += ": " + term.Fit(printout.Answer, answerWidth)
	}
	return title
}
