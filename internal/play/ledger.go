package play

import (
	"fmt"
	"time"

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

	best          store.Score // before this round
	newBest       bool
	logged        bool // the history has a line for it
	place, rivals int  // among the games of its table
	streak        int  // of daily games
}

// Standing returns what the round counts for.
func (l *ledger) Standing() Standing { return l.standing }

// Best returns the best score before this round, and whether this round has beaten it.
func (l *ledger) Best() (best store.Score, beaten bool) { return l.best, l.newBest }

func (r *Round) isKept() bool { return r.profile != nil && !r.Game.IsTrial }

// noteMoves follows any move that is not a replay.
func (r *Round) noteMoves() {
	r.unrecorded, r.unsaved = true, true
	if r.standing == Watching && r.steerer == Player {
		r.standing = Helped
	}
	if r.isKept() && r.hasEnded() {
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
	if !r.unrecorded || !r.isKept() {
		return
	}
	r.unrecorded = false
	p := r.profile
	recording, err := r.recording()
	p.record(recording, r.hasEnded(), err)
	if err == nil {
		p.report(p.Store.KeepLast(recording))
	}
	if r.standing == Unaided {
		r.keepScore(recording)
	}
}

// Score returns the round's score as it stands.
func (r *Round) Score() store.Score {
	b := r.Board()
	score := store.Score{Table: r.table, Length: b.Length(), Moves: b.Second(), Won: r.won()}
	score.Eaten, score.Milliseconds, score.Stars = r.Eaten(), max(int(r.Time().Milliseconds()), 1), r.Stars()
	if r.tally != nil {
		score.Points = r.tally.Points
	}
	return score
}

func (r *Round) keepScore(recording levels.Recording) {
	p, score := r.profile, r.Score()
	score.Date = time.Now().Truncate(time.Second)
	isBest, err := p.Store.AddGame(store.Result{Score: score, Seed: r.Seed(), Continues: r.logged}, &recording)
	p.report(err)
	r.newBest, r.logged = isBest, true
	if !r.hasEnded() {
		return
	}
	history := p.History()
	r.place, r.rivals = history.Place(score)
	r.streak = history.Streak(score.Date)
	if shared := r.Shared(); shared != nil && (r.newBest || p.Shared == nil) {
		p.Shared = shared
	}
}

// Leave keeps all that the round owes, and saves it if a person could go on with it.
func (r *Round) Leave() {
	r.dismiss()
	if !r.isKept() {
		return
	}
	if r.steerer == Recording && r.Game.Entry.File != "" && !r.profile.hasRecorded {
		recording, err := r.recording()
		r.profile.record(recording, isFinished(recording), err)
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
		r.slot, err = r.profile.Store.Save(store.SavedGame{Slot: r.slot, Table: r.table, Helped: r.standing == Helped, Recording: recording}, r.Eaten())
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
