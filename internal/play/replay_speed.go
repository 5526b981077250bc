package play

import (
	"cmp"
	"math"
	"time"

	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/timeline"
)

const (
	// showTime is how long a game takes if nobody has chosen a speed or a duration.
	showTime = 55 * time.Second
	// leastSpeed keeps a short game from being drawn out to that.
	leastSpeed = 4
)

// setSpeed sets a steady speed that shows every move, or for 0 has a reel fit the game into its time.
func (r *Replaying) setSpeed(speed int) {
	r.Clock.Speed = speed
	if speed == 0 {
		r.reel = timeline.NewReel(int(r.showTime().Seconds()*timeline.GlideSpeed), r.playheads()...)
	}
	r.keepPace()
}

func (r *Replaying) showTime() time.Duration { return cmp.Or(r.Rounds[0].Plan.Duration, showTime) }

func (r *Replaying) playheads() (all []*timeline.Playhead) {
	for _, round := range r.Rounds {
		all = append(all, round.Playhead)
	}
	return all
}

// AdjustSpeed moves the speed some notches up or down, and from then on shows every move.
func (r *Replaying) AdjustSpeed(by int, now time.Time) {
	r.reel = nil
	r.asPlayed = 0
	r.Rounds[0].ShowAll()
	r.Clock.Adjust(by, now)
}

func (r *Replaying) keepPace() {
	switch first := r.Rounds[0]; {
	case r.reel != nil:
		speed := math.Round(float64(r.reel.Moves()) / r.showTime().Seconds())
		r.Clock.Speed = max(int(speed), 1)
		if first.Plan.Duration == 0 {
			r.Clock.Speed = max(r.Clock.Speed, leastSpeed)
		}
	case r.asPlayed > 0:
		r.Clock.Speed = first.Mode.speedAt(first.Plan.Entry.Speed, first.Eaten())
	}
}

// Cuts says how moves are left out, and is empty if none are.
func (r *Replaying) Cuts() string {
	switch {
	case r.reel == nil || !r.reel.HasCuts():
		return ""
	case r.reel.CutsLaps():
		return "skipping laps"
	}
	return "with cuts"
}

// Pace says how fast the moves come, and what is left out between them.
func (r *Replaying) Pace() string {
	if r.Cuts() == "" {
		return r.Clock.String()
	}
	return r.Clock.String() + ", " + r.Cuts()
}

// timeInAll returns how long a recorded round took to play, or 0 if it is too long to go through at once.
func (r *Round) timeInAll() time.Duration {
	if r.Seconds() > score.MaxMovesAtOnce {
		return 0
	}
	defer r.SeekNow(r.Second())
	r.SeekNow(timeline.End)
	return r.Time()
}

// Forecast returns that of the round that will go on for longest.
func (r *Replaying) Forecast() timeline.Forecast { return timeline.ForecastOf(r.playheads()...) }

// progress returns the moves that have been shown, and how many there are to show.
func (r *Replaying) progress() (shown, all int) {
	if r.reel != nil {
		return r.reel.Shown(), r.reel.Moves()
	}
	return r.Second(), r.Forecast().Seconds
}

// TimeLeft returns how long the rest will take to show, or the pilot to play if that is longer.
func (r *Replaying) TimeLeft() time.Duration {
	if r.asPlayed > 0 {
		return r.asPlayed - r.Rounds[0].Time()
	}
	shown, all := r.progress()
	seconds := min(float64(all-shown)/float64(r.Clock.Speed), timeline.LongestForecast.Seconds())
	return max(time.Duration(seconds*float64(time.Second)), r.Forecast().Work)
}

// Share returns how much has been shown, from 0 to 1, by the time that it takes.
func (r *Replaying) Share() float64 {
	if r.IsAtEnd() {
		return 1
	}
	shown, all := r.progress()
	return float64(shown) / float64(max(all, 1))
}

// SeekShare undoes Share.
func (r *Replaying) SeekShare(share float64) {
	switch {
	case share >= 1:
		r.Seek(timeline.End)
	case r.reel != nil:
		r.Seek(r.reel.SecondAt(max(share, 0)))
	default:
		r.Seek(int(share * float64(r.Forecast().Seconds)))
	}
}
