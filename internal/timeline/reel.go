package timeline

import (
	"math"
	"time"
)

// GlideSpeed is the moves a second of a reel: about the most that the eye follows with ease.
const GlideSpeed = 20

// A Reel shows games of any length in a given number of moves, as runs of real moves with cuts between.
// Several games go side by side, second for second.
//
//	tape    ====--------===-----------=====------====
//	shown   ====        ===           =====      ====
//
// On a fixed cycle a cut is whole laps, so that the head glides on. It is made as an apple is
// eaten, to a lap in which the next lies a little ahead. Any other cut is seen, so there are few.
type Reel struct {
	games []*Playhead
	moves int // to be shown in all
	shown int
	at    int  // the second at which it left the games; they are elsewhere after a seek
	lap   int  // the moves in one, or 0 unless the game keeps to a cycle
	next  *cut // nil until the run that leads to it has begun
}

// NewReel returns one that goes on from where the games are.
func NewReel(moves int, games ...*Playhead) *Reel { return &Reel{games: games, moves: max(moves, 1)} }

// Cue finds the next cut, however long that takes. A film calls it before each frame.
func (r *Reel) Cue() {
	for r.Work() {
	}
}

// Work looks for the next cut for one slice of time, and reports whether there is more to do at once.
func (r *Reel) Work() bool {
	r.follow()
	for start := time.Now(); r.scout(); {
		if time.Since(start) >= WorkTime {
			return true
		}
	}
	return r.next.isFound && r.cutIfDue()
}

// Step shows one more move, which must be written. It never waits for a cut to be found.
func (r *Reel) Step() {
	r.follow()
	r.cutIfDue()
	for _, g := range r.games {
		g.Advance(1)
	}
	r.shown++
	r.at = r.second()
	r.cutIfDue()
}

// follow starts afresh from wherever a seek has left the games.
func (r *Reel) follow() {
	if r.next != nil && r.at == r.second() {
		return
	}
	r.at, r.next = r.second(), nil
	r.shown = r.due(r.at)
	r.plan()
}

// Moves returns how many are shown in all, which is every move of a short game.
func (r *Reel) Moves() int { return min(r.moves, r.seconds()) }

// Shown returns how many of those lie behind the playhead.
func (r *Reel) Shown() int {
	if r.at != r.second() {
		return r.due(r.second())
	}
	return min(r.shown, r.Moves())
}

// HasCuts reports whether the games are too long to be shown whole.
func (r *Reel) HasCuts() bool { return r.seconds() > r.moves }

// CutsLaps reports whether what is cut is whole laps of a cycle.
func (r *Reel) CutsLaps() bool { return r.lap > 0 }

// SecondAt returns the second that belongs at a share of the reel, from 0 to 1.
func (r *Reel) SecondAt(share float64) int {
	if r.HasCuts() && r.CutsLaps() {
		share = 1 - (1-share)*(1-share)
	}
	return int(share * float64(r.seconds()))
}

// due undoes SecondAt, in moves shown. On a cycle apples come ever faster, and the curve makes the growth steady.
func (r *Reel) due(second int) int {
	if !r.HasCuts() {
		return second
	}
	share := min(float64(second)/float64(r.seconds()), 1)
	if r.CutsLaps() {
		share = 1 - math.Sqrt(1-share)
	}
	return int(share * float64(r.moves))
}

// usualRun is about how far apart the apples are that a reel can show in step with the growth.
func (r *Reel) usualRun() int { return int(2 * math.Sqrt(float64(r.moves))) }

func (r *Reel) second() int { return SecondOf(r.games...) }

func (r *Reel) seconds() int { return ForecastOf(r.games...).Seconds }
