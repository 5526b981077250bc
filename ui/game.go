package ui

import (
	"cmp"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/survey"
)

// A gameScreen is one game, whoever steers: the player, an autopilot or a
// recording. The wheel can pass between them.
type gameScreen struct {
	app   *app
	setup setup
	route bool // the overlay is on
	round
}

// A round is the state that starting again throws away.
type round struct {
	*match
	ledger
	errand *errand // for a judge script played by hand

	seeking    job
	seekTarget int
}

// A job is long work that is done a little at a time, so that keys are still
// answered. It reports whether it has finished.
type job func() bool

// work runs a job for one slice of time, and clears it once it has finished.
func (j *job) work() {
	for start := time.Now(); *j != nil && time.Since(start) < workTime; {
		if (*j)() {
			*j = nil
		}
	}
}

func newGameScreen(a *app, s setup) (*gameScreen, error) {
	g := &gameScreen{app: a, setup: s}
	return g, g.begin()
}

// continueGame returns the screen of a saved game, waiting for a key.
func continueGame(a *app, save *store.Save) (*gameScreen, error) {
	g := &gameScreen{app: a, setup: setup{screen: launch.Play, mode: save.Table.Mode, speed: save.Table.Speed}}
	g.setup.entry.Level = save.Recording.Level
	g.setup.level = &survey.Level{Entry: g.setup.entry, Played: save.Recording.Level}
	s, err := session.Open(save.Recording)
	if err != nil {
		return nil, err
	}
	g.beginByHand(s, save.Table)
	g.helped, g.save = save.Helped, save
	g.seek(s.Seconds())
	return g, nil
}

func (g *gameScreen) begin() error {
	entry := g.setup.entry
	switch g.setup.screen {
	case launch.Watch:
		m, err := newAutoMatch(g.setup.level, g.app.seed(), g.setup.pilot, cmp.Or(g.setup.speed, watchSpeed))
		if err != nil {
			return err
		}
		g.beginWatching(m)
	case launch.Replay:
		s, err := session.OpenEntry(entry)
		if err != nil {
			return err
		}
		usual := watchSpeed
		if entry.Script != nil {
			usual = scriptSpeed
		}
		g.beginWatching(newMatch(s, cmp.Or(g.setup.speed, entry.Speed, usual)))
		g.togglePause(time.Now())
	default:
		s, err := session.New(g.setup.level.Played, g.app.seed())
		if err != nil {
			return err
		}
		g.beginByHand(s, g.app.scoreTable(g.setup))
		if entry.Script != nil {
			g.errand = newErrand(entry.Level, s.Seed())
		}
	}
	return nil
}

func (g *gameScreen) beginWatching(m *match) {
	// If the player takes the wheel, it is at their own speed.
	g.round = round{match: m, ledger: ledger{table: store.TableFor(store.Custom, m.Level(), g.app.settings.Speed)}}
}

func (g *gameScreen) beginByHand(s *session.Session, table store.Table) {
	g.round = round{match: newMatch(s, table.Speed), ledger: ledger{table: table, played: true}}
	g.best, _ = g.app.scores().Best(table)
	g.takeWheel()
}

// level returns what is known of the level. A replay's has not been surveyed.
func (g *gameScreen) level() survey.Level {
	if g.setup.level == nil {
		return survey.Level{}
	}
	return *g.setup.level
}

// takeWheel gives the game to the player, paused.
func (g *gameScreen) takeWheel() {
	g.wheel, g.seat, g.gaveUp = &wheel{}, pilots.Seat{}, false
	g.clock.stop()
	g.pace()
}

// pace sets the speed for a person.
func (g *gameScreen) pace() {
	g.clock.speed = g.table.Speed
	if g.table.Mode == store.Arcade {
		g.clock.speed = arcadeSpeedAt(g.table.Speed, g.Board().Length())
	}
}

// seek goes to a second of the recording, and pauses there. The first slice of work is usually all of it.
func (g *gameScreen) seek(second int) {
	g.clock.stop()
	g.seekTarget = min(max(second, 0), g.Seconds())
	g.seeking = func() bool { return g.Approach(second, 100_000) }
	g.tick(time.Now())
}

func (g *gameScreen) wake() time.Time {
	if g.seeking != nil || g.errand.busy() {
		return time.Now().Add(-1)
	}
	return g.clock.next
}

func (g *gameScreen) tick(now time.Time) {
	g.seeking.work()
	g.moving(func() { g.match.tick(now) })
	if g.errand.busy() {
		g.errand.timing.work()
	}
}

// moving runs something that may make moves, and deals with what follows from them.
func (g *gameScreen) moving(move func()) {
	second := g.Board().Second()
	move()
	if g.wheel != nil {
		g.pace()
	}
	if g.replaying() || g.Board().Second() == second {
		return
	}
	g.unrecorded, g.unsaved, g.played = true, true, g.played || g.wheel != nil
	g.errand.watch(g.Board(), g.Board().Second()-second)
	if g.Board().Outcome() != game.Playing {
		g.finish()
	}
}

// interrupt pauses only a game that needs the player.
func (g *gameScreen) interrupt() {
	if g.wheel != nil {
		g.pause()
	}
}

func (g *gameScreen) pause() {
	g.clock.stop()
	if g.wheel != nil {
		g.wheel.queue = nil
	}
}
