package ui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/survey"
	"github.com/snake/snake/levels"
)

// The speeds, in moves a second, for what does not bring its own.
const (
	watchSpeed  = 60
	scriptSpeed = 4
	arcadeSpeed = 6
)

// A setup is all that it takes to start a game, and to start it again.
type setup struct {
	screen launch.Screen
	entry  levels.Entry
	mode   store.Mode
	pilot  pilots.Name
	speed  int           // 0 for the usual one
	level  *survey.Level // the entry once it has been surveyed
}

func (a *app) launch(s setup) error {
	if s.level == nil && s.screen != launch.Replay {
		return a.survey(s.entry, func(level *survey.Level) error { s.level = level; return a.launch(s) })
	}
	var next screen
	var err error
	switch s.screen {
	case launch.Race:
		next, err = newRace(a, s)
	case launch.Screensaver:
		next, err = newScreensaver(a, s)
	default:
		next, err = newGameScreen(a, s)
	}
	if err != nil && s.entry.File != "" {
		return fmt.Errorf("%s: %w", s.entry.File, err)
	} else if err != nil {
		return err
	}
	a.push(next)
	if s.level != nil && s.level.LostApples() != "" {
		a.notice = s.level.LostApples()
	}
	return nil
}

// openBoard returns the level that the settings describe.
func (a *app) openBoard() levels.Entry { return levels.Entry{Level: a.settings.Level()} }

// playSpeed is the speed at which a person starts.
func (a *app) playSpeed(s setup) int {
	if s.mode == store.Arcade {
		return cmp.Or(s.speed, arcadeSpeed)
	}
	return cmp.Or(s.speed, s.entry.Speed, a.settings.Speed)
}

func (a *app) scoreTable(s setup) store.Table {
	return store.TableFor(s.mode, s.entry.Level, a.playSpeed(s))
}

// arcadeSpeedAt adds a move a second for every three apples, up to what a hand can still steer.
func arcadeSpeedAt(start, length int) int { return max(min(start+(length-1)/3, 30), start) }

func campaign() []levels.Entry {
	return slices.DeleteFunc(levels.Builtin(), func(e levels.Entry) bool { return e.Format != levels.FormatLevel })
}

// campaignAfter returns the campaign level that follows one, if there is another.
func campaignAfter(name string) (levels.Entry, bool) {
	all := campaign()
	i := slices.IndexFunc(all, func(e levels.Entry) bool { return e.Level.Name == name })
	if i < 0 || i+1 == len(all) {
		return levels.Entry{}, false
	}
	return all[i+1], true
}
