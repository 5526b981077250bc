package ui

import (
	"cmp"
	"time"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
)

// A gameScreen is one game, whoever steers: the player, an autopilot or a
// recording. The wheel can pass between them.
type gameScreen struct {
	app   *app
	setup setup
	round
}

// A round is the state that starting again throws away.
type round struct {
	*match
	route bool // the overlay is on

	played bool // a person has had the wheel, so leaving saves the game
	helped bool // by the autopilot or a rewind, so it sets no score
	unkept bool // there are moves that no file has yet

	best    store.Score // before this game
	newBest bool
	errand  *errand // for a judge script played by hand

	// job is long work done a slice at a time, so that keys are still answered.
	// It reports whether it has finished.
	job func() bool
}

func newGameScreen(a *app, s setup) (*gameScreen, error) {
	g := &gameScreen{app: a, setup: s}
	return g, g.begin()
}

// continueGame returns the screen of a saved game, waiting for a key.
func continueGame(a *app, save *store.Save) (*gameScreen, error) {
	g := &gameScreen{app: a, setup: setup{screen: launch.Play, mode: save.Mode, speed: save.Recording.Speed}}
	g.setup.entry.Level = save.Recording.Level
	s, err := session.Open(save.Recording)
	if err != nil {
		return nil, err
	}
	g.beginByHand(s)
	g.helped = save.Helped
	g.seek(s.Seconds())
	return g, nil
}

func (g *gameScreen) begin() error {
	entry := g.setup.entry
	switch g.setup.screen {
	case launch.Watch:
		m, err := newAutoMatch(entry, g.app.seed(), g.setup.pilot, cmp.Or(g.setup.speed, watchSpeed))
		if err != nil {
			return err
		}
		g.round = round{match: m, route: g.route}
	case launch.Replay:
		s, err := session.OpenEntry(entry)
		if err != nil {
			return err
		}
		usual := watchSpeed
		if entry.Script != nil {
			usual = scriptSpeed
		}
		g.round = round{match: newMatch(s, cmp.Or(g.setup.speed, entry.Speed, usual))}
		g.togglePause(time.Now())
	default:
		s, err := session.New(entry.Level, g.app.seed())
		if err != nil {
			return err
		}
		g.beginByHand(s)
		if entry.Script != nil && len(entry.Level.Apples) > 0 {
			g.errand = newErrand(entry.Level)
			g.job = g.errand.timePlanner(s.Seed())
		}
	}
	return nil
}

func (g *gameScreen) beginByHand(s *session.Session) {
	g.round = round{match: newMatch(s, 1)}
	g.takeWheel()
	g.best, _ = g.app.scores().Best(g.app.scoreTable(g.setup))
}

// takeWheel gives the game to the player, paused.
func (g *gameScreen) takeWheel() {
	g.wheel, g.seat, g.gaveUp, g.played = &wheel{}, pilots.Seat{}, false, true
	g.clock.stop()
	g.pace()
}

// pace sets the speed for a person.
func (g *gameScreen) pace() {
	byHand := g.setup
	if byHand.screen != launch.Play {
		byHand.speed, byHand.entry.Speed = 0, min(byHand.entry.Speed, g.app.settings.Speed)
	}
	if g.clock.speed = g.app.playSpeed(byHand); g.setup.mode == store.Arcade {
		g.clock.speed = arcadeSpeedAt(g.clock.speed, g.Board().Length())
	}
}

// seek goes to a second of the recording, and pauses there.
func (g *gameScreen) seek(second int) {
	g.clock.stop()
	g.work(func() bool { return g.Approach(second, 100_000) })
}

// work does the first slice of a job at once, which is usually all of it.
func (g *gameScreen) work(job func() bool) {
	g.job = job
	g.tick(time.Now())
}

func (g *gameScreen) wake() time.Time {
	if g.job != nil {
		return time.Now().Add(-1)
	}
	return g.clock.next
}

func (g *gameScreen) tick(now time.Time) {
	for g.job != nil && time.Since(now) < workTime {
		if g.job() {
			g.job = nil
		}
	}
	g.moving(func() { g.match.tick(now) })
}

// moving runs something that may make moves, and deals with what follows from them.
func (g *gameScreen) moving(move func()) {
	second, wasOver := g.Board().Second(), g.over()
	move()
	if g.wheel != nil {
		g.pace()
	}
	if g.replaying() {
		return
	}
	if g.Board().Second() != second {
		g.unkept = true
		g.errand.watch(g.Session)
	}
	if g.over() && !wasOver {
		g.keep(g.gaveUp)
	}
}

func (g *gameScreen) interrupt() {
	if g.wheel != nil {
		g.clock.stop()
		g.wheel.queue = nil
	}
}

func (g *gameScreen) leave() { g.keep(true) }
