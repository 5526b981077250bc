package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// A Plan is a setup whose slow part is done, so that rounds of it start at once.
type Plan struct {
	Setup
	Level  survey.Level // zero for the replay of a recording
	Par    int          // of a daily game, or of a puzzle if it is proved
	Answer int          // of a judge script

	table store.Table
}

// Prepare surveys the level, which may take seconds. Progress may be nil.
func (s Setup) Prepare(settings store.Settings, progress survey.Progress) (*Plan, error) {
	s, err := s.withDuelRecording().withPuzzlesDay(time.Now()).fromMidBoard().Widened(progress)
	if err != nil {
		return nil, err
	}
	p := &Plan{Setup: s, table: s.Table(settings)}
	p.Mode = s.mode().Name
	switch {
	case s.Saved != nil && s.Saved.Match != nil:
		err = p.restoreMatch()
	case s.Saved != nil:
		err = p.restore(progress)
	case s.Activity == Replay && s.Entry.Script != nil, s.isScriptByHand():
		err = p.readScript()
	case s.Activity == Replay:
	case s.Activity == Duel:
		p.Level.Played, err = survey.Arena(s.Entry, s.AsDrawn, progress)
	case s.From != nil:
		err = p.prepareHandover(progress)
	case s.isChallenge():
		p.Seed = cmp.Or(s.Seed, &s.Entry.Recording.Seed)
		p.Level, err = survey.PrepareAsPlayed(s.Entry, progress)
	default:
		p.Level, err = s.survey(progress)
	}
	switch {
	case err != nil:
	case p.IsPuzzle():
		err = p.preparePuzzle(progress)
	case p.Day != "":
		p.Par = p.findPar()
	}
	return p, lookup.InFile(p.Entry, err)
}

// survey makes the level ready under the mode's rules.
func (s Setup) survey(progress survey.Progress) (survey.Level, error) {
	mode, entry := s.mode(), s.Entry
	if s.hasPilot() && mode.ByHandOnly {
		return survey.Level{}, fmt.Errorf("a pilot cannot play %s mode", mode.Name)
	}
	if s.IsPuzzle() && mode.Name != store.Classic {
		return survey.Level{}, fmt.Errorf("a puzzle has only its own apples and no clock, so it has no %s mode", mode.Name)
	}
	applesToWin := cmp.Or(s.applesToWin, mode.applesToWin)
	shaped, err := mode.shape(entry.Level, applesToWin)
	if err != nil {
		return survey.Level{}, err
	}
	entry.Level = shaped
	if s.hasPilot() && !s.StopsAtGoal && !s.AsDrawn && applesToWin == 0 {
		return survey.Fill(entry, progress)
	}
	return survey.Prepare(entry, s.AsDrawn, progress)
}

func (p *Plan) readScript() error {
	run, err := timeline.RecordingIn(p.Entry)
	p.Level = survey.Level{Entry: p.Entry, Played: run.Level}
	p.Answer = run.Seconds
	return err
}

// restore makes the plan that of its save.
func (p *Plan) restore(progress survey.Progress) (err error) {
	recording, table := p.Saved.Recording, p.Saved.Table
	p.Entry = levels.Entry{Level: recording.Level}
	p.Seed = nil
	// The first release kept the mode only in the table.
	p.Mode = ModeNamed(cmp.Or(store.Mode(recording.Mode), table.Mode)).Name
	if table.Mode.IsDaily() {
		p.Day = table.Level
		p.Seed = &recording.Seed
	}
	p.Level, err = survey.PrepareAsPlayed(p.Entry, progress)
	return err
}

// NextSeed returns the seed that was asked for, or else draws one.
func (p *Plan) NextSeed() uint64 {
	if p.Seed != nil {
		return *p.Seed
	}
	return timeline.NewSeed()
}

// opening returns what is on the tape when a round starts: for a new game, no moves.
func (p *Plan) opening(seed uint64) (levels.Recording, error) {
	recording := levels.Recording{Level: p.Level.Played, Seed: seed}
	switch {
	case p.Activity == Replay:
		return timeline.RecordingIn(p.Entry)
	case p.Saved != nil:
		recording = p.Saved.Recording
	case p.From != nil:
		recording.Turns, recording.Seconds = p.Entry.Recording.Turns, p.Entry.Recording.Seconds
	case p.Activity == Duel:
		recording.Mode = timeline.DuelMode
	}
	if p.Mode != store.Classic {
		recording.Mode = string(p.Mode)
	}
	return recording, nil
}

// IsTimed reports whether the time is what counts.
func (p *Plan) IsTimed() bool { return ModeNamed(p.Mode).IsTimed || p.Day != "" && !p.IsPuzzle() }

// IsPilotsRecording reports whether an entry is a pilot's game, which unlike a person's has no speed.
func IsPilotsRecording(entry levels.Entry) bool { return entry.Recording != nil && entry.Speed == 0 }

// InCampaign reports whether the level is played as one of the campaign's.
func (p *Plan) InCampaign() bool { return p.table.Mode == store.Campaign }

// rules returns how a game at a starting speed is tallied.
func (p *Plan) rules(speed int) score.Rules {
	mode := ModeNamed(p.Mode)
	return score.Rules{
		HasPoints: mode.HasPoints(),
		SpeedAt:   func(eaten int) int { return mode.speedAt(speed, eaten) },
	}
}
