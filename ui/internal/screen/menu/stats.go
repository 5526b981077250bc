package menu

import (
	"strings"
	"time"

	"github.com/rivo/tview"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A statsScreen sums up all of a player's games.
type statsScreen struct {
	host    *screen.Host
	summary store.Summary
	pager   term.Pager
}

func newStatsScreen(h *screen.Host) screen.Screen {
	return &statsScreen{h, h.History().Sum(time.Now()), term.NewPager()}
}

func (s *statsScreen) Keys() screen.Keys {
	return screen.Keys{Rows: []screen.Row{{Action: key.Back, Also: key.Choose, Hint: "back", Help: "go back", Do: s.host.Pop}}}
}

func (s *statsScreen) Draw(c screen.Canvas) {
	stage := c.Stage(0, 0)
	s.host.DrawHints(c, stage.Line(-1), s.Keys())
	inside, lines := c.Panel(stage.Rows(0, 1), "Totals"), s.summary.Lines()
	s.pager.Draw(c.Canvas, inside, lines, c.Strong, tview.AlignCenter)
	c.Centred(inside.Line(len(lines)), s.summary.ByMode(), c.Dim)
	drawChart(c, inside.Rows(len(lines)+1+inside.H/12, 0), "Apples in each game, oldest first", s.summary.Recent)
}

func drawChart(c screen.Canvas, area term.Rect, title string, values []int) {
	if area.H < 3 || len(values) == 0 {
		return
	}
	c.Centred(area.Line(0), title, c.Dim)
	for i, row := range readable.Chart(values, area.W, area.H-1, c.ChartBars) {
		axis, bars, _ := strings.Cut(row, "|")
		c.Text(c.Text(area.Line(i+1), axis+"|", c.Dim), bars, c.Accent)
	}
}
