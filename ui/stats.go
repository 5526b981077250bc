package ui

import (
	"strings"
	"time"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/term"
)

// A statsScreen sums up all of a player's games.
type statsScreen struct {
	app     *app
	summary store.Summary
}

func newStatsScreen(a *app) screen { return &statsScreen{a, a.History().Sum(time.Now())} }

func (s *statsScreen) press(a action) {
	if a == actBack || a == actChoose {
		s.app.pop()
	}
}

func (s *statsScreen) draw(c canvas) {
	stage := c.Stage(0, 0)
	s.app.drawHints(c, stage.Line(-1), hint{actBack, "back"})
	inside, lines := c.Panel(stage.Rows(0, 1), "Totals"), s.summary.Lines()
	c.Lines(inside, lines, c.Strong)
	c.Centred(inside.Line(len(lines)), s.summary.ByMode(), c.Dim)
	drawChart(c, inside.Rows(len(lines)+1+inside.H/12, 0), "Apples in each game, oldest first", s.summary.Recent)
}

func drawChart(c canvas, area term.Rect, title string, values []int) {
	if area.H < 3 || len(values) == 0 {
		return
	}
	c.Centred(area.Line(0), title, c.Dim)
	for i, row := range plain.Chart(values, area.W, area.H-1, c.ChartBars) {
		axis, bars, _ := strings.Cut(row, "|")
		c.Text(c.Text(area.Line(i+1), axis+"|", c.Dim), bars, c.Accent)
	}
}
