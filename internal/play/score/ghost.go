package score

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// MaxMovesAtOnce keeps working out a recording's result from delaying the start.
const MaxMovesAtOnce = 2_000_000

// A Ghost is an earlier game that runs beside a round, move for move.
type Ghost struct {
	playhead     *timeline.Playhead
	result       store.Score
	splits       []time.Duration
	isChallenger bool // it is someone's recording, and not the player's own best
}

// NewGhost returns nil for a recording that is too long or does not open, as a round can do without.
func NewGhost(recording levels.Recording, rules Rules, table store.Table, isChallenger bool) *Ghost {
	playhead, err := timeline.Open(recording, rules.NewTally)
	if err != nil || recording.Seconds > MaxMovesAtOnce {
		return nil
	}
	playhead.SeekNow(timeline.End)
	return &Ghost{playhead, scoreOf(playhead, table), TallyOf(playhead.Position).Splits, isChallenger}
}

// GhostBoard returns the ghost's board at this second, or nil. In a puzzle it would give the solution away.
func (j *Judge) GhostBoard() *game.Board {
	if j.Ghost == nil || j.isPuzzle() {
		return nil
	}
	j.Ghost.playhead.SeekNow(j.Round.Second())
	return j.Ghost.playhead.Board()
}

// LastSplit returns how many apples the newest split is for, and how far behind the ghost's it was.
func (j *Judge) LastSplit() (apples int, behind time.Duration, ok bool) {
	tally := TallyOf(j.Round.Position)
	if j.Ghost == nil || tally == nil || len(tally.Splits) == 0 || len(tally.Splits) > len(j.Ghost.splits) {
		return 0, 0, false
	}
	last := len(tally.Splits) - 1
	return (last + 1) * splitApples, tally.Splits[last] - j.Ghost.splits[last], true
}

func (j *Judge) hasChallenger() bool { return j.Ghost != nil && j.Ghost.isChallenger }

// MovesToBeat returns those of the recording that is being played against, if that is a win.
func (j *Judge) MovesToBeat() (moves int, ok bool) {
	if !j.hasChallenger() {
		return 0, false
	}
	return j.Ghost.result.Moves, j.Ghost.result.Won
}

// Challenge says what there is to beat in a round against a recording, and is empty in any other.
func (j *Judge) Challenge() string {
	if !j.hasChallenger() {
		return ""
	}
	return "Beat the ghost: " + HeadlineInWords(j.Ghost.result)
}
