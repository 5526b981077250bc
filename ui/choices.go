package ui

import (
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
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
		s := play.Setup{Entry: entry, Steerer: play.Autopilot, Pilot: kind.Name, Speed: a.usual.Speed}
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
