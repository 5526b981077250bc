package ui

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
)

// A scoreScreen lists the best game of each table, by mode.
type scoreScreen struct {
	app  *app
	list list
}

func newScoreScreen(a *app) screen { return &scoreScreen{app: a} }

func tableName(t store.Table) string {
	if t.Level == "" {
		return t.Settings()
	}
	return t.Level + ", " + t.Settings()
}

func (s *scoreScreen) enter() {
	rows := []choice{{label: "Totals, and your latest games", do: s.app.opener(newStatsScreen)}}
	scores := s.app.Scores()
	for i, score := range scores {
		if i == 0 || score.Mode != scores[i-1].Mode {
			rows = append(rows, choice{label: string(score.Mode)})
		}
		open := s.app.opener(func(a *app) screen { return newTopTen(a, score.Table) })
		rows = append(rows, choice{label: tableName(score.Table), note: play.HeadlineInWords(score), do: open})
	}
	s.list.fill(rows)
}

func (s *scoreScreen) press(a action) { s.list.press(s.app, a) }

func (s *scoreScreen) draw(c canvas) {
	stage := c.Stage(0, 0)
	s.app.drawHints(c, stage.Line(-1), hint{actChoose, "open"}, hint{actBack, "back"})
	inside := c.Panel(stage.Rows(0, 1).Centre(64, stage.H), "Scores")
	if s.list.draw(s.app, c, inside); len(s.list.choices) == 1 {
		c.Centred(inside.Centre(inside.W, 1), "No scores yet. Go and eat an apple.", c.Dim)
	}
}

// A topTen is the best games of one table, over a chart of them all.
type topTen struct {
	app     *app
	table   store.Table
	list    list
	results []int // oldest first
}

func newTopTen(a *app, table store.Table) screen {
	t, games := &topTen{app: a, table: table}, a.History().Of(table)
	for _, result := range games {
		t.results = append(t.results, cmp.Or(result.Worth(), result.Eaten))
	}
	var rows []choice
	for i, result := range store.Ranked(games)[:min(len(games), 10)] {
		label := fmt.Sprintf("%2d %12s, %s", i+1, play.HeadlineInWords(result.Score), plain.Count(result.Moves, "move"))
		rows = append(rows, choice{label: label, note: result.Date.Format(time.DateOnly), do: func() error { return a.replayScore(result.Score) }})
	}
	t.list.fill(rows)
	return t
}

func (t *topTen) press(a action) { t.list.press(t.app, a) }

func (t *topTen) draw(c canvas) {
	stage := c.Stage(0, 0)
	t.app.drawHints(c, stage.Line(-1), hint{actChoose, "replay"}, hint{actBack, "back"})
	inside := c.Panel(stage.Rows(0, 1).Centre(64, stage.H), string(t.table.Mode)+": "+tableName(t.table))
	t.list.draw(t.app, c, inside.Rows(0, max(inside.H-10, 0)))
	drawChart(c, inside.Rows(11, 0), "Each game, oldest first", t.results)
}

func (a *app) replayScore(score store.Score) error {
	if score.Recording == "" {
		return errors.New("only the best game of a table is kept as a recording")
	}
	item := catalog.Load(a.Store.RecordingPath(score.Recording))
	if item.Err != nil {
		return item.Err
	}
	return a.start(play.Setup{Entry: item.Entries[0], Steerer: play.Recording})
}
