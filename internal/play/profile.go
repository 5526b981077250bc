package play

import (
	"errors"
	"fmt"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// A Profile is the person at the keyboard, for whom rounds keep things.
type Profile struct {
	Store    *store.Store
	Settings store.Settings
	// Report is told of each fault in loading or saving.
	Report func(error)

	PilotErr    error       // why a program last failed as a pilot
	Record      *RecordFile // for each round's recording
	RecordErr   error       // why the last could not be written there
	Shared      []string    // the result of the latest daily game, to print on leaving
	hasRecorded bool        // so that watching a replay does not write over a game
}

func (p *Profile) report(err error) {
	if err != nil {
		p.Report(err)
	}
}

// Scores returns the person's best games.
func (p *Profile) Scores() store.Scores { return p.History().Scores() }

// History returns the person's games.
func (p *Profile) History() *store.History {
	history, err := p.Store.History()
	p.report(err)
	return history
}

// OpenBoard returns the level that the person's settings describe.
func (p *Profile) OpenBoard() levels.Entry { return levels.Entry{Level: p.Settings.Level()} }

// OpenArena is OpenBoard with the usual apples of a duel.
func (p *Profile) OpenArena() levels.Entry {
	entry := p.OpenBoard()
	entry.Level.Rules.Apples = 0
	return entry
}

// record writes the file that was asked for, unless err says that there is no recording.
func (p *Profile) record(recording levels.Recording, hasEnded bool, err error) {
	if p.Record == nil {
		return
	}
	p.hasRecorded = true
	if err != nil {
		err = fmt.Errorf("could not record: %w", err)
	} else {
		err = p.Record.Write(recording, hasEnded)
	}
	if errors.Is(err, ErrUnfinished) {
		p.Report(fmt.Errorf(`%w; "snake replay last" shows the latest`, err))
		return
	}
	p.RecordErr = err
	p.report(err)
}

// keepLatest is record, and also keeps the game as the last one.
func (p *Profile) keepLatest(recording levels.Recording, hasEnded bool, err error) {
	p.record(recording, hasEnded, err)
	if err == nil {
		p.report(p.Store.KeepLast(recording))
	}
}

// keepDuel keeps the recording of a match's round, and for a person in the first seat a line of history.
func (p *Profile) keepDuel(m *Match) {
	recording, err := m.Round.Recording()
	recording.Speed = m.Playing.Clock.Speed
	p.keepLatest(recording, m.Round.IsOver(), err)
	if !m.Players[0].IsPerson() || !m.Round.IsOver() {
		return
	}
	score := store.Score{
		Table:  store.TableFor(timeline.DuelMode, m.Round.Level(), m.Playing.Clock.Speed),
		Length: m.Round.Board().Length(), Moves: m.Round.Second(), Won: m.Round.Result() == timeline.Won, Eaten: m.Round.Eaten(),
		Milliseconds: 1000 * m.Round.Second() / m.Playing.Clock.Speed, Date: time.Now().Truncate(time.Second),
	}
	isDrawn := m.Round.Result() == timeline.Drawn
	result := store.Result{Score: score, Seed: m.Round.Seed(), Rival: string(m.Players[1].Name), Drawn: isDrawn}
	_, err = p.Store.AddGame(result, nil)
	p.report(err)
}
