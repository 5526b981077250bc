package round

import (
	"fmt"
	"strconv"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// Draw implements [screen.Screen].
func (s *Duel) Draw(c screen.Canvas) {
	m := s.Match
	picture, names := s.pane.scene(), s.names()
	panelHeight := printoutHeight(c, max(m.Printouts[0].MostLines(), m.Printouts[1].MostLines()))
	l := s.pane.layOut(c, picture, 0, 1+panelHeight)
	// Two people each need to see their own head.
	isSplit := m.IsBetweenFriends() && !s.pane.view.FitsIn(picture, l.board)
	if isSplit {
		l = s.drawSplit(c, picture)
	} else {
		s.pane.draw(s.host, c, picture, l.board)
	}
	if panelHeight > 0 {
		s.drawPrintouts(c, printoutArea(l, panelHeight, 1))
	}
	wins := [2]int{m.Score.Wins, m.Score.Losses}
	const roomBesideNames = 54
	label := ""
	if l.status.W >= 2*max(term.Width(names[0]), term.Width(names[1]))+roomBesideNames {
		label = " length "
	}
	drawSides(c, l.status, fmt.Sprintf("round %d", m.Number), func(seat int) string {
		stars := c.Stars(wins[seat], play.RoundsToWin)
		return fmt.Sprintf("%s %s %s%d", names[seat], stars, label, m.Round.BoardOf(seat).Length())
	})
	s.host.DrawHints(c, l.stage.Line(-1), s.Keys())
	switch {
	case m.IsBetweenRounds():
		s.pane.drawEnding(c, s.ending(c))
	case s.isAtStart():
		s.drawNames(c, picture, isSplit)
		s.pane.drawCaption(c, "Steer to start", c.Strong)
	case m.IsPaused():
		s.pane.drawCaption(c, "Paused", c.Strong)
	case m.Playing.IsHeldUp():
		s.pane.drawCaption(c, "Waiting for the pilot", c.Strong)
	case m.Count > 0:
		s.drawNames(c, picture, isSplit)
		s.drawCount(c)
	}
}

// drawPrintouts shows those of the last move, as the next would give a program's answer away to its opponent.
func (s *Duel) drawPrintouts(c screen.Canvas, area term.Rect) {
	m := s.Match
	move := m.Round.Second()
	if m.Fault != nil {
		move++
	}
	areas := [2]term.Rect{area, area}
	if m.Printouts[0].MostLines() > 0 && m.Printouts[1].MostLines() > 0 {
		areas[0], areas[1] = area.Split(area.W / 2)
	}
	for seat, printouts := range m.Printouts {
		if printouts.MostLines() > 0 {
			s.printoutPanels[seat].draw(c, areas[seat], s.names()[seat], printouts, move)
		}
	}
}

func (s *Duel) isAtStart() bool {
	return s.Match.IsPaused() && s.Match.Round.Second() == 0 && s.Match.HasPerson()
}

func (s *Duel) drawSplit(c screen.Canvas, picture *scene.Scene) layout {
	both := c.Window.Rows(1, 1)
	left, right := both.Split(both.W / 2)
	s.pane.draw(s.host, c, picture, left)
	s.secondView.Follows = 1
	s.secondView.Draw(c, picture, right)
	s.pane.area, s.pane.frame = both, both
	return layout{stage: c.Window, status: c.Window.Line(0).Inset(1, 0), board: both}
}

func (s *Duel) ending(c screen.Canvas) ending {
	m := s.Match
	switch {
	case m.Fault != nil:
		return faultEnding(c, m.Fault)
	case !m.IsDecided():
		return duelEnding(c, m.Round, s.names(), "the round")
	}
	prize := fmt.Sprintf("the match %d to %d", play.RoundsToWin, min(m.Score.Wins, m.Score.Losses))
	e := duelEnding(c, m.Round, s.names(), prize)
	e.sentences = append(e.sentences, s.record)
	return e
}

// drawCount stays off a board that is in mid-round, or small.
func (s *Duel) drawCount(c screen.Canvas) {
	count := strconv.Itoa(s.Match.Count)
	if s.pane.area.H < 12 || s.Match.Round.Second() > 0 {
		s.pane.drawCaption(c, count, c.Strong)
		return
	}
	inside := c.StyledPanel(s.pane.frame.Centre(7, 3), "", c.Strong, c.Strong)
	c.Centred(inside, count, c.Good)
}

// drawNames says whose each snake is.
func (s *Duel) drawNames(c screen.Canvas, picture *scene.Scene, isSplit bool) {
	views := [2]*board.View{&s.pane.view, &s.pane.view}
	if isSplit {
		views[1] = &s.secondView
	}
	for seat, name := range s.names() {
		views[seat].Label(c, picture, seat, name)
	}
}

// drawSides draws a line with a text for each seat, in its colour and beside a piece of its snake.
func drawSides(c screen.Canvas, line term.Rect, middle string, side func(seat int) string) {
	if line.W >= 60 {
		c.Centred(line, middle, c.Dim)
	}
	left := c.Swatch(0) + " " + side(0)
	right := side(1) + " " + c.Swatch(1)
	if term.Width(left+right) >= line.W {
		left = term.Fit(side(0), line.W/2-1)
		right = term.Fit(side(1), line.W/2)
	}
	c.Text(line, left, c.Side(0))
	_, line = line.Split(line.W - term.Width(right))
	c.Text(line, right, c.Side(1))
}
