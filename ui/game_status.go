package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/term"
)

// A field is a labelled value of the status line. Each keeps its place, so that a move changes only digits.
type field struct {
	label, value string
	style        tcell.Style
}

func (g *gameScreen) title() string {
	r := g.round
	rows, cols := r.Board().Size()
	switch {
	case r.Game.Day != "":
		return "Daily " + r.Mode().Title
	case r.Mode().Name != store.Classic, r.Game.Steerer == play.Player && r.Name() == "":
		return r.Mode().Title
	}
	return cmp.Or(r.Name(), fmt.Sprintf("%dx%d", rows, cols))
}

// isPersonal reports whether the round is shown as a person's game, and not as a run of seconds.
func (g *gameScreen) isPersonal() bool {
	return g.round.Steerer() == play.Player || g.round.Standing() != play.Watching
}

func (g *gameScreen) drawStatus(c canvas, line term.Rect) {
	left, right := g.runFields(c)
	if g.isPersonal() {
		left, right = g.playerFields(c)
	}
	if line.W >= 60 {
		line = c.Text(line, term.Fit(g.title(), line.W/5)+"  ", c.Accent)
	}
	for _, f := range left {
		line = c.Text(c.Text(line, f.label, c.Dim), f.value+"  ", f.style)
	}
	for _, f := range right {
		if w := term.Width(f.label + f.value); w <= line.W {
			var place term.Rect
			line, place = line.Split(line.W - w)
			c.Text(c.Text(place, f.label, c.Dim), f.value, f.style)
			line.W = max(line.W-2, 0)
		}
	}
	if goal := g.round.ApplesToWin(); goal > 0 && line.W >= 8 && !g.round.Mode().HasPoints {
		bar, _ := line.Split(min(line.W, 20))
		c.Bar(bar, g.round.Eaten(), goal)
	}
}

func outOf(part, whole int) string {
	if whole == 0 {
		return plain.Number(part)
	}
	return fmt.Sprintf("%*s/%s", len(plain.Number(whole)), plain.Number(part), plain.Number(whole))
}

// runFields returns those for the left, and those for the right from the edge inward.
func (g *gameScreen) runFields(c canvas) (left, right []field) {
	r, b := g.round, g.round.Board()
	left = []field{{"length ", outOf(b.Length(), b.Goal()), c.Normal}, {"second ", fmt.Sprintf("%-6s", plain.Number(b.Second())), c.Normal}}
	if r.Mode().HasPoints {
		left = append(left, field{"score ", plain.Number(r.Tally().Points), c.Normal})
	}
	return left, []field{{"", r.Clock.String(), c.Dim}}
}

func (g *gameScreen) playerFields(c canvas) (left, right []field) {
	r := g.round
	left = []field{{"score ", outOf(r.Eaten(), r.ApplesToWin()), c.Strong}}
	if tally := r.Tally(); r.Mode().HasPoints {
		left = []field{{"score ", plain.Number(tally.Points), c.Strong}}
		if tally.Multiplier > 1 {
			left = append(left, field{"", fmt.Sprintf("x%d", tally.Multiplier), c.Good})
		}
	}
	right = []field{{"", g.timeText(), c.Normal}}
	switch best, _ := r.Best(); {
	case r.Standing() != play.Unaided:
		right = append(right, field{"", "helped", c.Dim})
	case r.IsAheadOfBest():
		right = append(right, field{"", "new best", c.Good})
	case best.Length > 0:
		right = append(right, field{"best ", play.Headline(best), c.Normal})
	}
	if r.Par() > 0 {
		right = append(right, field{"moves ", fmt.Sprintf("%d, par %d", r.Board().Second(), r.Par()), c.Normal})
	}
	if r.Mode().HasPoints {
		right = append(right, field{"", r.Clock.String(), c.Dim})
	}
	return left, right
}

func (g *gameScreen) timeText() string {
	if g.round.IsRace() {
		return plain.RaceTime(g.round.Time())
	}
	return plain.Time(g.round.Time())
}

// news returns what a person should know of the running round.
func (g *gameScreen) news(c canvas) (string, tcell.Style) {
	r := g.round
	if tally := r.Tally(); tally != nil && tally.Bonus.Left > 0 {
		const width = 12
		full := (width*tally.Bonus.Left + tally.Bonus.Total - 1) / tally.Bonus.Total
		return fmt.Sprintf("bonus %s%s %2d", strings.Repeat(c.BarFull, full), strings.Repeat(" ", width-full), tally.Bonus.Left), c.Good
	}
	if apples, behind, ok := r.LastSplit(); ok && behind > 0 {
		return fmt.Sprintf("%d apples: %.1f s behind", apples, behind.Seconds()), c.Bad
	} else if ok {
		return fmt.Sprintf("%d apples: %.1f s ahead", apples, behind.Abs().Seconds()), c.Accent
	}
	if times, done := r.ScriptTimes(); done {
		return times, c.Dim
	}
	return "", c.Dim
}
