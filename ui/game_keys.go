package ui

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// rewindSeconds is how far back a rewind goes, by the wall clock.
const rewindSeconds = 3

func (g *gameScreen) press(a action) {
	switch {
	case a == actBack:
		g.app.pop()
	case a == actRestart:
		g.restart()
	case g.replaying():
		g.pressReplaying(a)
	case g.seeking != nil: // the game is still on its way to where it will be
	case a == actWheel && g.Board().Outcome() == game.Playing:
		g.passWheel()
	case a == actRewind && (g.played || g.wheel != nil) && !g.clock.running():
		g.rewind()
	case g.over():
		g.pressOver(a)
	case g.wheel != nil:
		g.pressPlaying(a)
	default:
		g.pressWatching(a)
	}
}

func (g *gameScreen) restart() {
	g.keepMoves() // a save that this round came from stays, in case the key was a slip
	g.app.refuse(g.begin())
}

func (g *gameScreen) pressPlaying(a action) {
	if d, ok := directions[a]; ok && g.wheel.turn(g.Board(), d) && !g.clock.running() {
		g.clock.start(time.Now())
	}
	if a == actPause && g.clock.running() {
		g.pause()
	} else if chooses(a) && !g.clock.running() {
		g.clock.start(time.Now())
	}
}

func (g *gameScreen) pressWatching(a action) {
	switch a {
	case actPause:
		g.togglePause(time.Now())
	case actOverlay:
		g.route = !g.route
	case actStep, actRight:
		g.clock.stop()
		g.moving(func() { g.step(1) })
	default:
		g.clock.adjust(a, time.Now())
	}
}

func (g *gameScreen) pressOver(a action) {
	switch {
	case a == actReplay && !g.Forgotten():
		recording, _ := g.Recording()
		entry := g.setup.entry
		entry.Recording, entry.Script, entry.Speed = &recording, nil, g.clock.speed
		g.app.refuse(g.app.launch(setup{screen: launch.Replay, entry: entry}))
	case a == actChoose:
		if next, ok := g.nextLevel(); ok {
			g.app.pop()
			g.app.refuse(g.app.launch(next))
			return
		}
		g.restart()
	}
}

// nextLevel returns the setup that follows a campaign level once that is won.
func (g *gameScreen) nextLevel() (setup, bool) {
	if g.setup.mode != store.Campaign || g.Board().Outcome() != game.Won {
		return setup{}, false
	}
	entry, ok := campaignAfter(g.Level().Name)
	return setup{screen: launch.Play, mode: store.Campaign, entry: entry}, ok
}

// acceptHelp first scores what the player has done alone.
func (g *gameScreen) acceptHelp() {
	if g.played && !g.helped {
		g.keepMoves()
	}
	g.helped, g.newBest, g.unsaved = true, false, true
}

func (g *gameScreen) passWheel() {
	g.acceptHelp()
	if g.wheel == nil {
		g.takeWheel()
		return
	}
	g.seat, _ = pilots.Take(pilots.Planner, g.Board(), g.level()) // the planner takes any board
	g.wheel = nil
	g.clock.start(time.Now())
}

func (g *gameScreen) rewind() {
	if g.Forgotten() || g.Board().Second() == 0 {
		return
	}
	g.keepMoves()
	g.acceptHelp()
	g.takeWheel()
	g.seek(g.Board().Second() - rewindSeconds*min(g.clock.speed, levels.MaxSpeed))
	g.errand.rewind(g.seekTarget)
}

func (g *gameScreen) pressReplaying(a action) {
	b := g.Board()
	switch a {
	case actUnstep, actLeft:
		g.seek(b.Second() - 1)
	case actStep, actRight:
		g.seek(b.Second() + 1)
	case actRewind:
		g.seek(b.Second() - rewindSeconds*min(g.clock.speed, levels.MaxSpeed))
	case actStart:
		g.seek(0)
	case actEnd:
		g.seek(g.Seconds())
	case actApple:
		g.seekApple()
	case actGoTo:
		g.clock.stop()
		g.app.push(newPrompt(g.app, fmt.Sprintf("Go to second (0 to %d)", g.Seconds()), g.goTo))
	case actWheel:
		g.seeking = nil
		if b.Outcome() != game.Playing {
			g.Seek(b.Second() - 1)
		}
		g.passWheel()
	case actPause, actChoose:
		g.seeking = nil
		if g.over() {
			g.Seek(0)
		}
		g.togglePause(time.Now())
	default:
		g.pressWatching(a)
	}
}

func (g *gameScreen) seekApple() {
	length := g.Board().Length()
	g.clock.stop()
	g.seeking = func() bool { return !g.ReplayWhile(10_000, func() bool { return g.Board().Length() == length }) }
	g.seeking.work()
}

func (g *gameScreen) goTo(text string) error {
	second, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(text), ",", ""))
	if err != nil || second < 0 {
		return errors.New("expected a second, as a whole number")
	}
	g.seek(second)
	return nil
}
