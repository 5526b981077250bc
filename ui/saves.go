package ui

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/term"
)

// savedChoices returns the menu's rows for the newest saved game, and for all of them if there are more.
func savedChoices(a *app) []choice {
	slots := a.Store.Slots()
	for i, slot := range slots {
		newest, ok := savedChoice(a, slot)
		if !ok {
			continue
		}
		choices := []choice{{label: "Continue", about: fmt.Sprintf("Your saved game: %s, %s.", newest.label, newest.note), do: newest.do, remove: newest.remove}}
		if i+1 < len(slots) {
			choices = append(choices, choice{label: "Saved games", about: "The other games that you left before their end.", do: a.opener(newSaveChooser)})
		}
		return choices
	}
	return nil
}

func newSaveChooser(a *app) screen {
	var choices []choice
	for _, slot := range a.Store.Slots() {
		if c, ok := savedChoice(a, slot); ok {
			c.about = slot.When.Format("Left on 2006-01-02 at 15:04. ") + a.bindings.label(actDelete) + " deletes it."
			c.remove = func() {
				a.pop()
				a.askToDelete(slot, c.label, func() {
					if len(a.Store.Slots()) > 0 {
						a.push(newSaveChooser(a))
					}
				})
			}
			choices = append(choices, c)
		}
	}
	return newChooser(a, "Saved games", choices)
}

func savedChoice(a *app, slot store.Slot) (choice, bool) {
	saved, err := a.Store.SavedGame(slot)
	if a.report(err); saved == nil {
		return choice{}, false
	}
	name := cmp.Or(saved.Table.Level, play.ModeNamed(saved.Table.Mode).Title)
	if saved.Table.Mode == store.Daily {
		name = "Daily " + name
	}
	return choice{
		label: term.Fit(name, 24),
		note:  "after " + plain.Count(saved.Recording.Seconds, "move"), do: a.starter(play.Setup{Saved: saved}),
		remove: func() { a.askToDelete(slot, term.Fit(name, 24), func() {}) },
	}, true
}

func (a *app) askToDelete(slot store.Slot, name string, then func()) {
	keep := func() error {
		then()
		return nil
	}
	drop := func() error {
		err := a.Store.DropSave(slot)
		a.top().(visited).enter()
		then()
		return err
	}
	a.push(newChooser(a, "Delete the saved "+name+"?", []choice{{label: "Keep it", do: keep}, {label: "Delete it for good", do: drop}}))
}
