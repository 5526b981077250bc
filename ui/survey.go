package ui

import (
	"sync/atomic"
	"time"

	"github.com/snake/snake/internal/survey"
	"github.com/snake/snake/levels"
)

// A surveyScreen shows the search for a level's longest cycle, which runs beside the loop.
type surveyScreen struct {
	app       *app
	percent   atomic.Int32
	cancelled atomic.Bool
	result    chan func() error
	lookAt    time.Time
}

// survey prepares a level and then uses it, behind a screen if that takes long enough to notice.
func (a *app) survey(entry levels.Entry, use func(*survey.Level) error) error {
	s := &surveyScreen{app: a, result: make(chan func() error, 1), lookAt: time.Now()}
	go func() {
		level, err := survey.Prepare(entry, a.request.AsDrawn, func(share float64) bool {
			s.percent.Store(int32(100 * share))
			return !s.cancelled.Load()
		})
		s.result <- func() error {
			if err != nil {
				return err
			}
			return use(&level)
		}
	}()
	select {
	case finish := <-s.result:
		return finish()
	case <-time.After(10 * frameTime):
		a.push(s)
		return nil
	}
}

func (s *surveyScreen) wake() time.Time { return s.lookAt }

func (s *surveyScreen) tick(now time.Time) {
	select {
	case finish := <-s.result:
		s.app.pop()
		s.app.refuse(finish())
	default:
		s.lookAt = now.Add(3 * frameTime)
	}
}

func (s *surveyScreen) leave() { s.cancelled.Store(true) }

func (s *surveyScreen) press(a action) {
	if a == actBack {
		s.app.pop()
	}
}

func (s *surveyScreen) draw(c *canvas) {
	s.app.drawHints(c, c.stage(0, 0).line(-1), hint{actBack, "back"})
	drawBar(c, drawPanel(c, c.window.centre(44, 3), "Finding the longest cycle").line(0), int(s.percent.Load()), 100)
}
