package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A browser lists levels beside a preview of the selected one.
type browser struct {
	host   *screen.Host
	title  string
	items  []lookup.Item            // by row; a heading, and the last row, which opens a file, have only a label
	use    func(levels.Entry) error // for the chosen one, or nil to offer all that can be done
	list   screen.List
	scores store.Scores

	preview preview
	played  map[int]play.Setup // by row: the level as a game has it, which may be widened
}

func newBrowser(h *screen.Host, title string, items []lookup.Item, use func(levels.Entry) error) *browser {
	return &browser{host: h, title: title, items: items, use: use, played: map[int]play.Setup{}}
}

// NewCaseBrowser lets the player choose among the cases of a file.
func NewCaseBrowser(h *screen.Host, entries []levels.Entry, use func(levels.Entry) error) screen.Screen {
	items := make([]lookup.Item, len(entries))
	for i, entry := range entries {
		label := fmt.Sprintf("Case %d, line %d", i+1, entry.Line)
		items[i] = lookup.Item{ID: entry.File, Label: label, Entries: entries[i : i+1]}
	}
	return newBrowser(h, "Choose a case", items, use)
}

func (b *browser) Enter() {
	b.scores = b.host.Scores()
	b.preview = preview{}
	choices := make([]screen.Choice, len(b.items), len(b.items)+1)
	for i, item := range b.items {
		choices[i].Label = item.Label
		if item.ID != "" {
			choices[i].Do = b.choose
		}
		if item.Err != nil {
			choices[i].Note = "!"
		} else if stars := b.scores.Stars(item.Label); item.Builtin && stars > 0 && !item.Entries[0].Level.Puzzle {
			choices[i].Note = b.host.Look().Stars(stars, score.MaxStars)
		}
	}
	b.list.Fill(append(choices, screen.Choice{Label: "Open a file...", Do: b.askForPath}))
}

func (b *browser) selected() (lookup.Item, bool) {
	if i := b.list.Selected(); i < len(b.items) {
		b.items[i] = b.items[i].Loaded()
		return b.items[i], true
	}
	return lookup.Item{}, false
}

func (b *browser) Keys() screen.Keys { return b.list.Keys(b.host, "choose") }

func (b *browser) choose() error {
	item, _ := b.selected()
	switch {
	case item.Err != nil:
		return item.Err
	case len(item.Entries) > 1:
		b.host.Push(NewCaseBrowser(b.host, item.Entries, b.use))
	case b.use != nil:
		return b.use(item.Entries[0])
	default:
		return b.host.Offer(term.Fit(item.Label, 28), b.uses(item.Entries[0])...)
	}
	return nil
}

// uses returns what can be done with a level.
func (b *browser) uses(entry levels.Entry) (choices []screen.Choice) {
	h, byHand := b.host, play.Setup{Entry: entry}
	if entry.Script != nil || entry.Recording != nil {
		replay := play.Setup{Entry: entry, Activity: play.Replay}
		choices = append(choices, screen.Choice{Label: "Replay", Do: h.Starts(replay)})
	}
	choices = append(choices, screen.Choice{Label: "Play", Do: h.Starts(byHand)})
	if entry.Level.Puzzle {
		slices.Reverse(choices) // or one Enter too many would give the solution away
	}
	edit := screen.Choice{Label: "Edit", Do: func() error { return h.Edit(entry) }}
	if entry.Level.Puzzle {
		solution := play.Setup{Entry: entry, Activity: play.Watch}
		choices = append(choices, edit, screen.Choice{Label: "Watch the solution", Do: h.Starts(solution)})
	} else {
		choices = append(choices,
			screen.Choice{Label: "Play in a mode", Do: offerModes(h, entry)},
			screen.Choice{Label: "Duel", Do: offerRivals(h, entry)},
			edit,
			screen.Choice{Label: "Autopilot"},
		)
		choices = append(choices, pilotChoices(h, entry)...)
	}
	if best, ok := b.best(entry); ok {
		replay := func() error { return replayScore(h, best) }
		choices = append(choices, screen.Choice{Label: "Replay your best game", Do: replay})
	}
	return choices
}

// best returns the best score of the selected level, at the size at which choosing it would play it.
func (b *browser) best(entry levels.Entry) (store.Score, bool) {
	setup := play.Setup{Entry: entry}
	name := setup.Table(b.host.Settings).Level
	// It takes a survey to tell if a level widens itself, so that is done once, and only if it has been played.
	if !slices.ContainsFunc(b.scores, func(s store.Score) bool { return s.Level == name }) {
		return store.Score{}, false
	}
	row := b.list.Selected()
	if _, isKnown := b.played[row]; !isKnown {
		wide, err := setup.Widened(nil)
		if err != nil {
			return store.Score{}, false
		}
		b.played[row] = wide
	}
	return b.host.History().Best(b.played[row].Table(b.host.Settings))
}

func (b *browser) Draw(c screen.Canvas) {
	stage := c.Stage(140, 40)
	b.host.DrawHints(c, stage.Line(-1), b.Keys())
	left, right := splitForPreview(stage.Rows(0, 1))
	b.list.Draw(b.host, c, c.Panel(left, b.title).Inset(-1, 0))
	if right.W == 0 {
		return
	}

	item, ok := b.selected()
	switch {
	case !ok:
		text := "Any level or its code, judge script, cycle or recording. Levels that you put in this folder are listed here:"
		lines := slices.Concat(term.Wrap(text, right.W), []string{""}, term.Wrap(b.host.Store.LevelDir(), right.W))
		c.Lines(right.Rows(right.H/3, 0), lines, c.Dim)
	case item.Err != nil:
		c.Centred(right.Line(right.H/3-2), "This file cannot be read", c.Strong)
		c.Lines(right.Rows(right.H/3, 0), term.Wrap(item.Err.Error(), right.W), c.Normal)
	default:
		b.drawLevel(c, right, item)
	}
}

func (b *browser) drawLevel(c screen.Canvas, r term.Rect, item lookup.Item) {
	entry := item.Entries[0]
	c.Centred(r.Line(0), item.Label, c.Accent)
	b.preview.draw(c, r.Rows(1, 4), b.list.Selected(), entry.Level)
	c.Lines(r.Rows(r.H-4, 2), term.Wrap(entry.About, r.W), c.Normal)

	table := play.Setup{Entry: entry}.Table(b.host.Settings)
	facts := []string{string(entry.Format), table.Settings()}
	if entry.Level.Goal > 0 {
		facts = append(facts, "goal: length "+readable.Number(entry.Level.Goal))
	}
	if len(item.Entries) > 1 {
		facts = append(facts, readable.Count(len(item.Entries), "case"))
	}
	c.Centred(r.Line(-2), strings.Join(facts, ", "), c.Dim)
	if best, ok := b.best(entry); ok {
		c.Centred(r.Line(-1), "Best: "+score.Headline(best), c.Strong)
	}
}
