package ui

import (
	"fmt"
	"strings"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/term"
)

// A browser lists levels beside a preview of the selected one.
type browser struct {
	app    *app
	title  string
	items  []catalog.Item           // by row; a heading, and the last row, which opens a file, have only a label
	use    func(levels.Entry) error // for the chosen one, or nil to offer all that can be done
	list   list
	scores store.Scores

	preview preview
}

func newBrowser(a *app, title string, items []catalog.Item, use func(levels.Entry) error) *browser {
	return &browser{app: a, title: title, items: items, use: use}
}

func newCaseBrowser(a *app, entries []levels.Entry, use func(levels.Entry) error) *browser {
	items := make([]catalog.Item, len(entries))
	for i, entry := range entries {
		items[i] = catalog.Item{ID: entry.File, Label: fmt.Sprintf("Case %d, line %d", i+1, entry.Line), Entries: entries[i : i+1]}
	}
	return newBrowser(a, "Choose a case", items, use)
}

func (b *browser) enter() {
	b.scores, b.preview = b.app.Scores(), preview{}
	choices := make([]choice, len(b.items), len(b.items)+1)
	for i, item := range b.items {
		if choices[i].label = item.Label; item.ID != "" {
			choices[i].do = b.choose
		}
		if item.Err != nil {
			choices[i].note = "!"
		} else if stars := b.scores.Stars(item.Label); item.Builtin && stars > 0 {
			choices[i].note = starText(b.app.canvas, stars)
		}
	}
	b.list.fill(append(choices, choice{label: "Open a file...", do: b.askForPath}))
}

func (b *browser) selected() (catalog.Item, bool) {
	if i := b.list.Selected(); i < len(b.items) {
		b.items[i] = b.items[i].Loaded()
		return b.items[i], true
	}
	return catalog.Item{}, false
}

func (b *browser) press(a action) { b.list.press(b.app, a) }

func (b *browser) choose() error {
	switch item, _ := b.selected(); {
	case item.Err != nil:
		return item.Err
	case len(item.Entries) > 1:
		b.app.push(newCaseBrowser(b.app, item.Entries, b.use))
	case b.use != nil:
		return b.use(item.Entries[0])
	default:
		b.app.push(newChooser(b.app, term.Fit(item.Label, 28), b.uses(item.Entries[0])))
	}
	return nil
}

// uses returns what can be done with a level.
func (b *browser) uses(entry levels.Entry) (choices []choice) {
	a, byHand := b.app, play.Setup{Entry: entry}
	if entry.Script != nil || entry.Recording != nil {
		choices = append(choices, choice{label: "Replay", do: a.starter(play.Setup{Entry: entry, Steerer: play.Recording})})
	}
	choices = append(append(choices, choice{label: "Play", do: a.starter(byHand)}), choice{label: "Play in a mode", do: a.opener(func(a *app) screen { return newModeChooser(a, entry) })})
	choices = append(choices, choice{label: "Duel", do: a.opener(func(a *app) screen { return newDuelChooser(a, entry) })})
	choices = append(choices, choice{label: "Edit", do: func() error { return a.edit(entry) }})
	choices = append(choices, a.pilotChoices(entry, entry)...)
	if best, ok := b.scores.Best(byHand.Table(a.Settings)); ok {
		choices = append(choices, choice{label: "Replay your best game", do: func() error { return a.replayScore(best) }})
	}
	return choices
}

func (b *browser) draw(c canvas) {
	stage := c.Stage(140, 40)
	b.app.drawHints(c, stage.Line(-1), hint{actChoose, "choose"}, hint{actBack, "back"})
	left, right := splitForPreview(stage.Rows(0, 1))
	b.list.draw(b.app, c, c.Panel(left, b.title).Inset(-1, 0))
	if right.W == 0 {
		return
	}

	switch item, ok := b.selected(); {
	case !ok:
		text := "Any level, judge script, cycle or recording. Levels that you put in this folder are listed here:"
		c.Lines(right.Rows(right.H/3, 0), append(append(term.Wrap(text, right.W), ""), term.Wrap(b.app.Store.LevelDir(), right.W)...), c.Dim)
	case item.Err != nil:
		c.Centred(right.Line(right.H/3-2), "This file cannot be read", c.Strong)
		c.Lines(right.Rows(right.H/3, 0), term.Wrap(item.Err.Error(), right.W), c.Normal)
	default:
		b.drawLevel(c, right, item)
	}
}

func (b *browser) drawLevel(c canvas, r term.Rect, item catalog.Item) {
	entry := item.Entries[0]
	c.Centred(r.Line(0), item.Label, c.Accent)
	b.preview.draw(c, r.Rows(1, 4), b.list.Selected(), entry.Level)
	c.Lines(r.Rows(r.H-4, 2), term.Wrap(entry.About, r.W), c.Normal)

	table := play.Setup{Entry: entry}.Table(b.app.Settings)
	facts := []string{string(entry.Format), table.Settings()}
	if entry.Level.Goal > 0 {
		facts = append(facts, "goal: length "+plain.Number(entry.Level.Goal))
	}
	if len(item.Entries) > 1 {
		facts = append(facts, plain.Count(len(item.Entries), "case"))
	}
	c.Centred(r.Line(-2), strings.Join(facts, ", "), c.Dim)
	if best, ok := b.scores.Best(table); ok {
		c.Centred(r.Line(-1), "Best: "+play.Headline(best), c.Strong)
	}
}
