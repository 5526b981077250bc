package menu

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

func modeChoice(h *screen.Host, mode play.Mode, entry levels.Entry) screen.Choice {
	s := play.Setup{Mode: mode.Name, Entry: entry, Speed: h.Speed}
	table := s.Table(h.Settings)
	c := screen.Choice{Label: mode.Title, About: mode.About + " " + table.Settings() + ".", Do: h.Starts(s)}
	if best, ok := h.History().Best(table); ok {
		c.Note = "best " + score.Headline(best)
	}
	return c
}

func modeChoices(h *screen.Host, entry levels.Entry) (choices []screen.Choice) {
	for _, mode := range play.Modes[1:] {
		choices = append(choices, modeChoice(h, mode, entry))
	}
	return choices
}

// offerModes returns a choice's action that offers the modes on a level.
func offerModes(h *screen.Host, entry levels.Entry) func() error {
	return func() error { return h.Offer("Modes", modeChoices(h, entry)...) }
}

func offerGames(h *screen.Host) func() error {
	return func() error {
		duel := screen.Choice{Label: "Duel", About: "Against the computer, or a friend at this keyboard."}
		duel.Do = offerRivals(h, h.OpenArena())
		return h.Offer("More games", append([]screen.Choice{duel, dailyChoice(h)}, modeChoices(h, h.OpenBoard())...)...)
	}
}

func dailyChoice(h *screen.Host) screen.Choice {
	s := play.DailySetup(time.Now())
	c := screen.Choice{Label: "Daily", Note: "new", Do: h.Starts(s)}
	c.About = fmt.Sprintf("Today, for everyone: %s on %s.", s.Mode, s.Entry.Level.Name)
	table := s.Table(h.Settings)
	if best, ok := h.History().Best(table); ok {
		c.Note = score.HeadlineInWords(best)
	} else if len(h.History().Of(table)) > 0 {
		c.Note = "tried"
	}
	return c
}

func offerLevels(h *screen.Host) func() error {
	browse := func(h *screen.Host) screen.Screen { return NewLevelBrowser(h, nil) }
	const aboutAll = "Yours too, and judge scripts and recordings."
	const aboutEditor = "Draw a level, and see at once whether it can be won."
	return func() error {
		return h.Offer("Levels",
			campaignChoice(h),
			screen.Choice{Label: "All levels", About: aboutAll, Do: h.Opens(browse)},
			screen.Choice{Label: "Editor", About: aboutEditor, Do: h.EditLatest},
		)
	}
}

func campaignChoice(h *screen.Host) screen.Choice {
	next, stars := campaignProgress(h.Scores())
	c := screen.Choice{Label: "Campaign", About: "You have cleared every level.", Do: h.Opens(newCampaignScreen)}
	if next >= 0 {
		all := play.Campaign()
		c.About = fmt.Sprintf("Level %d of %d: %s.", next+1, len(all), all[next].Level.Name)
	}
	if stars > 0 {
		c.Note = fmt.Sprintf("%d %s", stars, h.Look().Star)
	}
	return c
}

// pilotChoices returns the ways to watch a level. On an open board, a race has a size of its own.
func pilotChoices(h *screen.Host, entry levels.Entry) (choices []screen.Choice) {
	var everyone []pilots.Choice
	for _, kind := range pilots.All {
		everyone = append(everyone, pilots.Choice{Name: kind.Name})
	}
	for name := pilots.Cycle; len(choices) < len(pilots.All); name = pilots.After(name) {
		s := play.Setup{Entry: entry, Activity: play.Watch, Pilots: []pilots.Choice{{Name: name}}, Speed: h.Speed}
		choices = append(choices, screen.Choice{
			Label: "Watch " + string(name), About: "It " + pilots.KindOf(name).About + ".", Do: h.Starts(s),
		})
	}
	race := func(racers []pilots.Choice) func() error {
		s := play.Setup{Entry: entry, Activity: play.Watch, Pilots: racers[:min(len(racers), 4)]}
		if entry.Format == "" {
			s.Entry.Level.Rows, s.Entry.Level.Cols, _ = levels.ParseSize(play.RaceSize(len(s.Pilots)))
		}
		return h.Starts(s)
	}
	const aboutTwo = "The cycle against the planner, on the same seed."
	return append(choices,
		screen.Choice{Label: "Race two", About: aboutTwo, Do: race(pilots.Racers())},
		screen.Choice{Label: "Race all four", About: "Side by side, on the same seed.", Do: race(everyone)},
	)
}

func offerPilots(h *screen.Host) func() error {
	teach := func() error {
		h.Teach(5, 5)
		return nil
	}
	lesson := screen.Choice{Label: "How the cycle is built", About: "Step by step, and why none is longer.", Do: teach}
	return func() error { return h.Offer("Watch", append(pilotChoices(h, h.OpenBoard()), lesson)...) }
}

// offerRivals returns a choice's action that offers duels on a level.
func offerRivals(h *screen.Host, entry levels.Entry) func() error {
	against := func(label, about string, rival pilots.Name) screen.Choice {
		s := play.Setup{Entry: entry, Activity: play.Duel, Speed: h.Speed, Players: pilots.PersonAgainst(rival)}
		record := h.History().Against(string(rival))
		return screen.Choice{Label: "Against " + label, About: about, Note: record.String(), Do: h.Starts(s)}
	}
	return func() error {
		var choices []screen.Choice
		for _, kind := range pilots.Rivals {
			choices = append(choices, against(string(kind.Name), "It "+kind.About+".", kind.Name))
		}
		const aboutArenas = "One of those made for duels, or any level."
		seats := h.Bindings.ForTwo().SeatNames()
		choices = append(choices,
			against("a friend", "Two at one keyboard: "+seats[0]+" against "+seats[1]+".", pilots.Person),
			screen.Choice{Label: "Another arena", About: aboutArenas, Do: h.Opens(newArenaBrowser)},
		)
		return h.Offer(cmp.Or(term.Fit(entry.Level.Name, 28), "Duel"), choices...)
	}
}

func newArenaBrowser(h *screen.Host) screen.Screen {
	b := newLevelBrowser(h, func(entry levels.Entry) error { return offerRivals(h, entry)() })
	b.Enter()
	b.list.Select(slices.IndexFunc(b.items, func(item lookup.Item) bool { return item.Label == arenasHeading }))
	return b
}
