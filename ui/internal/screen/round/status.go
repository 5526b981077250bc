package round

import (
	"cmp"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A field is a labelled value of the status line. Each keeps its place, so that a move changes only digits.
type field struct {
	label, value string
	style        tcell.Style
}

// A status is the fields at the left, and those at the right from the edge inward.
type status struct {
	left, right []field
	hasBar      bool // of the apples eaten
}

func (f field) draw(c screen.Canvas, line term.Rect) (rest term.Rect) {
	return c.Text(c.Text(line, f.label, c.Dim), f.value, f.style)
}

func title(r *play.Round) string {
	level := r.Level()
	switch {
	case r.Plan.Day != "" && level.Puzzle:
		return "Daily puzzle"
	case level.Puzzle:
		return cmp.Or(level.Name, "Puzzle")
	case r.Plan.Day != "":
		return "Daily " + r.Mode.Title
	case r.Mode.Name != store.Classic, r.Plan.Activity == play.Play && level.Name == "":
		return r.Mode.Title
	}
	return cmp.Or(level.Name, fmt.Sprintf("%dx%d", level.Rows, level.Cols))
}

func drawStatus(c screen.Canvas, line term.Rect, r *play.Round, s status) {
	if line.W >= 60 {
		line = c.Text(line, term.Fit(title(r), line.W/5)+"  ", c.Accent)
	}
	for _, f := range s.left {
		_, line = f.draw(c, line).Split(2)
	}
	for _, f := range s.right {
		w := term.Width(f.label + f.value)
		if w > line.W {
			continue
		}
		rest, place := line.Split(line.W - w)
		f.draw(c, place)
		line, _ = rest.Split(rest.W - 2)
	}
	if s.hasBar && line.W >= 8 {
		bar, _ := line.Split(20)
		c.Bar(bar, r.Eaten(), r.ApplesToWin())
	}
}

func outOf(part, whole int) string {
	if whole == 0 {
		return readable.Number(part)
	}
	return fmt.Sprintf("%*s/%s", len(readable.Number(whole)), readable.Number(part), readable.Number(whole))
}

// runStatus is for a script, a recording or a pilot, where seconds and cells are what matters.
func runStatus(c screen.Canvas, r *play.Round, pace string) status {
	b := r.Board()
	unit := "moves "
	if r.Level().Judged {
		unit = "second "
	}
	left := []field{
		{"length ", outOf(b.Length(), b.Goal()), c.Normal},
		{unit, fmt.Sprintf("%-6s", readable.Number(b.Second())), c.Normal},
	}
	if r.Mode.HasPoints() {
		left = append(left, field{"score ", readable.Number(r.Tally().Points), c.Normal})
	}
	return status{left: left, right: []field{{"", pace, c.Dim}}}
}

// goalInReach is the most apples for which a person is shown how far the goal is.
const goalInReach = 100

func playerStatus(c screen.Canvas, r *play.Round, clock *timeline.Clock) status {
	s := status{right: []field{{"", timeText(r), c.Normal}}}
	s.hasBar = r.ApplesToWin() > 0 && r.ApplesToWin() <= goalInReach && !r.Mode.HasPoints()
	earned := field{"score ", readable.Number(r.Eaten()), c.Strong}
	switch {
	case r.Mode.HasPoints():
		earned.value = readable.Number(r.Tally().Points)
	case s.hasBar:
		earned.value = outOf(r.Eaten(), r.ApplesToWin())
	}
	s.left = []field{earned}
	if !r.Plan.IsTrial { // which sets no score
		s.left = append(s.left, bestField(c, r))
	}
	if r.Plan.Par > 0 {
		s.right = append(s.right, field{"moves ", fmt.Sprintf("%d, par %d", r.Second(), r.Plan.Par), c.Normal})
	}
	if r.Mode.HasPoints() {
		tally := r.Tally()
		if tally.Multiplier > 1 {
			s.left = append(s.left, field{"", fmt.Sprintf("x%d", tally.Multiplier), c.Good})
		}
		s.right = append(s.right, field{"", clock.String(), c.Dim})
	}
	return s
}

func bestField(c screen.Canvas, r *play.Round) field {
	best := r.Judge.Rank.Best
	switch {
	case r.Judge.Standing != score.Unaided:
		return field{"", "helped", c.Dim}
	case r.Judge.HasBeatenBest() || r.Judge.IsAheadOfBest():
		return field{"", c.Star + " new best", c.Good}
	case best.Length == 0:
		return field{"best ", "-", c.Dim}
	}
	return field{"best ", score.Headline(best), c.Normal}
}

func timeText(r *play.Round) string {
	if r.Plan.IsTimed() {
		return readable.RaceTime(r.Time())
	}
	return readable.Time(r.Time())
}
