package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// The speeds, in moves a second, for what does not bring its own.
const (
	scriptSpeed = 4
	duelSpeed   = 10
)

// Replaying is the controller of tapes that nobody here writes. Several go side by side, second for second.
type Replaying struct {
	Rounds []*Round
	Clock  timeline.Clock

	reel       *timeline.Reel // nil at a speed that shows every move
	isScouting bool           // the reel has more work to do on its next cut
	asPlayed   time.Duration  // how long it took, if it speeds up as the person's game did
	target     int            // of the latest seek
	lookAt     time.Time      // when to see whether a writer has more
	starvedAt  time.Time      // since when a playhead has waited for its writer, or zero
}

// NewReplaying returns a paused replay.
func NewReplaying(r *Round) *Replaying {
	speed := r.Plan.Entry.Speed
	switch {
	case r.Plan.Duration > 0:
		speed = 0
	case r.Plan.Entry.Script != nil:
		speed = scriptSpeed
	case r.Seats() == 2:
		speed = cmp.Or(r.Plan.Entry.Speed, duelSpeed)
	}
	replaying := &Replaying{Rounds: []*Round{r}}
	replaying.setSpeed(cmp.Or(r.Plan.Speed, speed))
	if r.Plan.Speed == 0 && speed > 0 && r.Mode.speedUp != nil {
		replaying.asPlayed = r.timeInAll()
	}
	return replaying
}

// Second returns that of the round that has gone on for longest.
func (r *Replaying) Second() int { return timeline.SecondOf(r.playheads()...) }

// Seconds returns the length of the longest tape, as far as it is written.
func (r *Replaying) Seconds() (seconds int) {
	for _, round := range r.Rounds {
		seconds = max(seconds, round.Seconds())
	}
	return seconds
}

// IsAtEnd reports whether no round has more to show.
func (r *Replaying) IsAtEnd() bool {
	return !slices.ContainsFunc(r.Rounds, func(round *Round) bool { return !round.IsAtEnd() })
}

// IsSeeking reports whether a playhead is still on its way.
func (r *Replaying) IsSeeking() bool { return slices.ContainsFunc(r.Rounds, (*Round).IsSeeking) }

// IsHeldUp reports whether a pilot has been waited for long enough to be noticed.
func (r *Replaying) IsHeldUp() bool {
	isWanted := r.Clock.Running() || r.IsSeeking()
	return isWanted && !r.starvedAt.IsZero() && time.Since(r.starvedAt) > noticeableWait
}

// Wake returns when to call Tick, or the zero time for never.
func (r *Replaying) Wake() time.Time {
	isWorking := func(round *Round) bool { return round.IsSeeking() && !round.IsStarved() }
	switch {
	case slices.ContainsFunc(r.Rounds, isWorking), r.isScouting && r.Clock.Running():
		return time.Now()
	case r.IsSeeking():
		return r.lookAt
	}
	return r.Clock.Next()
}

// Tick goes on with any seek, and makes the moves that are due.
func (r *Replaying) Tick(now time.Time) {
	batch := 4096
	if r.reel != nil {
		batch = 1
	}
	before := r.Second()
	for _, round := range r.Rounds {
		round.Work()
	}
	r.isScouting = r.reel != nil && r.Clock.Running() && !r.IsSeeking() && r.reel.Work()
	if !r.IsSeeking() {
		r.Clock.Tick(now, batch, func(moves int) bool { return r.advance(moves, now) })
	}
	r.keepPace()
	r.lookAt = now.Add(timeline.FrameTime)
	switch {
	case r.IsAtEnd():
		r.Clock.Stop()
	case r.Second() != before:
		r.starvedAt = time.Time{}
	case r.starvedAt.IsZero():
		r.starvedAt = now
	}
}

// advance holds every round back for one whose pilot is still thinking.
func (r *Replaying) advance(moves int, now time.Time) bool {
	for _, round := range r.Rounds {
		if round.IsBeingWritten() {
			moves = min(moves, round.Seconds()-round.Second())
		}
	}
	if moves == 0 {
		r.Clock.Reschedule(now.Add(timeline.FrameTime))
		return false
	}
	if r.reel != nil {
		r.reel.Step()
		return !r.IsAtEnd()
	}
	for _, round := range r.Rounds {
		round.Advance(moves)
	}
	return !r.IsAtEnd()
}

// Pause stops the clock, and any seek.
func (r *Replaying) Pause() {
	r.Clock.Stop()
	r.Rounds[0].ShowAll()
	if !r.IsSeeking() {
		return
	}
	// The rounds must stop at one second, and that is the slowest one's.
	reached := timeline.End
	for _, round := range r.Rounds {
		if round.IsSeeking() {
			reached = min(reached, round.Second())
		}
	}
	r.Seek(reached)
}

// TogglePause pauses, or goes on. At the end it starts over.
func (r *Replaying) TogglePause(now time.Time) {
	if r.Clock.Running() || r.IsSeeking() {
		r.Pause()
		return
	}
	if r.IsAtEnd() {
		r.Seek(0)
	}
	r.Clock.Start(now)
}

// Seek goes to a second, which may be [timeline.End], and pauses there.
func (r *Replaying) Seek(second int) {
	r.Clock.Stop()
	r.target = second
	r.starvedAt, r.lookAt = time.Time{}, time.Now()
	for _, round := range r.Rounds {
		round.Seek(second)
	}
	r.keepPace()
}

// Step goes some moves forward, or back. Steps that come faster than a pilot thinks all count.
func (r *Replaying) Step(moves int) {
	if r.target == timeline.End {
		r.Pause()
	}
	from := r.Second()
	if r.IsSeeking() {
		from = r.target
	}
	r.Seek(from + moves)
}

// Rewind goes back as far as a few seconds on the clock have brought it.
func (r *Replaying) Rewind() { r.Step(-rewindTime * min(r.Clock.Speed, levels.MaxSpeed)) }

// SeekApple goes to the second at which the next apple is eaten, if there is one round.
func (r *Replaying) SeekApple() {
	if len(r.Rounds) == 1 {
		r.Clock.Stop()
		r.target = timeline.End
		r.lookAt = time.Now()
		r.Rounds[0].SeekApple()
	}
}

// TakeWheel cuts the tape at the playhead, or a move before the game's end, and gives the round to a person.
func (r *Replaying) TakeWheel() *Playing {
	round := r.Rounds[0]
	round.Keeper.acceptHelp()
	round.StopSeeking()
	if round.IsOver() {
		round.SeekNow(round.Second() - 1)
	}
	round.Cut()
	return NewPlaying(round)
}

// Leave keeps all that the rounds owe.
func (r *Replaying) Leave() {
	for _, round := range r.Rounds {
		round.Keeper.Leave()
	}
}
