package ui

import (
	"strconv"
	"time"

	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/boardview"
	"github.com/snake/snake/ui/internal/term"
)

// A duelView draws a round, for a match or a replay.
type duelView struct {
	isShared bool // by two people, who each need to see their own head
	views    [2]boardview.View
	frame    term.Rect
	isSplit  bool // each has a view, as one cannot show the whole board

	second           int
	movedAt, frameAt time.Time
}

// wake returns the earlier of a move and the next frame of a slide.
func (v *duelView) wake(move time.Time) time.Time { return firstDue(move, v.frameAt) }

// draw returns the part of the window that is in use, and that of it which is for the board.
func (v *duelView) draw(c canvas, r *duel.Round, clock *play.Clock, moves bool, footer int) (stage, area term.Rect) {
	now := time.Now()
	if r.Second() == v.second+1 {
		v.movedAt = now
	}
	v.second, v.frameAt = r.Second(), time.Time{}
	for seat := range v.views {
		view := &v.views[seat]
		if view.Board != r.Board(0) {
			*view = boardview.View{Board: r.Board(0), FollowsRival: seat == 1}
		}
		if view.Lag = 0; moves {
			view.Lag = lag(view, clock, now.Sub(v.movedAt))
		}
	}
	first := &v.views[0]
	if first.Lag > leastLag {
		v.frameAt = now.Add(motionTime)
	}
	w, h := first.Size(c.Window.Rows(1, footer))
	stage = c.Stage(w, h+2+footer)
	area = stage.Rows(1, footer)
	if v.isSplit = v.isShared && !first.FitsIn(area); !v.isSplit {
		v.frame = first.Draw(c, area)
		return stage, area
	}
	left, right := c.Window.Rows(1, footer).Split(c.Window.W / 2)
	first.Draw(c, left)
	v.views[1].Draw(c, right)
	v.frame = c.Window.Rows(1, footer)
	return c.Window, v.frame
}

// drawSides draws a line with a text for each seat, in its colour and beside a piece of its snake.
func (v *duelView) drawSides(c canvas, line term.Rect, middle string, side func(seat int) string) {
	if line.W >= 60 {
		c.Centred(line, middle, c.Dim)
	}
	c.Text(line, c.Swatch(0)+" "+side(0), c.Side(0))
	right := side(1) + " " + c.Swatch(1)
	_, line = line.Split(line.W - term.Width(right))
	c.Text(line, right, c.Side(1))
}

func (v *duelView) drawCaption(c canvas, area term.Rect, caption string) {
	c.Centred(area.Line(min(v.frame.Y+v.frame.H-area.Y, area.H-1)), " "+caption+" ", c.Strong)
}

// drawCount stays off a board that is in mid-round, or small.
func (v *duelView) drawCount(c canvas, area term.Rect, count int) {
	if area.H >= 12 && v.second == 0 {
		c.Centred(c.StyledPanel(v.frame.Centre(7, 3), "", c.Strong, c.Strong), strconv.Itoa(count), c.Good)
	} else {
		v.drawCaption(c, area, strconv.Itoa(count))
	}
}

// drawNames says whose each snake is.
func (v *duelView) drawNames(c canvas, names [2]string) {
	for seat, name := range names {
		view := &v.views[0]
		if v.isSplit {
			view = &v.views[seat]
		}
		view.Label(c, seat, name)
	}
}

// drawEnding keeps its box away from the crash.
func (v *duelView) drawEnding(c canvas, area term.Rect, e ending) {
	b := v.views[0].Board
	if !b.Outcome().Dead() {
		b = b.Rival()
	}
	_, y := v.views[0].Position(b.Head())
	e.draw(c, area, v.frame, y)
}
