package round

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// pressTransport acts on the keys that go along a tape, which all replays and all watching share.
func pressTransport(h *screen.Host, r *play.Replaying, a key.Action) {
	switch a {
	case key.Back:
		h.Pop()
	case key.Pause, key.Choose:
		r.TogglePause(time.Now())
	case key.StepBack, key.Left:
		r.Step(-1)
	case key.Step, key.Right:
		r.Step(1)
	case key.Rewind:
		r.Rewind()
	case key.Start:
		r.Seek(0)
	case key.End:
		r.Seek(timeline.End)
	case key.Apple:
		r.SeekApple()
	case key.GoTo:
		r.Pause()
		askForSecond(h, r)
	default:
		adjustSpeed(&r.Clock, a)
	}
}

// adjustSpeed moves a clock's speed one notch, if that is what an action asks.
func adjustSpeed(clock *timeline.Clock, a key.Action) {
	switch a {
	case key.Faster, key.Up:
		clock.Adjust(1, time.Now())
	case key.Slower, key.Down:
		clock.Adjust(-1, time.Now())
	}
}

func askForSecond(h *screen.Host, r *play.Replaying) {
	h.Push(screen.NewPrompt(h, fmt.Sprintf("Go to second (0 to %d)", r.Seconds()), func(text string) error {
		second, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), ",", ""))
		if err != nil || second < 0 {
			return errors.New("expected a second, as a whole number")
		}
		r.Seek(second)
		return nil
	}))
}

func drawTimeline(c screen.Canvas, line term.Rect, r *play.Replaying) {
	state := "paused "
	if r.Clock.Running() {
		state = "playing"
	}
	end := " " + plain.Number(r.Seconds())
	line = c.Text(line, state+"  0 ", c.Dim)
	bar, rest := line.Split(line.W - len(end))
	c.Bar(bar, r.Second(), r.Seconds())
	c.Text(rest, end, c.Dim)
}

func pauseHint(clock *timeline.Clock) screen.Hint {
	if clock.Running() {
		return screen.On(key.Pause, "pause")
	}
	return screen.On(key.Pause, "play")
}

func replayHints(clock *timeline.Clock, own screen.Hint) []screen.Hint {
	return []screen.Hint{
		pauseHint(clock), screen.On(key.StepBack, "back"), screen.On(key.Step, "step"), screen.On(key.Apple, "apple"),
		screen.On(key.GoTo, "go to"), own, screen.On(key.Start, "start"), screen.On(key.End, "end"),
		screen.On(key.Faster, "faster"), screen.On(key.Slower, "slower"),
	}
}
