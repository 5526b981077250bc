package play

import (
	"fmt"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// A Standing is what a round counts for.
type Standing int

// A round can only go from Watched or Unaided to Helped.
const (
	Watched Standing = iota // no person has made a move, or it is a judge script's: it is neither scored nor saved
	Unaided                 // it is scored, and saved on leaving
	Helped                  // by the autopilot, a rewind or a recording: it is only saved
)

// A ScoreKeeper knows what a round is worth, and what it owes to the store.
type ScoreKeeper struct {
	round    *Round
	profile  *Profile // nil if nothing is kept
	standing Standing
	slot     store.Slot // the save that it came from
	ghost    *ghost

	unrecorded bool // moves have been made since its recording was kept
	unsaved    bool // its save, if it has one, is out of date

	best         store.Score // before this round
	newBest      bool
	logged       bool // the history has a line for it
	place, games int  // among those of its table
	streak       int  // of daily games
}

func newScoreKeeper(r *Round) *ScoreKeeper {
	k := &ScoreKeeper{round: r}
	if r.Plan.Activity == Play && !r.IsScript() {
		k.standing = Unaided
	}
	if saved := r.Plan.Saved; saved != nil {
		k.slot = saved.Slot
		k.logged = true
		if saved.Helped {
			k.standing = Helped
		}
	}
	return k
}

// Open says for whom the round is kept.
func (k *ScoreKeeper) Open(p *Profile) {
	k.profile = p
	if k.standing != Watched {
		k.best = k.findBest()
		k.ghost = k.findGhost()
		k.shareDaily()
	}
}

func (k *ScoreKeeper) findBest() store.Score {
	history, plan := k.profile.History(), k.round.Plan
	if plan.Saved != nil {
		return history.BestBesides(*plan.Saved)
	}
	best, _ := history.Best(plan.table)
	return best
}

// Standing returns what the round counts for.
func (k *ScoreKeeper) Standing() Standing { return k.standing }

// IsSaved reports whether the round can be continued from the menu.
func (k *ScoreKeeper) IsSaved() bool { return k.slot != store.Slot{} && !k.unsaved }

// Best returns the best score before this round, and whether this round has beaten it. A first game beats nothing.
func (k *ScoreKeeper) Best() (best store.Score, beaten bool) {
	return k.best, k.newBest && k.best.Length > 0
}

// Score returns the round's score as it stands.
func (k *ScoreKeeper) Score() store.Score {
	r := k.round
	score := store.Score{
		Table: r.Plan.table, Length: r.Board().Length(), Moves: r.Second(), Won: r.IsWon(),
		Eaten: r.Eaten(), Milliseconds: max(int(r.Time().Milliseconds()), 1), Stars: k.Stars(),
	}
	if tally := r.Tally(); tally != nil {
		score.Points = tally.Points
	}
	return score
}

func (k *ScoreKeeper) keeps() bool { return k.profile != nil && !k.round.Plan.IsTrial }

// noteOwnMove follows a move that a person has made.
func (k *ScoreKeeper) noteOwnMove() {
	if k.standing == Watched && !k.round.IsScript() {
		k.standing = Helped
	}
	k.noteMoves()
}

// noteMoves follows any move that is not a replay.
func (k *ScoreKeeper) noteMoves() {
	k.unrecorded, k.unsaved = true, true
	if !k.keeps() || !k.round.HasEnded() {
		return
	}
	k.KeepMoves()
	k.profile.report(k.profile.Store.DropSave(k.slot))
	k.slot = store.Slot{}
	k.unsaved = false
}

func (k *ScoreKeeper) notePilotFault(fault error) {
	if fault != nil && k.profile != nil {
		k.profile.PilotErr = fault
	}
}

// acceptHelp first keeps what has been done so far.
func (k *ScoreKeeper) acceptHelp() {
	k.KeepMoves()
	k.unsaved = true
	if k.standing == Unaided {
		k.standing = Helped
		k.newBest = false
	}
}

// KeepMoves keeps the recording, and the score if it was earned unaided. It
// comes before anything that could lose them: leaving, restarting or taking help.
func (k *ScoreKeeper) KeepMoves() {
	if !k.unrecorded || !k.keeps() {
		return
	}
	k.unrecorded = false
	recording, err := k.recording()
	k.profile.record(recording, k.round.HasEnded(), err)
	if err == nil {
		k.profile.report(k.profile.Store.KeepLast(recording))
	}
	if k.standing == Unaided {
		k.keepScore(recording)
	}
}

func (k *ScoreKeeper) keepScore(recording levels.Recording) {
	p, score := k.profile, k.Score()
	score.Date = time.Now().Truncate(time.Second)
	isBest, err := p.Store.AddGame(store.Result{Score: score, Seed: k.round.Seed(), Continues: k.logged}, &recording)
	p.report(err)
	// A saved game may have set the best before it was left, and added nothing since.
	wasBest := k.round.Plan.Saved != nil && score.Eaten > 0 && score.Beats(k.best)
	k.newBest = isBest || wasBest
	k.logged = true
	k.shareDaily()
	if !k.round.HasEnded() {
		return
	}
	history := p.History()
	k.place, k.games = history.Place(score)
	k.streak = history.Streak(score.Date)
}

// Leave keeps all that the round owes, and saves it if a person could go on with it.
func (k *ScoreKeeper) Leave() {
	if !k.keeps() {
		return
	}
	k.KeepMoves()
	k.recordReplay()
	if k.standing != Watched && k.unsaved {
		k.save()
	}
}

// recordReplay makes a recording of a file that was only replayed, unless a game has been recorded.
func (k *ScoreKeeper) recordReplay() {
	plan, p := k.round.Plan, k.profile
	if plan.Activity != Replay || plan.Entry.File == "" || p.Record == nil || p.hasRecorded {
		return
	}
	recording, err := k.recording()
	p.record(recording, isFinished(recording), err)
}

func (k *ScoreKeeper) save() {
	k.unsaved = false
	recording, err := k.recording()
	if err != nil {
		k.profile.report(fmt.Errorf("could not save: %w", err))
		return
	}
	// After a rewind the recording goes on beyond the moment to be saved.
	recording.Seconds = min(k.round.Destination(), recording.Seconds)
	if recording.Seconds == 0 {
		return
	}
	isHelped := k.standing == Helped
	saved := store.SavedGame{Slot: k.slot, Table: k.round.Plan.table, Helped: isHelped, Recording: recording}
	k.slot, err = k.profile.Store.Save(saved, k.round.Eaten())
	k.profile.report(err)
}

func (k *ScoreKeeper) recording() (levels.Recording, error) {
	recording, err := k.round.Recording()
	if k.standing != Watched {
		recording.Speed = k.round.Plan.table.Speed
	}
	return recording, err
}
