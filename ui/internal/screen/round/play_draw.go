package round

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// Draw implements [screen.Screen].
func (s *Play) Draw(c screen.Canvas) {
	if s.round.IsScript() {
		s.drawScript(c)
		return
	}
	picture := s.pane.scene()
	l := s.pane.layOut(c, picture, 0, 1)
	if s.isAtStart() && s.round.Board().Length() == 1 && !s.pane.view.IsTiny() && !c.IsASCII {
		picture.Path = trailAhead(s.round.Board())
	}
	drawStatus(c, l.status, s.round, playerStatus(c, s.round, &s.Playing.Clock))
	s.pane.draw(s.host, c, picture, l.board)
	s.host.DrawHints(c, l.stage.Line(-1), s.Keys())
	switch {
	case s.round.HasEnded() && !s.round.IsSeeking():
		s.pane.drawEnding(c, playerEnding(c, s.round))
	case s.isAtStart():
		s.pane.drawCaption(c, "Steer to start", c.Strong)
		s.pane.drawHeading(c, s.introduction())
		s.pane.view.PointToHead(c, picture)
	case s.Playing.Clock.Running():
		drawNews(c, &s.pane)
	case s.Playing.IsWaiting():
		s.pane.drawCaption(c, "The snake waits for you to turn", c.Strong)
	case s.round.Judge.Standing != score.Unaided:
		s.pane.drawCaption(c, "Paused. You have the wheel", c.Strong)
	default:
		s.pane.drawCaption(c, "Paused. Steer to go on", c.Strong)
	}
}

func (s *Play) isAtStart() bool { return s.round.Second() == 0 && !s.Playing.Clock.Running() }

// trailAhead shows where a lone head is, and which way it faces. In ASCII it would pass for a body.
func trailAhead(b *game.Board) (trail []game.Cell) {
	at := b.Head()
	for range 3 {
		at = b.Neighbor(at, b.Heading())
		if !b.At(at).IsFree() || b.At(at).IsThing() {
			break
		}
		trail = append(trail, at)
	}
	return trail
}

func (s *Play) introduction() string {
	about := s.round.Plan.Entry.About
	if s.round.Mode.Name != store.Classic {
		about = s.round.Mode.About
	}
	return cmp.Or(s.round.Judge.Challenge(), about)
}

// drawNews tells of a bonus, or else of the last split.
func drawNews(c screen.Canvas, p *pane) {
	const width = 12
	tally := p.round.Tally()
	apples, behind, hasSplit := p.round.Judge.LastSplit()
	switch {
	case tally != nil && tally.Bonus.Left > 0:
		full := (width*tally.Bonus.Left + tally.Bonus.Total - 1) / tally.Bonus.Total
		bar := term.Pad(strings.Repeat(c.BarFull, full), width)
		p.drawCaption(c, fmt.Sprintf("bonus %s %2d", bar, tally.Bonus.Left), c.Good)
	case hasSplit && behind > 0:
		p.drawCaption(c, fmt.Sprintf("%d apples: %.1f s behind", apples, behind.Seconds()), c.Bad)
	case hasSplit:
		p.drawCaption(c, fmt.Sprintf("%d apples: %.1f s ahead", apples, behind.Abs().Seconds()), c.Accent)
	}
}
