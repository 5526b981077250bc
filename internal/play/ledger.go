package play

import (
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// A Standing is what a round counts for.
type Standing int

// A round can only go from Watching or Unaided to Helped.
const (
	Watching Standing = iota // no person has made a move, so it is neither scored nor saved
	Unaided                  // it is scored, and saved on leaving
	Helped                   // by the autopilot, a rewind or a recording: it is only saved
)

// A ledger is what a round owes to the store. Only this file changes it once a round has started.
type ledger struct {
	profile  *Profile // nil if nothing is kept
	table    store.Table
	standing Standing
	slot     store.Slot // the save that it came from

	unrecorded bool // moves have been made since its recording was kept
	unsaved    bool // its save, if it has one, is out of date

	best    store.Score // before this round
	newBest bool
}

// Standing returns what the round counts for.
func (l *ledger) Standing() Standing { return l.standing }

// Best returns the best score before this round, and whether this round has beaten it.
func (l *ledger) Best() (best store.Score, beaten bool) { return l.best, l.newBest }

// noteMoves follows any move that is not a replay.
func (r *Round) noteMoves() {
	r.unrecorded, r.unsaved = true, true
	if r.standing == Watching && r.steerer == Player {
		r.standing = Helped
	}
	if r.profile != nil && r.Board().Outcome() != game.Playing {
		r.keepMoves()
		r.profile.report(r.profile.Store.DropSave(r.slot))
		r.slot, r.unsaved = store.Slot{}, false
	}
}

// acceptHelp first scores what the player has done alone.
func (r *Round) acceptHelp() {
	if r.standing == Unaided {
		r.keepMoves()
		r.standing, r.newBest = Helped, false
	}
	r.unsaved = true
}

// keepMoves keeps the recording, and the score if it was earned unaided. It
// comes before anything that could lose them: leaving, restarting or taking help.
func (r *Round) keepMoves() {
	if !r.unrecorded || r.profile == nil {
		return
	}
	r.unrecorded = false
	p, b := r.profile, r.Board()
	recording, err := r.recording()
	if p.record(recording, err); err == nil {
		p.report(p.Store.KeepLast(recording))
	}
	if r.standing == Unaided && b.Length() > 1 {
		score := store.Score{Table: r.table, Length: b.Length(), Moves: b.Second(), Won: r.won(), Date: time.Now().Truncate(time.Second)}
		r.newBest, err = p.Store.AddScore(score, recording)
		p.report(err)
	}
}

// Leave keeps all that the round owes, and saves it if a person could go on with it.
func (r *Round) Leave() {
	if r.profile == nil {
		return
	}
	if r.steerer == Recording && r.Game.Entry.File != "" && !r.profile.hasRecorded {
		r.profile.record(r.recording())
	}
	if r.keepMoves(); r.standing == Watching || !r.unsaved {
		return
	}
	recording, err := r.recording()
	// After a rewind the recording goes on beyond the moment to be saved.
	if recording.Seconds = r.Board().Second(); r.Seeking() {
		recording.Seconds = r.seekTarget
	}
	if err != nil {
		r.profile.report(fmt.Errorf("could not save: %w", err))
	} else if recording.Seconds > 0 {
		r.slot, err = r.profile.Store.Save(store.SavedGame{Slot: r.slot, Table: r.table, Helped: r.standing == Helped, Recording: recording})
		r.profile.report(err)
	}
	r.unsaved = false
}

func (r *Round) recording() (levels.Recording, error) {
	recording, err := r.session.Recording()
	if r.standing != Watching {
		recording.Speed = r.table.Speed
	}
	return recording, err
}

// record writes the file that was asked for, unless err says that there is no recording.
func (p *Profile) record(recording levels.Recording, err error) {
	if p.RecordPath == "" {
		return
	}
	if err == nil {
		err = store.WriteRecording(p.RecordPath, recording)
	}
	if p.RecordErr, p.hasRecorded = nil, true; err != nil {
		p.RecordErr = fmt.Errorf("could not record: %w", err)
		p.Report(p.RecordErr)
	}
}
