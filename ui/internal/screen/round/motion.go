package round

import (
	"time"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/board"
)

const (
	// motionTime is the time between two frames of a slide or an effect, which bounds their bytes.
	motionTime = time.Second / 24
	// imageTime is that for one snake in real pixels, which can show smaller steps.
	imageTime = time.Second / 32
	// duelImageTime is that for two, each of which takes as many bytes.
	duelImageTime = time.Second / 16

	dazeTime  = 2 * time.Second
	dazeTurns = 2
	// Above this speed a move is too brief to slide, and apples come too fast to be marked.
	calmSpeed = 20
	leastLag  = 0.05 // that is worth a frame
)

var effectTimes = map[scene.Effect]time.Duration{
	scene.Gulp: 200 * time.Millisecond, scene.Shine: time.Second, scene.Fade: 600 * time.Millisecond,
}

// A motion is what is shown between moves. It only follows a round, and never holds it up.
type motion struct {
	seen moment

	movedAt  time.Time
	endedAt  time.Time
	effect   scene.Effect
	effectAt time.Time
	frameAt  time.Time // when the next frame is due, or zero
}

// A moment is as much of a round as effects go by.
type moment struct {
	second, length int
	isOver, isBest bool
}

func momentOf(r *play.Round) moment {
	return moment{r.Second() - r.Skipped(), r.Board().Length(), r.IsOver(), r.Judge.IsAheadOfBest()}
}

// follow starts whatever effect the round's last moves call for, and reports whether that is worth the bell.
func (m *motion) follow(r *play.Round, isFast bool, now time.Time) (rings bool) {
	was, is := m.seen, momentOf(r)
	hasStepped := is.second == was.second+1 && !r.IsSeeking()
	hasEnded := is.isOver && !was.isOver
	hasEaten := hasStepped && is.length > was.length
	effect := scene.NoEffect
	switch {
	case r.Seats() == 2:
	case hasEnded && r.IsWon():
		effect = scene.Shine
	case hasEnded && r.Plan.Entry.Script == nil:
		effect = scene.Fade
	case !hasStepped || isFast:
	case is.isBest && !was.isBest:
		effect = scene.Shine
	case hasEaten && m.progress(now) == 1:
		effect = scene.Gulp
	}
	if effect != scene.NoEffect || was.isOver && !is.isOver {
		m.effect, m.effectAt = effect, now
	}
	if hasStepped {
		m.movedAt = now
	}
	if hasEnded {
		m.endedAt = now
	}
	m.seen = is
	m.frameAt = time.Time{}
	return effect != scene.NoEffect || hasEaten
}

func (m *motion) progress(now time.Time) float64 {
	whole, passed := effectTimes[m.effect], now.Sub(m.effectAt)
	if passed >= whole {
		return 1
	}
	return float64(passed) / float64(whole)
}

// animate sets a scene for this moment, and works out when it will next look different.
func (m *motion) animate(picture *scene.Scene, clock *timeline.Clock, view *board.View, now time.Time) {
	step := motionTime
	isDazed := false
	if view.IsImage() {
		isDazed = m.daze(picture, now)
		step = imageTime
	}
	if view.IsImage() && len(picture.Snakes) > 1 {
		step = duelImageTime
	}
	picture.Progress = m.progress(now)
	if view.Slides() && clock.Running() && clock.Speed <= calmSpeed {
		// A frame shows where the snake will be at the next, so a turn is seen at once.
		sinceMove := now.Add(step).Sub(m.movedAt)
		picture.Lag = max(1-sinceMove.Seconds()*float64(clock.Speed), 0)
	}
	if picture.Progress < 1 || picture.Lag > leastLag || isDazed {
		m.frameAt = now.Add(step)
	}
}

// daze sends the stars round a crashed head, ever more slowly, and reports whether they are still going.
func (m *motion) daze(picture *scene.Scene, now time.Time) bool {
	left := 1 - now.Sub(m.endedAt).Seconds()/dazeTime.Seconds()
	if !picture.HasCrash() || left <= 0 {
		return false
	}
	picture.Daze = dazeTurns * (1 - left*left)
	return true
}

// wake returns the earlier of a move and the next frame. A frame just before a move would hold back that move's own.
func (m *motion) wake(move time.Time) time.Time {
	if move.IsZero() || !m.frameAt.IsZero() && move.Sub(m.frameAt) > timeline.FrameTime {
		return m.frameAt
	}
	return move
}
