package round

import (
	"fmt"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// A duelReplay is a replay with two snakes, of which nobody can take the wheel.
type duelReplay struct{ *Replay }

func newDuelReplay(h *screen.Host, r *play.Replaying) duelReplay { return duelReplay{newReplay(h, r)} }

func (s duelReplay) Press(a key.Action) {
	if a != key.Wheel {
		s.Replay.Press(a)
	}
}

func (s duelReplay) Draw(c screen.Canvas) {
	picture := s.pane.scene()
	l := s.pane.layOut(c, picture, 0, 2)
	s.pane.draw(s.host, c, picture, l.board)
	drawSides(c, l.status, fmt.Sprintf("move %s, %v", readable.Number(s.Replaying.Second()), &s.Replaying.Clock), func(seat int) string {
		return fmt.Sprintf("%s: %d", endings.SeatNames[seat], s.round.BoardOf(seat).Length())
	})
	s.drawBar(c, l.stage.Line(-2).Inset(1, 0))
	s.host.DrawHints(c, l.stage.Line(-1), s.hints(screen.On(key.Back, "leave"))...)
	if s.round.IsOver() {
		s.pane.drawEnding(c, duelEnding(c, s.round, endings.SeatNames, "the round"))
	} else if s.Replaying.IsAtEnd() {
		s.pane.drawCaption(c, endings.Unfinished, c.Strong)
	}
}
