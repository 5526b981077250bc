package ui

import (
	"cmp"
	"slices"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/rivals"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/term"
)

func (a *app) opener(open func(*app) screen) func() error {
	return func() error { a.push(open(a)); return nil }
}

func (a *app) starter(s play.Setup) func() error { return func() error { return a.start(s) } }

func (a *app) modeChoice(mode play.Mode, entry levels.Entry, scores store.Scores) choice {
	s := play.Setup{Mode: mode.Name, Entry: entry, Speed: a.usual.Speed}
	table := s.Table(a.Settings)
	c := choice{label: mode.Title, about: mode.About + " " + table.Settings() + ".", do: a.starter(s)}
	if best, ok := scores.Best(table); ok {
		c.note = "best " + play.Headline(best)
	}
	return c
}

func newModeChooser(a *app, entry levels.Entry) screen {
	var choices []choice
	scores := a.Scores()
	for _, mode := range play.Modes[1:] {
		choices = append(choices, a.modeChoice(mode, entry, scores))
	}
	return newChooser(a, "Modes", choices)
}

// pilotChoices returns the ways to watch a level, or another for the race.
func (a *app) pilotChoices(entry, raceEntry levels.Entry) []choice {
	choices := []choice{{label: "Autopilot"}}
	for _, kind := range pilots.All {
		s := play.Setup{Entry: entry, Steerer: play.Autopilot, Pilot: pilots.Choice{Name: kind.Name}, Speed: a.usual.Speed}
		choices = append(choices, choice{label: "Watch the " + string(kind.Name), about: "It " + kind.About + ".", do: a.starter(s)})
	}
	race := func() error { return a.launch(Race, play.Setup{Entry: raceEntry, Steerer: play.Autopilot}) }
	return append(choices, choice{label: "Race", about: "The pilots side by side, on the same seed.", do: race})
}

func newPilotChooser(a *app) screen {
	// Two of these fit side by side at 80x24.
	small := a.OpenBoard()
	small.Level.Rows, small.Level.Cols = min(small.Level.Rows, 16), min(small.Level.Cols, 18)
	return newChooser(a, "Autopilot", a.pilotChoices(a.OpenBoard(), small)[1:])
}

// newDuelChooser offers the rivals on a level.
func newDuelChooser(a *app, entry levels.Entry) screen {
	history := a.History()
	against := func(label, about string, rival duel.Player) choice {
		return choice{label: label, about: about, note: history.Against(rival.Name()).String(), do: func() error {
			return a.launch(Duel, play.Setup{Entry: entry, Speed: a.usual.Speed, Players: [2]duel.Player{{}, rival}})
		}}
	}
	var choices []choice
	for _, kind := range rivals.All {
		choices = append(choices, against("Against "+string(kind.Name), "It "+kind.About+".", duel.Player{Rival: kind.Name}))
	}
	choices = append(choices, against("Against a friend", "Two at one keyboard, on WASD and the arrows.", duel.Player{}), choice{
		label: "Another arena", about: "One of those made for duels, or any level.", do: a.opener(func(a *app) screen {
			b := newLevelBrowser(a)
			b.use = func(entry levels.Entry) error { a.push(newDuelChooser(a, entry)); return nil }
			b.enter()
			b.list.Select(slices.IndexFunc(b.items, func(item catalog.Item) bool { return item.Label == arenasHeading }))
			return b
		}),
	})
	return newChooser(a, cmp.Or(term.Fit(entry.Level.Name, 28), "Duel"), choices)
}
