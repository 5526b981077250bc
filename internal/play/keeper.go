package play

import (
	"fmt"
	"time"

	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// A Keeper keeps what a round owes to the store: its recording, its score and its save.
type Keeper struct {
	save
	round   *Round
	judge   *score.Judge // which it tells of help, and of the player's other games
	profile *Profile     // nil if nothing is kept

	unrecorded bool // moves have been made since its recording was kept
	logged     bool // the history has a line for it
}

func newKeeper(r *Round) *Keeper {
	k := &Keeper{round: r, judge: r.Judge}
	if saved := r.Plan.Saved; saved != nil {
		k.slot = saved.Slot
		k.logged = true
	}
	return k
}

// Open says for whom the round is kept.
func (k *Keeper) Open(p *Profile) {
	k.profile = p
	if k.judge.Standing != score.Watched {
		k.judge.Rank.Best = k.findBest()
		k.judge.Ghost = k.findGhost()
		k.shareDaily()
	}
}

func (k *Keeper) findBest() store.Score {
	history, plan := k.profile.History(), k.round.Plan
	if plan.Saved != nil && !plan.IsPuzzle() { // a puzzle has no score until it is solved
		return history.BestBesides(*plan.Saved)
	}
	best, _ := history.Best(plan.table)
	return best
}

// findGhost returns the recording that is being played against, or the best game of a mode that is timed.
func (k *Keeper) findGhost() *score.Ghost {
	plan, best := k.round.Plan, k.judge.Rank.Best
	rules, given := plan.rules(plan.table.Speed), plan.Entry.Recording
	if given != nil && (given.Seed == k.round.Seed() || plan.IsPuzzle()) {
		return score.NewGhost(*given, rules, plan.table, true)
	}
	if best.Recording == "" || !plan.IsTimed() {
		return nil
	}
	entries, err := levels.Load(k.profile.Store.RecordingPath(best.Recording))
	if err != nil || entries[0].Recording == nil {
		return nil // the round can do without
	}
	return score.NewGhost(*entries[0].Recording, rules, plan.table, given != nil)
}

// shareDaily has the day's result printed on leaving, if this is a daily game.
func (k *Keeper) shareDaily() {
	if plan := k.round.Plan; plan.Day != "" {
		k.profile.Shared = plan.DailyResult(k.profile.History(), time.Now())
	}
}

// adoptSave makes the round's own the saved game of its table, so that a puzzle has only one. It returns its moves, or nil.
func (k *Keeper) adoptSave() *levels.Recording {
	if !k.keeps() || k.round.Plan.Saved != nil {
		return nil
	}
	for _, slot := range k.profile.Store.Slots() {
		saved, err := k.profile.Store.SavedGame(slot)
		k.profile.report(err)
		if saved == nil || saved.Table != k.round.Plan.table {
			continue
		}
		k.slot = slot
		if saved.Helped {
			k.judge.Standing = score.Helped
		}
		return &saved.Recording
	}
	return nil
}

func (k *Keeper) keeps() bool { return k.profile != nil && !k.round.Plan.IsTrial }

// noteOwnMove follows a move that a person has made.
func (k *Keeper) noteOwnMove() {
	if k.judge.Standing == score.Watched && !k.round.IsScript() {
		k.judge.Standing = score.Helped
	}
	k.noteMoves()
}

// noteMoves follows any move that is not a replay.
func (k *Keeper) noteMoves() {
	k.unrecorded, k.isStale = true, true
	if !k.keeps() || !k.round.HasEnded() {
		return
	}
	k.KeepMoves()
	k.drop(k.profile)
}

func (k *Keeper) notePilotFault(fault error) {
	if fault != nil && k.profile != nil {
		k.profile.PilotErr = fault
	}
}

// acceptHelp first keeps what has been done so far.
func (k *Keeper) acceptHelp() {
	k.KeepMoves()
	k.isStale = true
	if k.judge.Standing == score.Unaided {
		k.judge.Standing = score.Helped
		k.judge.Rank.IsNewBest = false
	}
}

// KeepMoves keeps the recording, and the score if it counts. It
// comes before anything that could lose them: leaving, restarting or taking help.
func (k *Keeper) KeepMoves() {
	if !k.unrecorded || !k.keeps() {
		return
	}
	k.unrecorded = false
	recording, err := k.recording()
	k.profile.keepLatest(recording, k.round.HasEnded(), err)
	if k.judge.Counts() {
		k.keepScore(recording)
	}
}

func (k *Keeper) keepScore(recording levels.Recording) {
	p, rank, earned := k.profile, &k.judge.Rank, k.judge.Score()
	earned.Date = time.Now().Truncate(time.Second)
	continues := k.logged && !k.round.Plan.IsPuzzle()
	isBest, err := p.Store.AddGame(store.Result{Score: earned, Seed: k.round.Seed(), Continues: continues}, &recording)
	p.report(err)
	// A saved game may have set the best before it was left, and added nothing since.
	wasBest := k.round.Plan.Saved != nil && earned.Eaten > 0 && earned.Beats(rank.Best)
	rank.IsNewBest = isBest || wasBest
	k.logged = true
	k.shareDaily()
	if !k.round.HasEnded() {
		return
	}
	history := p.History()
	rank.Place, rank.Games = history.Place(earned)
	rank.Streak = history.Streak(earned.Date)
}

// Leave keeps all that the round owes, and saves it if a person could go on with it.
func (k *Keeper) Leave() {
	if !k.keeps() {
		return
	}
	k.KeepMoves()
	k.recordReplay()
	if k.judge.Standing != score.Watched && k.isStale {
		k.keepSave()
	}
}

// recordReplay makes a recording of a file that was only replayed, unless a game has been recorded.
func (k *Keeper) recordReplay() {
	plan, p := k.round.Plan, k.profile
	if plan.Activity != Replay || plan.Entry.File == "" || p.Record == nil || p.hasRecorded {
		return
	}
	recording, err := k.recording()
	p.record(recording, isFinished(recording), err)
}

func (k *Keeper) keepSave() {
	recording, err := k.recording()
	if err != nil {
		k.profile.report(fmt.Errorf("could not save: %w", err))
		return
	}
	// After a rewind the recording goes on beyond the moment to be saved.
	recording.Seconds = min(k.round.Destination(), recording.Seconds)
	isHelped, isPuzzle, worth := k.judge.Standing == score.Helped, k.round.Plan.IsPuzzle(), k.round.Eaten()
	switch {
	case isPuzzle && recording.Seconds == 0 && !isHelped:
		k.drop(k.profile)
		return
	case isPuzzle:
		worth++ // thought may have gone into it before any apple
	case recording.Seconds == 0:
		k.isStale = false // an earlier save is worth more
		return
	}
	k.write(k.profile, store.SavedGame{Table: k.round.Plan.table, Helped: isHelped, Recording: recording}, worth)
}

func (k *Keeper) recording() (levels.Recording, error) {
	recording, err := k.round.Recording()
	if k.judge.Standing != score.Watched {
		recording.Speed = k.round.Plan.table.Speed
	}
	return recording, err
}
