package ui

import (
	"fmt"
	"slices"

	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/boardview"
)

// The menu is the title screen.
type menu struct {
	app  *app
	list list
}

func newMenu(a *app) *menu { return &menu{app: a} }

// enter rebuilds the choices, as a game may have changed the saves and the scores.
func (m *menu) enter() {
	a, scores := m.app, m.app.Scores()
	selected := m.list.current().label
	choices := savedChoices(a)
	saves := len(choices)
	for _, mode := range play.Modes {
		choices = append(choices, m.byHand(mode, scores))
	}
	choices = append(choices, m.campaign(scores))
	played := len(choices)
	choices = append(choices, choice{label: "Levels", about: "Built-in levels, your own, judge scripts and recordings.", do: a.opener(newLevelBrowser)})
	choices = append(choices, a.pilotChoices(a.OpenBoard(), m.raceBoard())...)
	m.list.fill(append(choices,
		choice{label: "Scores", about: "Your best games, ready to replay.", do: a.opener(newScoreScreen)},
		choice{label: "Settings", about: "Board size, speed, rules and looks.", do: a.opener(newSettingsScreen)},
		choice{label: "Quit", do: func() error { a.quit(); return nil }},
	))
	at := slices.IndexFunc(m.list.choices, func(c choice) bool { return c.label == selected })
	if saves > 0 && at < played {
		at = 0 // the game that has just been left
	}
	m.list.Select(at)
}

func (a *app) opener(open func(*app) screen) func() error {
	return func() error { a.push(open(a)); return nil }
}

func (a *app) starter(s play.Setup) func() error { return func() error { return a.start(s) } }

func (m *menu) byHand(mode play.Mode, scores store.Scores) choice {
	s := play.Setup{Mode: mode.Name, Entry: m.app.OpenBoard(), Speed: m.app.usual.Speed}
	table := s.Table(m.app.Settings)
	about := mode.About + " " + table.Settings() + "."
	if best, ok := scores.Best(table); ok {
		about += " Best " + plain.Number(best.Length) + "."
	}
	return choice{label: mode.Title, about: about, do: m.app.starter(s)}
}

// pilotChoices returns the ways to watch a level, or another for the race.
func (a *app) pilotChoices(entry, raceEntry levels.Entry) (choices []choice) {
	for _, kind := range pilots.All {
		s := play.Setup{Entry: entry, Steerer: play.Autopilot, Pilot: kind.Name, Speed: a.usual.Speed}
		choices = append(choices, choice{label: "Autopilot: " + string(kind.Name), about: "It " + kind.About + ".", do: a.starter(s)})
	}
	race := func() error { return a.launch(Race, play.Setup{Entry: raceEntry, Steerer: play.Autopilot}) }
	return append(choices, choice{label: "Race", about: "The pilots side by side, on the same seed.", do: race})
}

func (m *menu) campaign(scores store.Scores) choice {
	all := play.Campaign()
	next := slices.IndexFunc(all, func(e levels.Entry) bool { return !scores.Cleared(e.Level.Name) })
	about := "You have cleared every level. Play them again from the first."
	if next >= 0 {
		about = fmt.Sprintf("Level %d of %d: %s.", next+1, len(all), all[next].Level.Name)
	}
	return choice{label: "Campaign", about: about, do: m.app.starter(play.Setup{Entry: all[max(next, 0)]})}
}

// raceBoard shrinks the open board until two fit side by side at 80x24.
func (m *menu) raceBoard() levels.Entry {
	entry := m.app.OpenBoard()
	entry.Level.Rows, entry.Level.Cols = min(entry.Level.Rows, 16), min(entry.Level.Cols, 18)
	return entry
}

func (m *menu) press(a action) {
	if a != actBack {
		m.list.press(m.app, a)
	}
}

func (m *menu) draw(c canvas) {
	stage := c.Stage(0, 0)
	m.app.drawHints(c, stage.Line(-1), hint{actChoose, "choose"})
	body := stage.Rows(0, 1)
	if logoHeight := boardview.LogoHeight + 2; body.H >= logoHeight+len(m.list.choices)+2 && body.W >= boardview.LogoWidth {
		body = body.Centre(body.W, logoHeight+len(m.list.choices)+2)
		boardview.DrawLogo(c, body.Rows(0, body.H-boardview.LogoHeight))
		body = body.Rows(logoHeight, 0)
	}
	m.list.draw(m.app, c, body.Rows(0, 2).Centre(22, len(m.list.choices)))
	c.Centred(body.Line(-1), m.list.current().about, c.Dim)
}
