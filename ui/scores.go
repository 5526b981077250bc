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
	"github.com/snake/snake/ui/internal/term"
)

// A scoreScreen lists the best games.
type scoreScreen struct {
	app  *app
	list list
}

func newScoreScreen(a *app) screen { return &scoreScreen{app: a} }

func scoreRow(game, settings, length, moves, date string) string {
	return fmt.Sprintf("%s %s %7s %7s  %s", term.Pad(game, 18), term.Pad(settings, 28), length, moves, date)
}

func (s *scoreScreen) enter() {
	var rows []choice
	for _, score := range s.app.Scores() {
		length := plain.Number(score.Length)
		if score.Won {
			length = "won " + length
		}
		name := cmp.Or(score.Level, string(score.Mode))
		row := scoreRow(name, score.Settings(), length, plain.Number(score.Moves), score.Date.Format(time.DateOnly))
		rows = append(rows, choice{label: row, do: func() error { return s.app.replayScore(score) }})
	}
	s.list.fill(rows)
}

func (s *scoreScreen) press(a action) { s.list.press(s.app, a) }

func (a *app) replayScore(score store.Score) error {
	if score.Recording == "" {
		return errors.New("no recording of this game was kept")
	}
	item := catalog.Load(a.Store.RecordingPath(score.Recording))
	if item.Err != nil {
		return item.Err
	}
	return a.start(play.Setup{Entry: item.Entries[0], Steerer: play.Recording})
}

func (s *scoreScreen) draw(c canvas) {
	stage := c.Stage(0, 0)
	s.app.drawHints(c, stage.Line(-1), hint{actChoose, "replay"}, hint{actBack, "back"})
	inside := c.Panel(stage.Rows(0, 1), "Scores").Inset(-1, 0)
	if len(s.list.choices) == 0 {
		c.Centred(inside.Centre(inside.W, 1), "No scores yet. Go and eat an apple.", c.Dim)
		return
	}
	c.Text(inside.Line(0), " "+scoreRow("game", "settings", "length", "moves", "date"), c.Dim)
	s.list.draw(s.app, c, inside.Rows(1, 0))
}
