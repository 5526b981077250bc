package menu

import (
	"fmt"
	"slices"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// A campaignScreen lists the campaign's levels with their stars.
type campaignScreen struct {
	host    *screen.Host
	list    screen.List
	preview preview
	slow    bool
	stars   int
}

func newCampaignScreen(h *screen.Host) screen.Screen { return &campaignScreen{host: h} }

// campaignProgress returns the first level that is not cleared, or -1, and the stars of all.
func campaignProgress(scores store.Scores) (next, stars int) {
	for _, entry := range play.Campaign() {
		stars += scores.Stars(entry.Level.Name)
	}
	isUncleared := func(e levels.Entry) bool { return scores.Stars(e.Level.Name) == 0 }
	return slices.IndexFunc(play.Campaign(), isUncleared), stars
}

func (s *campaignScreen) Enter() {
	scores, isNew := s.host.Scores(), s.list.Choices == nil
	var rows []screen.Choice
	for i, entry := range play.Campaign() {
		rows = append(rows, screen.Choice{
			Label: fmt.Sprintf("%2d %s", i+1, entry.Level.Name),
			Note:  s.host.Look().Stars(scores.Stars(entry.Level.Name), score.MaxStars),
			About: entry.About,
			Do:    func() error { return s.host.Start(play.Setup{Entry: entry, Speed: s.speed(entry)}) },
		})
	}
	s.list.Fill(rows)
	next, stars := campaignProgress(scores)
	s.stars = stars
	if isNew {
		s.list.Select(next)
	}
}

func (s *campaignScreen) speed(entry levels.Entry) int {
	if s.slow {
		return play.SlowSpeed(entry)
	}
	return entry.Speed
}

func (s *campaignScreen) Keys() screen.Keys {
	const help = "play slower for one star, or at full speed"
	other := "slower"
	if s.slow {
		other = "full speed"
	}
	toggle := func() { s.slow = !s.slow }
	return s.list.Keys(s.host, "play",
		screen.Row{Action: key.Left, Hint: other, Help: help, Do: toggle},
		screen.Row{Action: key.Right, Help: help, Do: toggle},
	)
}

func (s *campaignScreen) Draw(c screen.Canvas) {
	stage, entry := c.Stage(140, 40), play.Campaign()[s.list.Selected()]
	terms := "Two stars for a win, and three with few detours."
	if s.slow {
		terms = "A slower game clears the level, for one star."
	}
	s.host.DrawHints(c, stage.Line(-1), s.Keys())
	left, right := splitForPreview(stage.Rows(0, 1))
	title := fmt.Sprintf("Campaign %d/%d %s", s.stars, score.MaxStars*len(play.Campaign()), c.Star)
	s.list.Draw(s.host, c, c.Panel(left, title).Inset(-1, 0))
	heading := fmt.Sprintf("%s, at speed %d", entry.Level.Name, s.speed(entry))
	s.preview.drawWithText(c, right, s.list.Selected(), entry, heading, terms)
}
