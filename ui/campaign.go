package ui

import (
	"fmt"
	"slices"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/term"
)

// A campaignScreen lists the campaign's levels with their stars.
type campaignScreen struct {
	app     *app
	list    list
	preview preview
	slow    bool
	stars   int
}

func newCampaignScreen(a *app) screen { return &campaignScreen{app: a} }

// campaignProgress returns the first level that is not cleared, or -1, and the stars of all.
func campaignProgress(scores store.Scores) (next, stars int) {
	for _, entry := range play.Campaign() {
		stars += scores.Stars(entry.Level.Name)
	}
	return slices.IndexFunc(play.Campaign(), func(e levels.Entry) bool { return scores.Stars(e.Level.Name) == 0 }), stars
}

func (s *campaignScreen) enter() {
	scores, isNew := s.app.Scores(), s.list.choices == nil
	var rows []choice
	for i, entry := range play.Campaign() {
		rows = append(rows, choice{
			label: fmt.Sprintf("%2d %s", i+1, entry.Level.Name), note: starText(s.app.canvas, scores.Stars(entry.Level.Name)), about: entry.About,
			do: func() error { return s.app.start(play.Setup{Entry: entry, Speed: s.speed(entry)}) },
		})
	}
	s.list.fill(rows)
	next, stars := campaignProgress(scores)
	if s.stars = stars; isNew {
		s.list.Select(next)
	}
}

func (s *campaignScreen) speed(entry levels.Entry) int {
	if s.slow {
		return play.SlowSpeed(entry)
	}
	return entry.Speed
}

func (s *campaignScreen) press(a action) {
	if a == actLeft || a == actRight {
		s.slow = !s.slow
	} else {
		s.list.press(s.app, a)
	}
}

func (s *campaignScreen) draw(c canvas) {
	stage, entry := c.Stage(140, 40), play.Campaign()[s.list.Selected()]
	other, terms := "slower", "Two stars for a win, and three for going straight to the apples."
	if s.slow {
		other, terms = "full speed", "A slower game clears the level, for one star."
	}
	s.app.drawHints(c, stage.Line(-1), hint{actLeft, other}, hint{actChoose, "play"}, hint{actBack, "back"})
	left, right := splitForPreview(stage.Rows(0, 1))
	s.list.draw(s.app, c, c.Panel(left, fmt.Sprintf("Campaign %d/%d %s", s.stars, play.MaxStars*len(play.Campaign()), c.Star)).Inset(-1, 0))
	if right.W == 0 {
		return
	}
	c.Centred(right.Line(0), fmt.Sprintf("%s, at speed %d", entry.Level.Name, s.speed(entry)), c.Accent)
	s.preview.draw(c, right.Rows(1, 4), s.list.Selected(), entry.Level)
	c.Lines(right.Rows(right.H-4, 2), term.Wrap(entry.About, right.W), c.Normal)
	c.Lines(right.Rows(right.H-2, 0), term.Wrap(terms, right.W), c.Dim)
}
