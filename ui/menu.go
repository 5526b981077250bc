package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// The menu is the title screen.
type menu struct {
	app     *app
	choices []choice
	list    list
}

func newMenu(a *app) *menu { return &menu{app: a, list: newList()} }

// enter rebuilds the choices, as a game may have changed the save and the scores.
func (m *menu) enter() {
	a, scores := m.app, m.app.scores()
	var selected string
	if m.choices != nil {
		selected = m.choices[m.list.GetCurrentItem()].label
	}
	start := func(s setup) func() error {
		s.entry, s.speed = a.openBoard(), a.request.Speed
		return func() error { return a.launch(s) }
	}
	show := func(s func(*app) screen) func() error { return func() error { a.push(s(a)); return nil } }
	byHand := func(label, about string, mode store.Mode) choice {
		s := setup{screen: launch.Play, mode: mode, entry: a.openBoard(), speed: a.request.Speed}
		about += " " + a.scoreTable(s).Settings() + "."
		if best, ok := scores.Best(a.scoreTable(s)); ok {
			about += " Best " + plain.Number(best.Length) + "."
		}
		return choice{label, about, start(s)}
	}
	m.choices = []choice{
		byHand("Play", "The classic game:", store.Classic),
		byHand("Arcade", "Faster as you grow, from", store.Arcade),
		m.campaign(scores),
		{"Levels", "Built-in levels, your own, judge scripts and recordings.", show(newLevelBrowser)},
		{"Autopilot: cycle", "Watch it fill the board along one Hamiltonian cycle.", start(setup{screen: launch.Watch, pilot: pilots.Cycle})},
		{"Autopilot: planner", "Watch it fill the board in far fewer moves.", start(setup{screen: launch.Watch, pilot: pilots.Planner})},
		{"Race", "Both pilots side by side, on the same seed.", m.race},
		{"Scores", "Your best games, ready to replay.", show(newScoreScreen)},
		{"Settings", "Board size, speed, rules and looks.", show(newSettingsScreen)},
		{"Quit", "", func() error { a.quit(); return nil }},
	}
	save, err := a.store.Save()
	a.report(err)
	if save != nil {
		m.choices = slices.Insert(m.choices, 0, m.resume(save))
	}
	m.list.fill(labels(m.choices))
	m.list.SetCurrentItem(max(slices.Index(labels(m.choices), selected), 0))
	if save != nil && slices.Contains([]string{"Play", "Arcade", "Campaign"}, selected) {
		m.list.SetCurrentItem(0)
	}
}

func (m *menu) resume(save *store.Save) choice {
	r := save.Recording
	about := fmt.Sprintf("Your saved game: %s, at second %s.", cmp.Or(r.Level.Name, string(save.Table.Mode)), plain.Number(r.Seconds))
	return choice{"Continue", about, func() error {
		g, err := continueGame(m.app, save)
		if err == nil {
			m.app.push(g)
		}
		return err
	}}
}

func (m *menu) campaign(scores store.Scores) choice {
	all := campaign()
	next := slices.IndexFunc(all, func(e levels.Entry) bool { return !scores.Cleared(e.Level.Name) })
	about := "You have cleared every level. Play them again from the first."
	if next >= 0 {
		about = fmt.Sprintf("Level %d of %d: %s.", next+1, len(all), all[next].Level.Name)
	}
	s := setup{screen: launch.Play, mode: store.Campaign, entry: all[max(next, 0)]}
	return choice{"Campaign", about, func() error { return m.app.launch(s) }}
}

// race shrinks the board until two fit side by side in square cells.
func (m *menu) race() error {
	entry, window := m.app.openBoard(), m.app.canvas.window
	entry.Level.Rows = min(entry.Level.Rows, max(window.h-7, 4)&^1)
	entry.Level.Cols = min(entry.Level.Cols, max(window.w/4-2, 4))
	return m.app.launch(setup{screen: launch.Race, entry: entry})
}

func (m *menu) press(a action) {
	if chooses(a) {
		m.app.refuse(m.choices[m.list.GetCurrentItem()].do())
	} else {
		m.list.move(a)
	}
}

func (m *menu) draw(c *canvas) {
	stage := c.stage(0, 0)
	m.app.drawHints(c, stage.line(-1), hint{actChoose, "choose"})
	body := stage.rows(0, 1)
	if logoHeight := len(logo) + 2; body.h >= logoHeight+len(m.choices)+2 && body.w >= 2*len(logo[0]) {
		body = body.centre(body.w, logoHeight+len(m.choices)+2)
		drawLogo(c, body.rows(0, body.h-len(logo)))
		body = body.rows(logoHeight, 0)
	}
	m.list.draw(c, body.rows(0, 2).centre(22, len(m.choices)))
	c.centred(body.line(-1), m.choices[m.list.GetCurrentItem()].about, c.dim)
}
