package round

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A bar shows how far along a tape the playhead is. It can be clicked and dragged.
type bar struct {
	tape *play.Replaying

	track      term.Rect // as last drawn
	isDragging bool
	wasRunning bool // before the drag
}

// unit returns what a move is called: the judge's word is only for scripts.
func (b *bar) unit() string {
	if b.tape.Rounds[0].Level().Judged {
		return "second"
	}
	return "move"
}

func (b *bar) length() string {
	forecast := b.tape.Forecast()
	if forecast.IsExact {
		return readable.Number(forecast.Seconds)
	}
	return "about " + readable.Number(forecast.Seconds)
}

func (b *bar) point(x, y int, buttons tcell.ButtonMask, isNew bool) bool {
	if isNew && b.track.Inset(-1, 0).Holds(x, y) {
		b.isDragging = true
		b.wasRunning = b.tape.Clock.Running()
	}
	if !b.isDragging {
		return false
	}
	b.tape.SeekShare(float64(x-b.track.X) / float64(max(b.track.W-1, 1)))
	b.isDragging = buttons != tcell.ButtonNone
	if !b.isDragging && b.wasRunning {
		b.tape.Clock.Start(time.Now())
	}
	return true
}

func (b *bar) draw(c screen.Canvas, line term.Rect) {
	const endWidth = len(" about 10:00 left")
	state, style := "paused ", c.Strong
	switch {
	case b.tape.IsSeeking():
		state = "seeking"
	case b.tape.Clock.Running():
		state, style = "playing", c.Dim
	case b.tape.IsAtEnd():
		state, style = "the end", c.Dim
	}
	line = c.Text(line, state+" ", style)
	track, end := line.Split(line.W - min(endWidth, line.W/2))
	b.track = track
	const steps = 10_000
	c.Bar(track, int(b.tape.Share()*steps), steps)
	c.Text(end, " "+b.remainder(), c.Dim)
}

// remainder says how much there is to come, or at the end how much there has been.
func (b *bar) remainder() string {
	if b.tape.IsAtEnd() || b.unit() == "second" {
		return readable.Count(b.tape.Seconds(), b.unit())
	}
	left := b.tape.TimeLeft() + time.Second - 1
	switch {
	case left > 48*time.Hour:
		return "days left"
	case b.tape.Forecast().IsExact:
		return readable.Time(left) + " left"
	case left >= time.Hour:
		return "about " + readable.Count(int(left.Hours()), "hour")
	}
	return "about " + readable.Time(left) + " left"
}
