// Package round is the screens on which a snake moves: Play, the Puzzle, the Duel, the screensaver,
// and the Viewer, which shows a replay, a pilot's game or a race.
package round

import (
	"time"

	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
)

// A roundScreen may be built beside the loop, and is then begun in it.
type roundScreen interface {
	screen.Screen
	begin(now time.Time)
}

// An awaiter has slow work to do once it is built, which may yet refuse the game.
type awaiter interface{ await() error }

// Launch opens the screen of a setup. The slow part runs beside the loop, behind a bar if it is slow enough to notice.
func Launch(h *screen.Host, s play.Setup) error {
	settings := h.Settings
	building := background.Start(func(progress func(float64) bool) built {
		setup, err := s.Widened(progress)
		if err != nil {
			return built{err: err}
		}
		next, err := prepare(h, setup, settings, progress)
		return built{next, setup.Remarks(), err}
	})
	if b, done := building.Wait(10 * timeline.FrameTime); done {
		return b.open(h)
	}
	h.Push(&waitScreen{host: h, building: building, isPuzzle: s.IsPuzzle(), lookAt: time.Now()})
	return nil
}

func prepare(h *screen.Host, s play.Setup, settings store.Settings, progress survey.Progress) (roundScreen, error) {
	plan, err := s.Prepare(settings, progress)
	if err != nil {
		return nil, err
	}
	next, err := build(h, plan, plan.NextSeed())
	if err != nil {
		return nil, err
	}
	if watched, ok := next.(awaiter); ok {
		return next, watched.await()
	}
	return next, nil
}

// build returns the screen for a new round of a plan.
func build(h *screen.Host, plan *play.Plan, seed uint64) (roundScreen, error) {
	switch plan.Activity {
	case play.Duel:
		match, err := play.NewMatch(plan)
		return &Duel{Match: match, host: h}, err
	case play.Screensaver:
		return newScreensaver(h, plan, seed), nil
	case play.Watch:
		watching, err := play.NewWatching(plan, seed)
		if err != nil {
			return nil, err
		}
		if len(watching.Rounds) > 1 {
			return newRace(h, watching), nil
		}
		return newWatch(h, watching), nil
	}
	r, err := plan.NewRound(seed)
	switch {
	case err != nil:
		return nil, err
	case plan.Activity == play.Play:
		return newByHand(h, play.NewPlaying(r)), nil
	}
	return newReplay(h, play.NewReplaying(r)), nil
}

// restart puts a new round of the same game in place of the screen on top, which has let go of its own.
func restart(h *screen.Host, r *play.Round, sameApples bool) {
	plan, seed := r.Again(sameApples)
	swapIn(h, plan, seed)
}

// openReplay shows a round that has ended. The speed is for one that a person has not played alone.
func openReplay(h *screen.Host, r *play.Round, speed int) {
	setup, err := r.Replay(speed)
	if err == nil {
		err = h.Start(setup)
	}
	h.Refuse(err)
}

func swapIn(h *screen.Host, plan *play.Plan, seed uint64) {
	next, err := build(h, plan, seed)
	h.Refuse(err)
	if err == nil {
		h.Swap(next)
		next.begin(time.Now())
	}
}

type built struct {
	screen   roundScreen
	warnings []*levels.Error
	err      error
}

func (b built) open(h *screen.Host) error {
	if b.err != nil {
		return b.err
	}
	h.Push(b.screen)
	b.screen.begin(time.Now())
	h.Warn(b.warnings)
	return nil
}
