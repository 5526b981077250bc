package menu

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/screen"
)

// A scoreScreen lists the best game of each table, by mode.
type scoreScreen struct {
	host *screen.Host
	list screen.List
}

func newScoreScreen(h *screen.Host) screen.Screen { return &scoreScreen{host: h} }

func tableName(t store.Table) string {
	if t.Level == "" {
		return t.Settings()
	}
	return t.Level + ", " + t.Settings()
}

func (s *scoreScreen) Enter() {
	rows := []screen.Choice{{Label: "Totals, and your latest games", Do: s.host.Opens(newStatsScreen)}}
	scores := s.host.Scores()
	for i, best := range scores {
		if i == 0 || best.Mode != scores[i-1].Mode {
			rows = append(rows, screen.Choice{Label: string(best.Mode)})
		}
		open := s.host.Opens(func(h *screen.Host) screen.Screen { return newTopTen(h, best.Table) })
		rows = append(rows, screen.Choice{Label: tableName(best.Table), Note: score.HeadlineInWords(best), Do: open})
	}
	s.list.Fill(rows)
}

func (s *scoreScreen) Keys() screen.Keys { return s.list.Keys(s.host, "open") }

func (s *scoreScreen) Draw(c screen.Canvas) {
	stage := c.Stage(0, 0)
	s.host.DrawHints(c, stage.Line(-1), s.Keys())
	inside := c.Panel(stage.Rows(0, 1).Centre(64, stage.H), "Scores")
	s.list.Draw(s.host, c, inside)
	if len(s.list.Choices) == 1 {
		c.Centred(inside.Centre(inside.W, 1), "No scores yet. Go and eat an apple.", c.Dim)
	}
}

// A topTen is the best games of one table, over a chart of them all.
type topTen struct {
	host    *screen.Host
	table   store.Table
	list    screen.List
	results []int // oldest first
}

func newTopTen(h *screen.Host, table store.Table) screen.Screen {
	t, games := &topTen{host: h, table: table}, h.History().Of(table)
	for _, result := range games {
		figure := cmp.Or(result.Worth(), result.Eaten)
		if table.Mode.IsPuzzle() {
			figure = result.Moves
		}
		t.results = append(t.results, figure)
	}
	var rows []screen.Choice
	for i, result := range store.Ranked(games)[:min(len(games), 10)] {
		label := fmt.Sprintf("%2d %12s, %s", i+1, score.HeadlineInWords(result.Score), readable.Count(result.Moves, "move"))
		if table.Mode.IsPuzzle() {
			label = fmt.Sprintf("%2d %s", i+1, score.HeadlineInWords(result.Score))
		}
		replay := func() error { return replayScore(h, result.Score) }
		rows = append(rows, screen.Choice{Label: label, Note: result.Date.Format(time.DateOnly), Do: replay})
	}
	t.list.Fill(rows)
	return t
}

func (t *topTen) Keys() screen.Keys { return t.list.Keys(t.host, "replay") }

func (t *topTen) Draw(c screen.Canvas) {
	stage := c.Stage(0, 0)
	t.host.DrawHints(c, stage.Line(-1), t.Keys())
	inside := c.Panel(stage.Rows(0, 1).Centre(64, stage.H), string(t.table.Mode)+": "+tableName(t.table))
	t.list.Draw(t.host, c, inside.Rows(0, max(inside.H-10, 0)))
	drawChart(c, inside.Rows(11, 0), "Each game, oldest first", t.results)
}

func replayScore(h *screen.Host, s store.Score) error {
	if s.Recording == "" {
		return errors.New("only the best game of a table is kept as a recording")
	}
	item := lookup.Load(h.Store.RecordingPath(s.Recording))
	if item.Err != nil {
		return item.Err
	}
	return h.Start(play.Setup{Entry: item.Entries[0], Activity: play.Replay})
}
