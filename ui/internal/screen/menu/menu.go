// Package menu is the screens between games: the title, levels, scores and settings.
package menu

import (
	"fmt"
	"slices"
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// The menu stirs for a moment when it opens and at each key, and otherwise sends the terminal nothing.
const (
	stirTime = 1500 * time.Millisecond
	stirStep = time.Second / 12
)

// The menu is the title screen.
type menu struct {
	host *screen.Host
	list screen.List

	phase             int
	stepAt, restingAt time.Time
}

// New returns the title screen.
func New(h *screen.Host) screen.Screen { return &menu{host: h} }

// Enter rebuilds the choices, as a game may have changed the saves and the scores.
func (m *menu) Enter() {
	h, scores := m.host, m.host.Scores()
	selected := m.list.Current().Label
	saves := savedChoices(h)
	classic := modeChoice(h, play.Modes[0], h.OpenBoard(), scores)
	classic.Label = "Play"
	browse := func(h *screen.Host) screen.Screen { return NewLevelBrowser(h, nil) }
	quit := func() error {
		h.Quit()
		return nil
	}
	m.list.Fill(append(saves, []screen.Choice{
		classic, m.daily(scores), m.campaign(scores),
		{Label: "Modes", About: "Other ways to play, each with scores of its own.", Do: offerModes(h, h.OpenBoard())},
		{Label: "Duel", About: "Against the computer, or a friend at this keyboard.", Do: offerRivals(h, h.OpenArena())},
		{Label: "Levels", About: "Your own levels, judge scripts and recordings.", Do: h.Opens(browse)},
		{Label: "Editor", About: "Draw a level, and see at once whether it can be won.", Do: h.EditLatest},
		{Label: "Autopilot", About: "Watch the board fill itself.", Do: offerPilots(h)},
		{Label: "Scores", About: "Your top tens, and how you are getting on.", Do: h.Opens(newScoreScreen)},
		{Label: "Settings", About: "Board size, speed, rules and looks.", Do: h.Opens(newSettingsScreen)},
		{Label: "Quit", Do: quit},
	}...))
	if len(saves) > 0 && selected == classic.Label {
		selected = saves[0].Label // the game that has just been left
	}
	m.list.Select(slices.IndexFunc(m.list.Choices, func(c screen.Choice) bool { return c.Label == selected }))
	m.stir()
}

func (m *menu) daily(scores store.Scores) screen.Choice {
	s := play.DailySetup(time.Now())
	c := screen.Choice{Label: "Daily", Note: "new", Do: m.host.Starts(s)}
	c.About = fmt.Sprintf("Today, for everyone: %s on %s.", s.Mode, s.Entry.Level.Name)
	table := s.Table(m.host.Settings)
	if best, ok := scores.Best(table); ok {
		c.Note = play.HeadlineInWords(best)
	} else if len(m.host.History().Of(table)) > 0 {
		c.Note = "tried"
	}
	return c
}

func (m *menu) campaign(scores store.Scores) screen.Choice {
	next, stars := campaignProgress(scores)
	c := screen.Choice{Label: "Campaign", About: "You have cleared every level.", Do: m.host.Opens(newCampaignScreen)}
	all := play.Campaign()
	if next >= 0 {
		c.About = fmt.Sprintf("Level %d of %d: %s.", next+1, len(all), all[next].Level.Name)
	}
	if stars > 0 {
		c.Note = fmt.Sprintf("%d %s", stars, m.host.Look().Star)
	}
	return c
}

func (m *menu) stir() {
	m.restingAt = time.Now().Add(stirTime)
	if m.stepAt.IsZero() && m.host.Settings.Motion {
		m.stepAt = time.Now().Add(stirStep)
	}
}

func (m *menu) Wake() time.Time { return m.stepAt }

func (m *menu) Tick(now time.Time) {
	m.phase++
	m.stepAt = now.Add(stirStep)
	if now.After(m.restingAt) {
		m.stepAt = time.Time{}
	}
}

func (m *menu) Press(a key.Action) {
	m.stir()
	if a != key.Back {
		m.list.Press(m.host, a)
	}
}

func (m *menu) Draw(c screen.Canvas) {
	stage := c.Stage(0, 0)
	hints := []screen.Hint{screen.On(key.Choose, "choose")}
	if m.list.Current().Remove != nil {
		hints = append(hints, screen.On(key.Delete, "delete"))
	}
	m.host.DrawHints(c, stage.Line(-1), hints...)
	body, rows := stage.Rows(0, 1), len(m.list.Choices)
	const top = board.LogoHeight + 3
	if body.H >= top+rows+2 && body.W >= board.LogoWidth {
		body = body.Centre(body.W, top+rows+2)
		board.DrawLogo(c, body.Rows(0, body.H-board.LogoHeight), m.phase)
		board.DrawCrawler(c, body.Line(board.LogoHeight+1).Centre(board.LogoWidth, 1), m.phase)
		body = body.Rows(top, 0)
	} else {
		c.Centred(body.Line(0), "S N A K E", c.Accent)
		body = body.Rows(1, 0)
	}
	m.list.Draw(m.host, c, body.Rows(0, 2).Centre(24, rows))
	c.Centred(body.Line(-1), m.list.Current().About, c.Dim)
}
