// Package play is a round of Snake with no terminal: who steers, its mode, its
// clock, help, and what it owes to the scores and the saves. Screens turn keys
// into calls on a [Round], and draw it.
package play

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/survey"
	"github.com/snake/snake/levels"
)

// A Steerer is who has the wheel.
type Steerer int

// Who can.
const (
	Player Steerer = iota
	Autopilot
	Recording
)

// The speeds, in moves a second, for what does not bring its own.
const (
	WatchSpeed  = 60
	scriptSpeed = 4
)

// A Setup is all that it takes to start a round.
type Setup struct {
	Entry   levels.Entry
	Steerer Steerer // at the start
	Mode    store.Mode
	Pilot   pilots.Name
	Seed    *uint64 // nil draws one for each round
	Speed   int     // 0 for the usual one
	AsDrawn bool

	Saved *store.SavedGame // to go on with, in place of all the above
}

// A Profile is the person at the keyboard, for whom rounds keep things.
type Profile struct {
	Store    *store.Store
	Settings store.Settings
	// Report is told of each fault in loading or saving.
	Report func(error)

	RecordPath  string // a file for each round's recording, if not empty
	RecordErr   error  // why the last could not be written there
	hasRecorded bool   // so that watching a replay does not write over a game
}

func (p *Profile) report(err error) {
	if err != nil {
		p.Report(err)
	}
}

// Scores returns the person's best games.
func (p *Profile) Scores() store.Scores {
	scores, err := p.Store.Scores()
	p.report(err)
	return scores
}

// OpenBoard returns the level that the person's settings describe.
func (p *Profile) OpenBoard() levels.Entry { return levels.Entry{Level: p.Settings.Level()} }

// Table returns the table of scores that a person's round would go into.
func (s Setup) Table(settings store.Settings) store.Table {
	if s.Saved != nil {
		return s.Saved.Table
	}
	if s.Steerer != Player {
		// Whoever takes the wheel does so at their own speed.
		return store.TableFor(store.Custom, s.Entry.Level, settings.Speed)
	}
	mode := ModeNamed(s.Mode)
	label := mode.Name
	switch {
	case label != store.Classic:
	case s.isCampaign():
		label = store.Campaign
	case s.Entry.Format != "":
		label = store.Custom
	}
	return store.TableFor(label, s.Entry.Level, cmp.Or(s.Speed, mode.speed, s.Entry.Speed, settings.Speed))
}

// A Game is a setup whose slow part is done, so that rounds of it start at once.
type Game struct {
	Setup
	Level survey.Level
	table store.Table
}

// Prepare surveys the level, which may take seconds. Progress may be nil.
func (s Setup) Prepare(settings store.Settings, progress survey.Progress) (g *Game, err error) {
	g = &Game{Setup: s, table: s.Table(settings)}
	switch {
	case s.Saved != nil:
		g.Entry, g.Mode, g.Seed = levels.Entry{Level: s.Saved.Recording.Level}, s.Saved.Table.Mode, nil
		g.Level, err = survey.Again(g.Entry, progress)
	case s.Steerer != Recording:
		g.Level, err = survey.Prepare(s.Entry, s.AsDrawn, progress)
	}
	return g, g.inFile(err)
}

func (g *Game) inFile(err error) error {
	if err == nil || g.Entry.File == "" {
		return err
	}
	return fmt.Errorf("%s: %w", g.Entry.File, err)
}

func (g *Game) seed() uint64 {
	if g.Seed != nil {
		return *g.Seed
	}
	return session.NewSeed()
}
