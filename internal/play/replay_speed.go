package play

import (
	"time"

	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/timeline"
)

// showTime is how long a game takes if nobody has chosen a speed.
const showTime = 55 * time.Second

// setSpeed sets a steady speed, or for 0 has the replay take about a minute.
func (r *Replaying) setSpeed(speed int) {
	r.Clock.Speed = speed
	r.isPaced = speed == 0
	r.keepPace()
}

// AdjustSpeed moves the speed some notches up or down, and keeps it there.
func (r *Replaying) AdjustSpeed(by int, now time.Time) {
	r.isPaced = false
	r.asPlayed = 0
	r.Clock.Adjust(by, now)
}

func (r *Replaying) keepPace() {
	switch first := r.Rounds[0]; {
	case r.isPaced:
		r.Clock.Speed = r.pace().Speed(r.Second())
	case r.asPlayed > 0:
		r.Clock.Speed = first.Mode.speedAt(first.Plan.Entry.Speed, first.Eaten())
	}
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

func (r *Replaying) pace() timeline.Pace { return timeline.NewPace(r.Forecast().Seconds, showTime) }

// Forecast returns that of the round that will go on for longest.
func (r *Replaying) Forecast() timeline.Forecast {
	all := timeline.Forecast{IsExact: true}
	for _, round := range r.Rounds {
		one := round.Forecast()
		all.Seconds = max(all.Seconds, one.Seconds)
		all.Work = max(all.Work, one.Work)
		all.IsExact = all.IsExact && one.IsExact
	}
	return all
}

// TimeLeft returns how long the rest will take to show, or the pilot to play if that is longer.
func (r *Replaying) TimeLeft() time.Duration {
	forecast := r.Forecast()
	if r.isPaced {
		return max(r.pace().TimeLeft(r.Second()), forecast.Work)
	}
	if r.asPlayed > 0 {
		return r.asPlayed - r.Rounds[0].Time()
	}
	seconds := float64(forecast.Seconds-r.Second()) / float64(r.Clock.Speed)
	return max(time.Duration(min(seconds, timeline.LongestForecast.Seconds())*float64(time.Second)), forecast.Work)
}

// Share returns how much has been shown, from 0 to 1, by the time that it takes.
func (r *Replaying) Share() float64 {
	if r.IsAtEnd() {
		return 1
	}
	if pace := r.pace(); r.isPaced && pace.Duration() > 0 {
		return 1 - pace.TimeLeft(r.Second()).Seconds()/pace.Duration().Seconds()
	}
	return float64(r.Second()) / float64(max(r.Forecast().Seconds, 1))
}

// SeekShare undoes Share.
func (r *Replaying) SeekShare(share float64) {
	pace := r.pace()
	switch {
	case share >= 1:
		r.Seek(timeline.End)
	case r.isPaced:
		r.Seek(int(pace.MovesAfter(time.Duration(max(share, 0) * float64(pace.Duration())))))
	default:
		r.Seek(int(share * float64(r.Forecast().Seconds)))
	}
}
