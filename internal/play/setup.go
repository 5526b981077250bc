// Package play is a round of Snake with no terminal: who steers, its mode, its
// clock, help, and what it owes to the scores and the saves. Screens turn keys
// into calls on a [Round], and draw it.
package play

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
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
	Entry       levels.Entry
	Steerer     Steerer // at the start
	Mode        store.Mode
	Pilot       pilots.Choice
	Players     [2]duel.Player // for a match
	Seed        *uint64        // nil draws one for each round
	Speed       int            // 0 for the usual one
	AsDrawn     bool
	StopsAtGoal bool // a pilot does not play on to fill the level
	IsTrial     bool // of a level that is being drawn, so that nothing is kept

	Day         string // the date of a daily game
	applesToWin int

	Saved *store.SavedGame // to go on with, in place of all the above
}

// Table returns the table of scores that a person's round would go into.
func (s Setup) Table(settings store.Settings) store.Table {
	if s.Saved != nil {
		return s.Saved.Table
	}
	if s.Steerer != Player {
		// Whoever takes the wheel does so at their own speed.
		return store.TableFor(store.Custom, s.Entry.Level, settings.Speed)
	}
	mode := s.mode()
	table := store.TableFor(mode.Name, s.Entry.Level, cmp.Or(s.Speed, mode.speed, s.Entry.Speed, settings.Speed))
	switch {
	case s.Day != "":
		table.Mode, table.Level = store.Daily, s.Day
	case mode.Name != store.Classic:
	case s.isCampaign():
		table.Mode = store.Campaign
	case s.Entry.Format != "":
		table.Mode = store.Custom
	}
	return table
}

// mode is the one that was asked for, or else a recording's own.
func (s Setup) mode() Mode {
	if recording := s.Entry.Recording; recording != nil && (s.Mode == "" || s.Steerer == Recording) {
		return ModeNamed(store.Mode(recording.Mode))
	}
	return ModeNamed(s.Mode)
}

// A Game is a setup whose slow part is done, so that rounds of it start at once.
type Game struct {
	Setup
	Level catalog.Level
	table store.Table
	par   int
}

// Prepare surveys the level, which may take seconds. Progress may be nil.
func (s Setup) Prepare(settings store.Settings, progress catalog.Progress) (g *Game, err error) {
	if duel.IsRecordedIn(s.Entry) {
		s.Entry.Recording = nil // only its level is of use to one snake
	}
	g = &Game{Setup: s, table: s.Table(settings)}
	mode, recording := s.mode(), s.Entry.Recording
	switch g.Mode = mode.Name; {
	case s.Saved != nil:
		err = g.restore(progress)
	case s.Steerer == Recording:
	case s.Steerer == Autopilot && mode.ByHandOnly:
		err = fmt.Errorf("a pilot cannot play %s mode", mode.Name)
	case recording != nil && mode.Name == ModeNamed(store.Mode(recording.Mode)).Name && s.Steerer == Player && !s.AsDrawn:
		// Someone else's game is the same challenge.
		g.Seed = cmp.Or(s.Seed, &recording.Seed)
		g.Level, err = catalog.PrepareAsPlayed(s.Entry, progress)
	default:
		shaped := s.Entry
		applesToWin := cmp.Or(s.applesToWin, mode.applesToWin)
		shaped.Level, err = mode.shape(shaped.Level, applesToWin)
		switch {
		case err != nil:
		case s.Steerer == Autopilot && !s.StopsAtGoal && !s.AsDrawn && applesToWin == 0:
			g.Level, err = catalog.Fill(shaped, progress)
		default:
			g.Level, err = catalog.Prepare(shaped, s.AsDrawn, progress)
		}
	}
	if err == nil && g.Day != "" {
		g.par = g.Par()
	}
	return g, g.inFile(err)
}

// restore makes the game that of its save.
func (g *Game) restore(progress catalog.Progress) (err error) {
	recording, table := g.Saved.Recording, g.Saved.Table
	g.Entry, g.Seed = levels.Entry{Level: recording.Level}, nil
	// The first release kept the mode only in the table.
	if g.Mode = ModeNamed(cmp.Or(store.Mode(recording.Mode), table.Mode)).Name; table.Mode == store.Daily {
		g.Day, g.Seed = table.Level, &recording.Seed
	}
	g.Level, err = catalog.PrepareAsPlayed(g.Entry, progress)
	return err
}

func (s Setup) inFile(err error) error {
	if err == nil || s.Entry.File == "" {
		return err
	}
	return fmt.Errorf("%s: %w", s.Entry.File, err)
}

func (g *Game) seed() uint64 {
	if g.Seed != nil {
		return *g.Seed
	}
	return session.NewSeed()
}

// RecordedMode returns the mode as a recording has it.
func (g *Game) RecordedMode() string {
	if g.Mode == store.Classic {
		return ""
	}
	return string(g.Mode)
}

// PrepareMatch is Prepare for a duel.
func (s Setup) PrepareMatch(settings store.Settings, progress catalog.Progress) (m *Match, err error) {
	arena, err := catalog.Arena(s.Entry, s.AsDrawn, progress)
	if err != nil {
		return nil, s.inFile(err)
	}
	return newMatch(arena, s.Players, s.Seed, cmp.Or(s.Speed, s.Entry.Speed, settings.Speed))
}
