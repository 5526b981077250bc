package round

import (
	"fmt"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// A replay is the subject of a recording, for one snake or two, or of a judge script.
type replay struct {
	viewer *Viewer
	host   *screen.Host
	tape   *play.Replaying
	round  *play.Round
	pane   *pane
}

func newReplay(h *screen.Host, tape *play.Replaying) *Viewer {
	v := newViewer(h, tape, tape)
	v.subject = &replay{viewer: v, host: h, tape: tape, round: tape.Rounds[0], pane: v.panes[0]}
	v.overlay = showsNothing
	if play.IsPilotsRecording(tape.Rounds[0].Plan.Entry) {
		v.overlay = showsCycle
	}
	return v
}

func (s *replay) await() error { return nil }
func (s *replay) begin()       { s.round.Keeper.Open(s.host.Profile) }
func (s *replay) settle()      {}
func (s *replay) leave()       { s.tape.Leave() }

func (s *replay) keys() screen.Keys {
	v := s.viewer
	again := screen.Row{Action: key.Restart, Also: key.Retry, Help: "play it from the start", Do: s.startOver}
	switch {
	case s.round.Seats() == 2:
		return v.keysWith(again, s.host.BackRow("leave", "leave"))
	case s.round.Plan.Entry.Script != nil:
		return v.keysWith(wheelRow(s.takeWheel), v.appleRow(), v.overlayRow(""), again)
	}
	return v.keysWith(wheelRow(s.takeWheel), v.overlayRow("overlay"), again)
}

func (s *replay) takeWheel() { s.host.Swap(newByHand(s.host, s.tape.TakeWheel())) }

func (s *replay) startOver() {
	s.tape.Seek(0)
	s.tape.TogglePause(time.Now())
}

func (s *replay) draw(c screen.Canvas) {
	switch {
	case s.round.Seats() == 2:
		s.drawDuel(c)
	case s.round.Plan.Entry.Script != nil:
		s.drawScript(c)
	default:
		s.drawRecording(c)
	}
}

func (s *replay) drawRecording(c screen.Canvas) {
	n := notes{title: "Replay", style: c.Accent, sentences: []string{footnote(s.round)}, caption: footnote(s.round)}
	if s.tape.IsAtEnd() {
		n = runEnding(c, s.round).notes()
	}
	s.viewer.drawSolo(c, "", runStatus(c, s.round, s.tape.Pace()), n, 0)
}

func (s *replay) drawScript(c screen.Canvas) {
	picture := s.pane.scene()
	s.pane.addOverlay(picture, s.viewer.overlay, "")
	l := s.pane.drawScript(s.host, c, picture, 2)
	s.viewer.drawFooter(c, l.stage)
	if s.tape.IsAtEnd() {
		sentences := endings.Solo(s.round.Board(), autopilot.Measures{})
		title := fmt.Sprintf("The answer is %d", s.tape.Second())
		s.pane.drawEnding(c, ending{title: title, style: c.Accent, sentences: sentences})
	}
}

func (s *replay) drawDuel(c screen.Canvas) {
	picture := s.pane.scene()
	l := s.pane.layOut(c, picture, 0, 2)
	s.pane.draw(s.host, c, picture, l.board)
	middle := fmt.Sprintf("move %s, %v", readable.Number(s.tape.Second()), s.tape.Pace())
	drawSides(c, l.status, middle, func(seat int) string {
		return fmt.Sprintf("%s: %d", endings.SeatNames[seat], s.round.BoardOf(seat).Length())
	})
	s.viewer.drawFooter(c, l.stage)
	if s.round.IsOver() {
		s.pane.drawEnding(c, duelEnding(c, s.round, endings.SeatNames, "the round"))
	} else if s.tape.IsAtEnd() {
		s.pane.drawCaption(c, endings.Unfinished, c.Strong)
	}
}
