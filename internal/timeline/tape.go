package timeline

import (
	"errors"
	"slices"
	"sort"

	"github.com/snake/snake/levels"
)

const (
	// maxTurns bounds a tape's memory, and keeps its file within the limit for reading.
	maxTurns = 4_000_000

	snapshotMemory = 32 << 20
	bytesInCell    = 12 // the grid, the body and the free list have four each
)

// ErrTooLong means that a game has outgrown its recording.
var ErrTooLong = errors.New("the game is too long to record; the limit is 4 million turns")

// A tape is a game's moves, with snapshots to seek from.
type tape struct {
	header levels.Recording // without its turns
	runs   [2]runs          // by seat
	end    int              // the second after the last move

	snapshots []snapshot // at rising seconds; the first is where the tape begins
	nearby    snapshot   // just behind where a step back last led, for the steps that follow; it may be zero
	spacing   int        // the seconds from one to the next
}

// A snapshot is a copy of a position, with its place on the tape.
type snapshot struct {
	position *Position
	cursors  [2]cursor
}

func newTape(recording levels.Recording, seats int) *tape {
	level := recording.Level
	t := &tape{header: recording, end: recording.Seconds}
	t.header.Turns, t.header.RivalTurns = nil, nil
	t.runs[0] = runsOf(level.Heading, recording.Turns, t.end)
	if seats == 2 {
		t.runs[1] = runsOf(level.RivalHeading, recording.RivalTurns, t.end)
	}
	// Any closer, and copying the board would cost more than replaying the moves.
	t.spacing = max(2*level.Rows*level.Cols, 1024)
	return t
}

func (t *tape) start() int { return t.snapshots[0].position.Second() }

// recording returns the game up to a second.
func (t *tape) recording(seconds int) (levels.Recording, error) {
	if t.start() > 0 {
		return levels.Recording{}, ErrTooLong
	}
	r := t.header
	r.Seconds = seconds
	r.Turns = t.runs[0].turns(r.Level.Heading, seconds)
	r.RivalTurns = t.runs[1].turns(r.Level.RivalHeading, seconds)
	return r, nil
}

// nextSnapshot returns the second at which one is due.
func (t *tape) nextSnapshot() int {
	return t.snapshots[len(t.snapshots)-1].position.Second() + t.spacing
}

// keep adds a snapshot. Once they have outgrown their memory, every other one goes.
func (t *tape) keep(s snapshot) {
	t.snapshots = append(t.snapshots, s)
	cells := t.header.Level.Rows * t.header.Level.Cols
	if len(t.snapshots) <= max(snapshotMemory/(bytesInCell*cells), 2) {
		return
	}
	var thinned []snapshot
	for pair := range slices.Chunk(t.snapshots, 2) {
		thinned = append(thinned, pair[0])
	}
	t.snapshots = thinned
	t.spacing *= 2
}

// snapshotBefore returns the latest that is no later than a second.
func (t *tape) snapshotBefore(second int) snapshot {
	earlier := t.snapshotsUpTo(second)
	latest := earlier[len(earlier)-1]
	if near := t.nearby.position; near != nil && near.Second() <= second && near.Second() > latest.position.Second() {
		return t.nearby
	}
	return latest
}

// snapshotsUpTo returns those that are no later than a second, which include the first.
func (t *tape) snapshotsUpTo(second int) []snapshot {
	isLater := func(i int) bool { return t.snapshots[i].position.Second() > second }
	return t.snapshots[:max(sort.Search(len(t.snapshots), isLater), 1)]
}
