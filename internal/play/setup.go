// Package play is a game of Snake with no terminal.
//
// A [Setup] says what is wanted, and is prepared into a [Plan], from which a [Round] starts
// at once. A round is a playhead on a tape, with a [Keeper]. One of four
// controllers moves it, and screens turn keys into calls on that:
//
//	Playing    keys and rivals write at the playhead
//	Solving    each key writes one move of a puzzle, and the playhead goes back and forth
//	Watching   a pilot writes ahead of the playhead, which goes anywhere that is written
//	Replaying  nobody writes, and the playhead goes anywhere
//
// A [Match] plays one round of a duel after another.
package play

import (
	"cmp"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// An Activity is what is to be done with a level.
type Activity int

// The activities.
const (
	Play Activity = iota
	Watch
	Replay
	Duel
	Screensaver
)

// A Setup is all that it takes to start a round.
type Setup struct {
	Entry       levels.Entry
	Activity    Activity
	Mode        store.Mode
	Pilots      []pilots.Choice  // to watch: none for the usual one, and several for a race
	Players     [2]pilots.Choice // for a duel
	Seed        *uint64          // nil draws one for each round
	From        *int             // to watch: how many moves of a recording are kept, before the pilot goes on
	Speed       int              // 0 for the usual one
	Duration    time.Duration    // of a game that is watched, in place of a speed; 0 for the usual one
	AsDrawn     bool
	StopsAtGoal bool // a pilot does not play on to fill the level
	IsTrial     bool // of a level that is being drawn, so that nothing is kept

	Widen     *bool         // nil widens only a picture or a bare grid that needs it
	WidenNote *levels.Error // says so, once that has been done

	// Arguments are the words of the command line that chose the level and its rules, or nil.
	Arguments []string

	Day         string // the date of a daily game
	applesToWin int

	Saved *store.SavedGame // to go on with, in place of all the above
}

// Table returns the table of scores that a person's round would go into.
func (s Setup) Table(settings store.Settings) store.Table {
	if s.Saved != nil {
		return s.Saved.Table
	}
	if s.IsPuzzle() {
		return puzzleTable(s.Entry, s.Day)
	}
	s = s.fromMidBoard()
	if s.Activity != Play && s.Activity != Duel {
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
	recording := s.Entry.Recording
	if recording != nil && (s.Mode == "" || s.Activity == Replay) {
		return ModeNamed(store.Mode(recording.Mode))
	}
	return ModeNamed(s.Mode)
}

func (s Setup) hasPilot() bool { return s.Activity == Watch || s.Activity == Screensaver }

// isChallenge holds for someone else's game, played by hand as it was.
func (s Setup) isChallenge() bool {
	recording := s.Entry.Recording
	if recording == nil || s.Activity != Play || s.AsDrawn {
		return false
	}
	return s.mode().Name == ModeNamed(store.Mode(recording.Mode)).Name
}

// withDuelRecording decides what the recording of a duel is good for.
func (s Setup) withDuelRecording() Setup {
	if !timeline.IsDuel(s.Entry) || s.Activity == Replay {
		return s
	}
	if s.Activity == Play && s.Mode == "" {
		// Someone else's round is the same challenge.
		s.Activity = Duel
		s.Seed = cmp.Or(s.Seed, &s.Entry.Recording.Seed)
		s.Players = pilots.PersonAgainst(pilots.UsualRival)
	}
	s.Entry.Recording = nil // only its level is of use
	return s
}
