package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/shelf"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

const browserListWidth = 22

// A browser lists levels beside a preview of the selected one.
type browser struct {
	app    *app
	title  string
	items  []shelf.Item // the row after the last opens a file
	asked  *setup       // what to do with the chosen one, or nil to offer all that can be done
	list   list
	scores store.Scores

	preview   *boardView
	previewOf int
}

func newBrowser(a *app, title string, items []shelf.Item, asked *setup) *browser {
	return &browser{app: a, title: title, items: items, asked: asked, list: newList()}
}

func newCaseBrowser(a *app, entries []levels.Entry, asked *setup) *browser {
	items := make([]shelf.Item, len(entries))
	for i, entry := range entries {
		items[i] = shelf.Item{Label: fmt.Sprintf("Case %d, line %d", i+1, entry.Line), Entries: entries[i : i+1]}
	}
	return newBrowser(a, "Choose a case", items, asked)
}

func (b *browser) enter() {
	b.scores, b.preview = b.app.scores(), nil
	var rows []string
	for _, item := range b.items {
		mark := " "
		if item.Err != nil {
			mark = "!"
		} else if item.Builtin && b.scores.Cleared(item.Label) {
			mark = b.app.canvas.tick
		}
		rows = append(rows, pad(item.Label, browserListWidth-5)+" "+mark)
	}
	b.list.fill(append(rows, "Open a file..."))
}

func (b *browser) selected() (shelf.Item, bool) {
	if i := b.list.GetCurrentItem(); i < len(b.items) {
		b.items[i] = b.items[i].Loaded()
		return b.items[i], true
	}
	return shelf.Item{}, false
}

func (b *browser) press(a action) {
	switch {
	case chooses(a):
		b.app.refuse(b.choose())
	case a == actBack:
		b.app.pop()
	default:
		b.list.move(a)
	}
}

func (b *browser) choose() error {
	item, ok := b.selected()
	switch {
	case !ok:
		b.app.push(newPrompt(b.app, "Open a file or a folder", b.openPath))
	case item.Err != nil:
		return item.Err
	case len(item.Entries) > 1:
		b.app.push(newCaseBrowser(b.app, item.Entries, b.asked))
	case b.asked != nil:
		s := *b.asked
		s.entry = item.Entries[0]
		return b.app.launch(s)
	default:
		b.app.push(newChooser(b.app, fit(item.Label, 28), b.uses(item)))
	}
	return nil
}

func playSetup(item shelf.Item) setup {
	s := setup{screen: launch.Play, mode: store.Custom, entry: item.Entries[0]}
	if item.Builtin && s.entry.Format == levels.FormatLevel {
		s.mode = store.Campaign
	}
	return s
}

// uses returns what can be done with a level.
func (b *browser) uses(item shelf.Item) []choice {
	entry := item.Entries[0]
	use := func(label string, s setup) choice {
		s.entry = entry
		return choice{label: label, do: func() error { return b.app.launch(s) }}
	}
	choices := []choice{
		use("Play", playSetup(item)), use("Autopilot: planner", setup{screen: launch.Watch, pilot: pilots.Planner}),
		use("Autopilot: cycle", setup{screen: launch.Watch, pilot: pilots.Cycle}), use("Race", setup{screen: launch.Race}),
	}
	if entry.Script != nil || entry.Recording != nil {
		choices = slices.Insert(choices, 0, use("Replay", setup{screen: launch.Replay}))
	}
	if best, ok := b.scores.Best(b.app.scoreTable(playSetup(item))); ok {
		choices = append(choices, choice{label: "Replay your best game", do: func() error { return b.app.replayScore(best) }})
	}
	return choices
}

func (b *browser) draw(c *canvas) {
	stage := c.stage(104, 30)
	b.app.drawHints(c, stage.line(-1), hint{actChoose, "choose"}, hint{actBack, "back"})
	left, right := stage.rows(0, 1).split(browserListWidth + 1)
	b.list.draw(c, drawPanel(c, left, b.title).inset(-1, 0))
	right = right.inset(1, 0)

	switch item, ok := b.selected(); {
	case !ok:
		text := "Any level, judge script, cycle or recording. Levels that you put in this folder are listed here:"
		drawLines(c, right.rows(right.h/3, 0), append(append(wrap(text, right.w), ""), wrap(b.app.store.LevelDir(), right.w)...), c.dim)
	case item.Err != nil:
		c.centred(right.line(right.h/3-2), "This file cannot be read", c.strong)
		drawLines(c, right.rows(right.h/3, 0), wrap(item.Err.Error(), right.w), c.normal)
	default:
		b.drawLevel(c, right, item)
	}
}

func (b *browser) drawLevel(c *canvas, r rect, item shelf.Item) {
	entry := item.Entries[0]
	if i := b.list.GetCurrentItem(); b.preview == nil || b.previewOf != i {
		level := entry.Level
		level.Judged = true // so that it shows only the apples that are always there
		g, err := game.New(level, 0)
		if err != nil {
			return
		}
		b.preview, b.previewOf = &boardView{board: &g.Board}, i
	}
	c.centred(r.line(0), item.Label, c.accent)
	b.preview.draw(c, r.rows(1, 4))
	drawLines(c, r.rows(r.h-4, 2), wrap(entry.About, r.w), c.normal)

	table := b.app.scoreTable(playSetup(item))
	facts := []string{string(entry.Format), table.Settings()}
	if entry.Level.Goal > 0 {
		facts = append(facts, "goal "+plain.Number(entry.Level.Goal))
	}
	if len(item.Entries) > 1 {
		facts = append(facts, plain.Count(len(item.Entries), "case"))
	}
	c.centred(r.line(-2), strings.Join(facts, ", "), c.dim)
	if best, ok := b.scores.Best(table); ok {
		c.centred(r.line(-1), fmt.Sprintf("Best: length %s in %s", plain.Number(best.Length), plain.Count(best.Moves, "move")), c.strong)
	}
}
