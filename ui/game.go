package ui

import (
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/boardview"
)

// A gameScreen shows one round, whoever steers.
type gameScreen struct {
	app    *app
	round  *play.Round
	view   boardview.View
	motion motion
	route  bool // the overlay is on
}

func newGameScreen(a *app, g *play.Game) (*gameScreen, error) {
	round, err := g.Start()
	return &gameScreen{app: a, round: round}, err
}

func (g *gameScreen) begin() {
	g.round.Open(g.app.Profile, time.Now())
	g.show(g.round, nil)
	if lost := g.round.Game.Level.LostApples(); lost != "" {
		g.app.notice = lost + "."
	}
}

// show puts a round on the screen, unless it could not be started.
func (g *gameScreen) show(round *play.Round, err error) {
	if g.app.refuse(err); err == nil {
		g.round, g.view = round, boardview.View{Board: round.Board()}
		g.motion = motion{second: round.Board().Second(), length: round.Board().Length(), wasBest: round.IsAheadOfBest()}
	}
}

func (g *gameScreen) wake() time.Time { return firstDue(g.round.Wake(), g.motion.frameAt) }

func (g *gameScreen) tick(now time.Time) {
	g.round.Tick(now)
	g.follow(now)
}

func (g *gameScreen) follow(now time.Time) {
	if g.motion.frameAt = (time.Time{}); g.motion.follow(g.round, now) && g.app.Settings.Bell {
		_ = g.app.terminal.Beep() // it is only a bell
	}
}

func (g *gameScreen) interrupt() { g.round.Interrupt() }
func (g *gameScreen) pause()     { g.round.Pause() }
func (g *gameScreen) leave()     { g.round.Leave() }

// showRoute sets whether a view marks where a round's autopilot will go.
func showRoute(view *boardview.View, round *play.Round, on bool) {
	if on && !round.Over() {
		view.ShowRoute(round.Route())
	} else {
		view.ShowRoute(nil, nil)
	}
}
