package ui

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/term"
)

func drawTimeline(c canvas, line term.Rect, clock *play.Clock, second, seconds int) {
	state := "paused "
	if clock.Running() {
		state = "playing"
	}
	end := " " + plain.Number(seconds)
	line = c.Text(line, state+"  0 ", c.Dim)
	bar, rest := line.Split(line.W - len(end))
	c.Bar(bar, second, seconds)
	c.Text(rest, end, c.Dim)
}

// seekTarget returns the second of a replay to which an action goes, if it is one that does.
func seekTarget(a action, second, seconds int) (int, bool) {
	target, ok := map[action]int{actUnstep: second - 1, actLeft: second - 1, actStep: second + 1, actRight: second + 1, actStart: 0, actEnd: seconds}[a]
	return target, ok
}

func (a *app) askForSecond(seconds int, seek func(int)) {
	a.push(newPrompt(a, fmt.Sprintf("Go to second (0 to %d)", seconds), func(text string) error {
		second, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), ",", ""))
		if err != nil || second < 0 {
			return errors.New("expected a second, as a whole number")
		}
		seek(second)
		return nil
	}))
}

func pauseHint(clock *play.Clock) hint {
	if clock.Running() {
		return hint{actPause, "pause"}
	}
	return hint{actPause, "play"}
}

func replayHints(clock *play.Clock, own hint) []hint {
	return []hint{
		pauseHint(clock), {actUnstep, "back"}, {actStep, "step"}, {actApple, "apple"}, {actGoTo, "go to"},
		own, {actStart, "start"}, {actEnd, "end"}, {actFaster, "faster"}, {actSlower, "slower"},
	}
}
