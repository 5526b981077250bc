package ui

import (
	"fmt"
	"slices"
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/boardview"
)

// The menu stirs for a moment when it opens and at each key, and otherwise sends the terminal nothing.
const (
	stirTime = 1500 * time.Millisecond
	stirStep = time.Second / 12
)

// The menu is the title screen.
type menu struct {
	app  *app
	list list

	phase             int
	stepAt, restingAt time.Time
}

func newMenu(a *app) *menu { return &menu{app: a} }

// enter rebuilds the choices, as a game may have changed the saves and the scores.
func (m *menu) enter() {
	a, scores := m.app, m.app.Scores()
	selected := m.list.current().label
	saves := savedChoices(a)
	classic := a.modeChoice(play.Modes[0], a.OpenBoard(), scores)
	classic.label = "Play"
	m.list.fill(append(saves, classic, m.daily(scores), m.campaign(scores),
		choice{label: "Modes", about: "Other ways to play, each with scores of its own.", do: a.opener(func(a *app) screen { return newModeChooser(a, a.OpenBoard()) })},
		choice{label: "Duel", about: "Against the computer, or a friend at this keyboard.", do: a.opener(func(a *app) screen { return newDuelChooser(a, a.OpenArena()) })},
		choice{label: "Levels", about: "Your own levels, judge scripts and recordings.", do: a.opener(func(a *app) screen { return newLevelBrowser(a) })},
		choice{label: "Editor", about: "Draw a level, and see at once whether it can be won.", do: a.editLatest},
		choice{label: "Autopilot", about: "Watch the board fill itself.", do: a.opener(newPilotChooser)},
		choice{label: "Scores", about: "Your top tens, and how you are getting on.", do: a.opener(newScoreScreen)},
		choice{label: "Settings", about: "Board size, speed, rules and looks.", do: a.opener(newSettingsScreen)},
		choice{label: "Quit", do: func() error { a.quit(); return nil }},
	))
	if len(saves) > 0 && selected == classic.label {
		selected = saves[0].label // the game that has just been left
	}
	m.list.Select(slices.IndexFunc(m.list.choices, func(c choice) bool { return c.label == selected }))
	m.stir()
}

func (m *menu) daily(scores store.Scores) choice {
	s := play.DailySetup(time.Now())
	c := choice{label: "Daily", note: "new", do: m.app.starter(s)}
	c.about = fmt.Sprintf("Today, for everyone: %s on %s.", s.Mode, s.Entry.Level.Name)
	table := s.Table(m.app.Settings)
	if best, ok := scores.Best(table); ok {
		c.note = play.HeadlineInWords(best)
	} else if len(m.app.History().Of(table)) > 0 {
		c.note = "tried"
	}
	return c
}

func (m *menu) campaign(scores store.Scores) choice {
	next, stars := campaignProgress(scores)
	c := choice{label: "Campaign", about: "You have cleared every level.", do: m.app.opener(newCampaignScreen)}
	if all := play.Campaign(); next >= 0 {
		c.about = fmt.Sprintf("Level %d of %d: %s.", next+1, len(all), all[next].Level.Name)
	}
	if stars > 0 {
		c.note = fmt.Sprintf("%d %s", stars, m.app.canvas.Star)
	}
	return c
}

func (m *menu) stir() {
	if m.restingAt = time.Now().Add(stirTime); m.stepAt.IsZero() && m.app.Settings.Motion {
		m.stepAt = time.Now().Add(stirStep)
	}
}

func (m *menu) wake() time.Time { return m.stepAt }

func (m *menu) tick(now time.Time) {
	if m.phase, m.stepAt = m.phase+1, now.Add(stirStep); now.After(m.restingAt) {
		m.stepAt = time.Time{}
	}
}

func (m *menu) press(a action) {
	if m.stir(); a != actBack {
		m.list.press(m.app, a)
	}
}

func (m *menu) draw(c canvas) {
	stage := c.Stage(0, 0)
	hints := []hint{{actChoose, "choose"}}
	if m.list.current().remove != nil {
		hints = append(hints, hint{actDelete, "delete"})
	}
	m.app.drawHints(c, stage.Line(-1), hints...)
	body, rows := stage.Rows(0, 1), len(m.list.choices)
	const top = boardview.LogoHeight + 3
	if body.H >= top+rows+2 && body.W >= boardview.LogoWidth {
		body = body.Centre(body.W, top+rows+2)
		boardview.DrawLogo(c, body.Rows(0, body.H-boardview.LogoHeight), m.phase)
		boardview.DrawCrawler(c, body.Line(boardview.LogoHeight+1).Centre(boardview.LogoWidth, 1), m.phase)
		body = body.Rows(top, 0)
	} else {
		c.Centred(body.Line(0), "S N A K E", c.Accent)
		body = body.Rows(1, 0)
	}
	m.list.draw(m.app, c, body.Rows(0, 2).Centre(24, rows))
	c.Centred(body.Line(-1), m.list.current().about, c.Dim)
}
