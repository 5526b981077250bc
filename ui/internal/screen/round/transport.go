package round

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A transport is the keys and the bar that go along a tape, which all replays and all watching share.
type transport struct {
	host *screen.Host
	tape *play.Replaying

	bar        term.Rect // as last drawn
	isDragging bool
	wasRunning bool // before the drag
}

// unit returns what a move is called: the judge's word is only for scripts.
func (t *transport) unit() string {
	if t.tape.Rounds[0].Level().Judged {
		return "second"
	}
	return "move"
}

func (t *transport) press(a key.Action) {
	now := time.Now()
	switch a {
	case key.Back:
		t.host.Pop()
	case key.Pause, key.Choose:
		t.tape.TogglePause(now)
	case key.StepBack, key.Left:
		t.tape.Step(-1)
	case key.Step, key.Right:
		t.tape.Step(1)
	case key.Rewind:
		t.tape.Rewind()
	case key.Start:
		t.tape.Seek(0)
	case key.End:
		t.tape.Seek(timeline.End)
	case key.Apple:
		t.tape.SeekApple()
	case key.GoTo:
		t.tape.Pause()
		t.askWhere()
	case key.Faster, key.Up:
		t.tape.AdjustSpeed(1, now)
	case key.Slower, key.Down:
		t.tape.AdjustSpeed(-1, now)
	}
}

func (t *transport) askWhere() {
	title := fmt.Sprintf("Go to %s (0 to %s)", t.unit(), t.length())
	t.host.Push(screen.NewPrompt(t.host, title, func(text string) error {
		second, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), ",", ""))
		if err != nil || second < 0 {
			return fmt.Errorf("expected a %s, as a whole number", t.unit())
		}
		t.tape.Seek(second)
		return nil
	}))
}

func (t *transport) length() string {
	forecast := t.tape.Forecast()
	if forecast.IsExact {
		return readable.Number(forecast.Seconds)
	}
	return "about " + readable.Number(forecast.Seconds)
}

// Point implements [screen.Pointer]: the bar can be clicked and dragged.
func (t *transport) Point(x, y int, buttons tcell.ButtonMask, isNew bool) bool {
	if isNew && t.bar.Inset(-1, 0).Holds(x, y) {
		t.isDragging = true
		t.wasRunning = t.tape.Clock.Running()
	}
	if !t.isDragging {
		return false
	}
	t.tape.SeekShare(float64(x-t.bar.X) / float64(max(t.bar.W-1, 1)))
	t.isDragging = buttons != tcell.ButtonNone
	if !t.isDragging && t.wasRunning {
		t.tape.Clock.Start(time.Now())
	}
	return true
}

func (t *transport) drawBar(c screen.Canvas, line term.Rect) {
	const endWidth = len(" about 10:00 left")
	state, style := "paused ", c.Strong
	switch {
	case t.tape.IsSeeking():
		state = "seeking"
	case t.tape.Clock.Running():
		state, style = "playing", c.Dim
	case t.tape.IsAtEnd():
		state, style = "the end", c.Dim
	}
	line = c.Text(line, state+" ", style)
	bar, end := line.Split(line.W - min(endWidth, line.W/2))
	t.bar = bar
	const steps = 10_000
	c.Bar(bar, int(t.tape.Share()*steps), steps)
	c.Text(end, " "+t.remainder(), c.Dim)
}

// remainder says how much there is to come, or at the end how much there has been.
func (t *transport) remainder() string {
	if t.tape.IsAtEnd() || t.unit() == "second" {
		return readable.Count(t.tape.Seconds(), t.unit())
	}
	left := t.tape.TimeLeft() + time.Second - 1
	switch {
	case left > 48*time.Hour:
		return "days left"
	case t.tape.Forecast().IsExact:
		return readable.Time(left) + " left"
	case left >= time.Hour:
		return "about " + readable.Count(int(left.Hours()), "hour")
	}
	return "about " + readable.Time(left) + " left"
}

func pauseHint(clock *timeline.Clock) screen.Hint {
	if clock.Running() {
		return screen.On(key.Pause, "pause")
	}
	return screen.On(key.Pause, "play")
}

// hints puts a screen's own after the first, as the last are left out of a narrow window.
func (t *transport) hints(own ...screen.Hint) []screen.Hint {
	return slices.Concat([]screen.Hint{pauseHint(&t.tape.Clock)}, own, []screen.Hint{
		screen.On(key.StepBack, "back"), screen.On(key.Step, "step"), screen.On(key.End, "finish"),
		screen.On(key.Faster, "faster"), screen.On(key.Slower, "slower"), screen.On(key.Apple, "apple"),
		screen.On(key.GoTo, "go to"), screen.On(key.Start, "start"),
	})
}
