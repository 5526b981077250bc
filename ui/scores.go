package ui

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/shelf"
	"github.com/snake/snake/internal/store"
)

// A scoreScreen lists the best games.
type scoreScreen struct {
	app    *app
	scores store.Scores
	list   list
}

func newScoreScreen(a *app) screen { return &scoreScreen{app: a, list: newList()} }

func scoreRow(game, settings, length, moves, date string) string {
	return fmt.Sprintf("%s %s %7s %7s  %s", pad(game, 18), pad(settings, 28), length, moves, date)
}

func (s *scoreScreen) enter() {
	s.scores = s.app.scores()
	var rows []string
	for _, score := range s.scores {
		length := plain.Number(score.Length)
		if score.Won {
			length = "won " + length
		}
		name := cmp.Or(score.Level, string(score.Mode))
		rows = append(rows, scoreRow(name, score.Settings(), length, plain.Number(score.Moves), score.Date.Format(time.DateOnly)))
	}
	s.list.fill(rows)
}

func (s *scoreScreen) press(a action) {
	switch {
	case chooses(a) && len(s.scores) > 0:
		s.app.refuse(s.app.replayScore(s.scores[s.list.GetCurrentItem()]))
	case a == actBack:
		s.app.pop()
	default:
		s.list.move(a)
	}
}

func (a *app) replayScore(score store.Score) error {
	if score.Recording == "" {
		return errors.New("no recording of this game was kept")
	}
	item := shelf.Load(a.store.RecordingPath(score.Recording))
	if item.Err != nil {
		return item.Err
	}
	return a.launch(setup{screen: launch.Replay, entry: item.Entries[0]})
}

func (s *scoreScreen) draw(c *canvas) {
	stage := c.stage(0, 0)
	s.app.drawHints(c, stage.line(-1), hint{actChoose, "replay"}, hint{actBack, "back"})
	inside := drawPanel(c, stage.rows(0, 1), "Scores").inset(-1, 0)
	if len(s.scores) == 0 {
		c.centred(inside.centre(inside.w, 1), "No scores yet. Go and eat an apple.", c.dim)
		return
	}
	c.text(inside.line(0), " "+scoreRow("game", "settings", "length", "moves", "date"), c.dim)
	s.list.draw(c, inside.rows(1, 0))
}
