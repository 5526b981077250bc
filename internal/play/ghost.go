package play

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// maxGhostMoves keeps working out a ghost's result from delaying the start.
const maxGhostMoves = 2_000_000

// A ghost is an earlier game that runs beside a round, move for move.
type ghost struct {
	playhead *timeline.Playhead
	result   store.Score
	splits   []time.Duration
}

func (k *ScoreKeeper) newGhost(recording levels.Recording) *ghost {
	plan := k.round.Plan
	playhead, err := timeline.Open(recording, plan.scoring(plan.table.Speed))
	if err != nil || recording.Seconds > maxGhostMoves {
		return nil
	}
	playhead.SeekNow(timeline.End)
	b, tally := playhead.Board(), score.TallyOf(playhead.Position)
	eaten := b.Length() - k.round.firstLength()
	result := store.Score{
		Table: plan.table, Length: b.Length(), Moves: b.Second(), Won: b.Outcome() == game.Won,
		Milliseconds: max(int(tally.Time.Milliseconds()), 1), Points: tally.Points, Eaten: eaten,
	}
	return &ghost{playhead: playhead, result: result, splits: tally.Splits}
}

// findGhost returns the recording that is being played against, or the best game of a mode that is timed.
func (k *ScoreKeeper) findGhost() *ghost {
	recording := k.round.Plan.Entry.Recording
	if recording != nil && recording.Seed == k.round.Seed() {
		return k.newGhost(*recording)
	}
	if k.best.Recording == "" || !k.round.Plan.IsTimed() {
		return nil
	}
	entries, err := levels.Load(k.profile.Store.RecordingPath(k.best.Recording))
	if err != nil || entries[0].Recording == nil {
		return nil // the round can do without
	}
	return k.newGhost(*entries[0].Recording)
}

// Ghost returns the ghost's board at this second, or nil.
func (k *ScoreKeeper) Ghost() *game.Board {
	if k.ghost == nil {
		return nil
	}
	k.ghost.playhead.SeekNow(k.round.Second())
	return k.ghost.playhead.Board()
}

// LastSplit returns how many apples the newest split is for, and how far behind the ghost's it was.
func (k *ScoreKeeper) LastSplit() (apples int, behind time.Duration, ok bool) {
	tally := k.round.Tally()
	if k.ghost == nil || tally == nil || len(tally.Splits) == 0 || len(tally.Splits) > len(k.ghost.splits) {
		return 0, 0, false
	}
	last := len(tally.Splits) - 1
	return (last + 1) * score.SplitApples, tally.Splits[last] - k.ghost.splits[last], true
}
