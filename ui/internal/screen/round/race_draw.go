package round

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// The least room for the chart: below the boards, or beside them.
const chartHeight, chartWidth = 6, 30

func (s *race) style(c screen.Canvas, lane int) tcell.Style { return c.Racer(len(s.panes) - 1 - lane) }

func (s *race) draw(c screen.Canvas) {
	first := s.watching.Rounds[0]
	heading := fmt.Sprintf("Race on %s, seed %d, %v", title(first), first.Seed(), s.watching.Pace())
	verdict := term.Wrap(s.verdict(), c.Window.W-2)
	if len(verdict) == 0 {
		c.Centred(c.Window.Line(0), heading, c.Dim)
	}
	lanes, chart := s.layOut(c.Window.Rows(1, 2))
	for i, lane := range lanes {
		s.drawLane(c, i, lane)
	}
	// A long verdict takes the chart's first rows, so that the boards stay where they are.
	if len(verdict) == 1 {
		c.Centred(c.Window.Line(0), verdict[0], c.Strong)
	} else if len(verdict) > 1 {
		c.Centred(c.Window.Line(0), heading, c.Dim)
		verdict = term.Wrap(s.verdict(), chart.W)
		c.Lines(chart, verdict, c.Strong)
		chart = chart.Rows(len(verdict), 0)
	}
	s.drawChart(c, chart, max(first.Board().Goal(), first.Level().Length, 1))
	s.viewer.drawFooter(c, c.Window)
}

// layOut tries the boards in one row and in two, with the chart below and beside, and keeps the largest.
func (s *race) layOut(area term.Rect) (lanes []term.Rect, chart term.Rect) {
	count := len(s.panes)
	picture := s.panes[0].scene()
	view := board.View{Whole: true, Fast: true}
	largest := -1
	for _, isBelow := range []bool{true, false} {
		for _, across := range []int{count, 2} {
			down := (count + across - 1) / across
			room := area.Rows(0, chartHeight)
			if !isBelow {
				room, _ = area.Split(area.W - chartWidth)
			}
			w, h := view.Size(picture, term.Rect{W: room.W / across, H: room.H/down - 1})
			if w*h <= largest {
				continue
			}
			largest = w * h
			if isBelow {
				room.H = min(down*(h+1), room.H)
				chart = area.Rows(room.H, 0).Inset(1, 0)
			} else {
				room.W = min(across*max(w+1, 20), room.W)
				_, chart = area.Split(room.W + 1)
			}
			lanes = tile(room, across, down)[:count]
		}
	}
	return lanes, chart
}

func tile(area term.Rect, across, down int) (tiles []term.Rect) {
	w, h := area.W/across, area.H/down
	for i := range across * down {
		tiles = append(tiles, term.Rect{X: area.X + i%across*w, Y: area.Y + i/across*h, W: w, H: h})
	}
	return tiles
}

func (s *race) drawLane(c screen.Canvas, i int, lane term.Rect) {
	p, driver := s.panes[i], s.watching.Drivers[i]
	r, name := p.round, driver.Title()
	picture := p.scene()
	p.view.Whole, p.view.Fast = true, true
	p.addOverlay(picture, s.viewer.overlay, driver.Seat().Name)
	p.draw(s.host, c, picture, lane.Rows(1, 0))

	count, style := readable.Number(r.Second()), c.Normal
	switch {
	case r.IsWon():
		count, style = c.Star+" "+count, c.Good
	case r.IsAtEnd():
		count, style = "x "+count, c.Bad
	}
	label := term.Rect{X: lane.X, Y: p.frame.Y - 1, W: lane.W, H: 1}.Inset(1, 0).Centre(max(p.frame.W, 18), 1)
	room := label.W - term.Width(name+" "+count)
	switch {
	case room < 0:
		count = ""
	case room >= len("move ") && !r.IsAtEnd():
		count = "move " + count
	}
	left, right := label.Split(label.W - term.Width(count))
	c.Text(left, name, s.style(c, i))
	c.Text(right, count, style)
}

// drawChart plots each snake's length against its moves.
func (s *race) drawChart(c screen.Canvas, area term.Rect, goal int) {
	if area.H < 3 {
		return
	}
	moves := float64(max(s.watching.Forecast().Seconds, 1))
	var curves []term.Curve
	for i, r := range s.watching.Rounds {
		curves = append(curves, term.Curve{
			Name: cmp.Or(s.watching.Drivers[i].Title(), "?"), Style: s.style(c, i), End: float64(r.Second()) / moves,
			At: func(share float64) float64 { return float64(r.LengthAt(int(math.Round(share*moves)))) / float64(goal) },
		})
	}
	axis, plot := area.Rows(0, 1).Split(max(len("length"), len(readable.Number(goal))) + 1)
	c.Text(axis.Line(0), fmt.Sprintf("%*s", axis.W-1, readable.Number(goal)), c.Dim)
	c.Text(axis.Line(axis.H/2), "length", c.Dim)
	for row := range axis.H {
		c.SetContent(plot.X-1, plot.Y+row, tview.BoxDrawingsLightVertical, nil, c.Faint)
	}
	c.SetContent(plot.X-1, plot.Y+plot.H, tview.BoxDrawingsLightUpAndRight, nil, c.Faint)
	bottom := plot.Line(plot.H)
	c.Glyphs(bottom.X, bottom.Y, strings.Repeat(c.BarEmpty, bottom.W), c.Faint)
	end := " " + s.viewer.bar.length() + " moves"
	_, bottom = bottom.Split(bottom.W - len(end))
	c.Text(bottom, end, c.Dim)
	c.Plot(plot, curves)
}
