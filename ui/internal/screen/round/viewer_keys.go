package round

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// keysWith returns the keys that go along a tape. A subject's own come after
// the first, as the last hints are left out of a narrow window.
func (v *Viewer) keysWith(own ...screen.Row) screen.Keys {
	const oneMove, ends, speed = "one move back, or forward", "to the start, or the end; or click the bar", "faster, or slower"
	tape := v.Tape
	back, step := func() { tape.Step(-1) }, func() { tape.Step(1) }
	faster, slower := func() { tape.AdjustSpeed(1, time.Now()) }, func() { tape.AdjustSpeed(-1, time.Now()) }
	toggle := func() { tape.TogglePause(time.Now()) }

	rows := []screen.Row{{Action: key.Pause, Also: key.Choose, Hint: pauseHint(&tape.Clock), Help: "pause, or play", Do: toggle}}
	rows = append(rows, own...)
	rows = append(rows, []screen.Row{
		{Action: key.Left, Help: oneMove, Do: back},
		{Action: key.Right, Help: oneMove, Do: step},
		{Action: key.StepBack, Hint: "back", Help: "the same", Do: back},
		{Action: key.Step, Hint: "step", Help: "the same", Do: step},
		{Action: key.Rewind, Help: "back three seconds", Do: tape.Rewind},
		{Action: key.End, Hint: "finish", Help: ends, Do: func() { tape.Seek(timeline.End) }},
		{Action: key.Faster, Also: key.Up, Hint: "faster", Help: speed, Do: faster},
		{Action: key.Slower, Also: key.Down, Hint: "slower", Help: speed, Do: slower},
	}...)
	if len(tape.Rounds) == 1 {
		rows = append(rows, v.appleRow())
	}
	rows = append(rows, []screen.Row{
		{Action: key.GoTo, Hint: "go to", Help: "to a " + v.bar.unit() + ", by its number", Do: v.askWhere},
		{Action: key.Start, Hint: "start", Help: ends, Do: func() { tape.Seek(0) }},
		v.host.BackRow("", "leave"),
	}...)
	return screen.Keys{Rows: rows, Before: func() { v.news = "" }, After: func() { v.follow(time.Now()) }}
}

func pauseHint(clock *timeline.Clock) string {
	if clock.Running() {
		return "pause"
	}
	return "play"
}

func (v *Viewer) appleRow() screen.Row {
	return screen.Row{Action: key.Apple, Hint: "apple", Help: "to the next apple", Do: v.Tape.SeekApple}
}

func (v *Viewer) overlayRow(hint string) screen.Row {
	next := func() {
		v.overlay = v.overlay.next()
		v.news = "Showing " + v.overlay.String()
	}
	return screen.Row{Action: key.Overlay, Hint: hint, Help: "show the cycle, the path to the apple, both or neither", Do: next}
}

func wheelRow(take func()) screen.Row {
	return screen.Row{Action: key.Wheel, Hint: "steer", Help: "steer it yourself from here", Do: take}
}

func (v *Viewer) askWhere() {
	v.Tape.Pause()
	title := fmt.Sprintf("Go to %s (0 to %s)", v.bar.unit(), v.bar.length())
	v.host.Push(screen.NewPrompt(v.host, title, func(text string) error {
		second, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), ",", ""))
		if err != nil || second < 0 {
			return fmt.Errorf("expected a %s, as a whole number", v.bar.unit())
		}
		v.Tape.Seek(second)
		return nil
	}))
}
