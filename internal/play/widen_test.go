package play_test

import (
	"testing"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

func TestWhatIsWidened(t *testing.T) {
	const (
		half      = "snake level 1\nmap:\n>.....\n..####"
		underHalf = "snake level 1\nmap:\n>.....\n..###."
	)
	for _, c := range []struct {
		text          string
		format        levels.Format
		widen         *bool
		rows, remarks int
	}{
		{underHalf, "grid", nil, 4, 2},
		{underHalf, "picture", nil, 4, 2},
		{underHalf, "grid", new(false), 2, 1},
		{underHalf, "level", nil, 2, 1},
		{underHalf, "level", new(true), 4, 1},
		{underHalf, "grid", new(true), 4, 1},
		{half, "grid", nil, 2, 1},
	} {
		for _, activity := range []play.Activity{play.Play, play.Watch} {
			setup := play.Setup{Entry: entryOf(t, c.text), Activity: activity, Widen: c.widen}
			setup.Entry.Format = c.format
			setup.Entry.Assumed = "# is wall"
			settings := store.DefaultSettings()
			plan, err := setup.Prepare(settings, nil)
			if err != nil {
				t.Fatal(err)
			}
			if plan.Level.Played.Rows != c.rows || len(plan.Remarks()) != c.remarks {
				t.Errorf("%+v: %d rows, and remarks %v", c, plan.Level.Played.Rows, plan.Remarks())
			}
			if isShared := plan.Table(settings) == setup.Table(settings); isShared != (c.rows == 2) {
				t.Errorf("%+v: the scores are shared with the narrow level: %v", c, isShared)
			}
			again, err := plan.Prepare(settings, nil)
			if err != nil || again.Level.Played.Rows != c.rows {
				t.Errorf("%+v: preparing it again widens it again: %v", c, err)
			}
		}
	}
}
