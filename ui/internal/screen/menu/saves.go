package menu

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// continueChoice returns the menu's row for saved games: it goes on with the only one, or lists them all.
func continueChoice(h *screen.Host) (screen.Choice, bool) {
	slots := h.Store.Slots()
	for i, slot := range slots {
		c, ok := savedChoice(h, slot)
		if !ok {
			continue
		}
		if count := len(slots) - i; count > 1 {
			list := func() error { return offerSaves(h) }
			about := "One of the games that you left before their end."
			return screen.Choice{Label: "Continue", Note: readable.Count(count, "game"), About: about, Do: list}, true
		}
		about := fmt.Sprintf("Your saved game: %s, %s.", c.Label, c.Note)
		return screen.Choice{Label: "Continue", About: about, Do: c.Do, Remove: c.Remove}, true
	}
	return screen.Choice{}, false
}

func offerSaves(h *screen.Host) error {
	var choices []screen.Choice
	for _, slot := range h.Store.Slots() {
		c, ok := savedChoice(h, slot)
		if !ok {
			continue
		}
		c.About = slot.When.Format("Left on 2006-01-02 at 15:04. ") + h.Bindings.Label(key.Delete) + " deletes it."
		c.Remove = func() error {
			h.Pop()
			return askToDelete(h, slot, c.Label, func() error { return offerSaves(h) })
		}
		choices = append(choices, c)
	}
	if len(choices) == 0 {
		return nil
	}
	return h.Offer("Saved games", choices...)
}

func savedChoice(h *screen.Host, slot store.Slot) (screen.Choice, bool) {
	saved, err := h.Store.SavedGame(slot)
	h.Complain(err)
	if saved == nil {
		return screen.Choice{}, false
	}
	name := cmp.Or(saved.Table.Level, play.ModeNamed(saved.Table.Mode).Title)
	switch saved.Table.Mode {
	case store.Daily:
		name = "Daily " + name
	case store.DailyPuzzle:
		name = "Puzzle of " + name
	case store.Puzzle:
		name = cmp.Or(saved.Table.Level, "Puzzle")
	}
	note := "after " + readable.Count(saved.Recording.Seconds, "move")
	if match := saved.Match; match != nil {
		name = "Duel with " + opponentIn(match)
		note = fmt.Sprintf("at %d to %d", match.Score.Wins, match.Score.Losses)
	}
	name = term.Fit(name, 24)
	return screen.Choice{
		Label:  name,
		Note:   note,
		Do:     h.Starts(play.Setup{Saved: saved}),
		Remove: func() error { return askToDelete(h, slot, name, screen.Nothing) },
	}, true
}

func askToDelete(h *screen.Host, slot store.Slot, name string, then func() error) error {
	drop := func() error {
		err := h.Store.DropSave(slot)
		h.Refresh()
		return cmp.Or(err, then())
	}
	return h.Offer("Delete the saved "+name+"?",
		screen.Choice{Label: "Keep it", Do: then},
		screen.Choice{Label: "Delete it for good", Do: drop},
	)
}

func opponentIn(match *store.SavedMatch) string {
	for _, seat := range match.Seats {
		if len(seat.Program) > 0 {
			return filepath.Base(seat.Program[len(seat.Program)-1])
		}
	}
	return cmp.Or(match.Seats[0].Rival, match.Seats[1].Rival, "a friend")
}
