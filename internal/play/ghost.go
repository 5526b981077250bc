package play

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// maxGhostMoves keeps working out a ghost's result from delaying the start.
const maxGhostMoves = 2_000_000

// A ghost is an earlier game that runs beside a round, move for move.
type ghost struct {
	result store.Score // without its table
	splits []time.Duration

	session *session.Session
}

func newGhost(recording levels.Recording, mode Mode, speed int) *ghost {
	s, err := session.Open(recording)
	if err != nil || recording.Seconds > maxGhostMoves {
		return nil
	}
	b := s.Board()
	tally := newTally(b, mode, speed, recording.Seed)
	s.ReplayWhile(maxGhostMoves+1, func() bool { tally.watch(b); return true })
	tally.watch(b)
	result := store.Score{Length: b.Length(), Moves: b.Second(), Won: b.Outcome() == game.Won, Points: tally.Points}
	return &ghost{result: result, splits: tally.Splits, session: s}
}

// findGhost returns the recording that is being played against, or the best game of a mode that is raced.
func (r *Round) findGhost() *ghost {
	if recording := r.Game.Entry.Recording; recording != nil && recording.Seed == r.Seed() {
		return newGhost(*recording, r.mode, r.table.Speed)
	}
	if r.best.Recording == "" || !r.IsRace() {
		return nil
	}
	entries, err := levels.Load(r.profile.Store.RecordingPath(r.best.Recording))
	if err != nil || entries[0].Recording == nil {
		return nil // the round can do without
	}
	return newGhost(*entries[0].Recording, r.mode, r.table.Speed)
}

// Ghost returns the ghost's board at this second, or nil.
func (r *Round) Ghost() *game.Board {
	if r.ghost == nil {
		return nil
	}
	r.ghost.session.Seek(r.Board().Second())
	return r.ghost.session.Board()
}

// LastSplit returns how many apples the newest split is for, and how far behind the ghost's it was.
func (r *Round) LastSplit() (apples int, behind time.Duration, ok bool) {
	if r.ghost == nil || r.tally == nil || len(r.tally.Splits) == 0 || len(r.tally.Splits) > len(r.ghost.splits) {
		return 0, 0, false
	}
	i := len(r.tally.Splits) - 1
	return (i + 1) * SplitApples, r.tally.Splits[i] - r.ghost.splits[i], true
}
