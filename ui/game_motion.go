package ui

import (
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/boardview"
)

const (
	// motionTime is the time between two frames of a slide or an effect, which bounds their bytes.
	motionTime = time.Second / 24
	// Above this speed a move is too brief to slide, and apples come too fast to be marked.
	calmSpeed = 20
	leastLag  = 0.05 // that is worth a frame
)

var effectTimes = map[boardview.Effect]time.Duration{
	boardview.Gulp: 200 * time.Millisecond, boardview.Shine: time.Second, boardview.Fade: 600 * time.Millisecond,
}

// A motion is what a game screen shows between moves. It only follows the round, and never holds it up.
type motion struct {
	second, length int
	wasOver        bool
	wasBest        bool

	movedAt  time.Time
	effect   boardview.Effect
	effectAt time.Time
	frameAt  time.Time // when the next frame is due, or zero
}

// follow starts whatever effect the round's last moves call for, and reports whether that is worth the bell.
func (m *motion) follow(r *play.Round, now time.Time) (rings bool) {
	b, isBest := r.Board(), r.IsAheadOfBest()
	stepped, effect := b.Second() == m.second+1 && !r.Seeking(), boardview.NoEffect
	switch {
	case r.Over() && !m.wasOver && b.Outcome() == game.Won:
		effect = boardview.Shine
	case r.Over() && !m.wasOver && b.Outcome().Dead() && r.Game.Entry.Script == nil:
		effect = boardview.Fade
	case !stepped || r.Clock.Speed > calmSpeed && r.Steerer() != play.Player:
	case isBest && !m.wasBest:
		effect = boardview.Shine
	case b.Length() > m.length && m.progress(now) == 1:
		effect = boardview.Gulp
	}
	if effect != boardview.NoEffect || m.wasOver && !r.Over() {
		m.effect, m.effectAt = effect, now
	}
	if stepped {
		m.movedAt = now
	}
	rings = r.Steerer() == play.Player && (effect != boardview.NoEffect || stepped && b.Length() > m.length)
	m.second, m.length, m.wasOver, m.wasBest = b.Second(), b.Length(), r.Over(), isBest
	return rings
}

func (m *motion) progress(now time.Time) float64 {
	if whole := effectTimes[m.effect]; now.Sub(m.effectAt) < whole {
		return float64(now.Sub(m.effectAt)) / float64(whole)
	}
	return 1
}

// pose sets a view for this moment, and works out when it will next look different.
func (m *motion) pose(view *boardview.View, r *play.Round, moves bool, now time.Time) {
	view.Effect, view.Progress, view.Lag, m.frameAt = m.effect, 1, 0, time.Time{}
	if !moves {
		return
	}
	view.Progress = m.progress(now)
	if view.Lag = lag(view, &r.Clock, now.Sub(m.movedAt)); view.Progress < 1 || view.Lag > leastLag {
		m.frameAt = now.Add(motionTime)
	}
}

// lag returns how much of the last move is still to be shown. A frame shows
// where the snake will be at the next, so a turn is seen at once.
func lag(view *boardview.View, clock *play.Clock, sinceMove time.Duration) float64 {
	if !clock.Running() || clock.Speed > calmSpeed || !view.Slides() {
		return 0
	}
	return max(1-(sinceMove+motionTime).Seconds()*float64(clock.Speed), 0)
}

// firstDue returns when a screen should wake. A frame just before a move would hold back that move's own.
func firstDue(move, frame time.Time) time.Time {
	if move.IsZero() || !frame.IsZero() && move.Sub(frame) > play.FrameTime {
		return frame
	}
	return move
}
