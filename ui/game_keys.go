package ui

import (
	"time"

	"github.com/snake/snake/internal/play"
)

func (g *gameScreen) press(a action) {
	r, now := g.round, time.Now()
	defer g.follow(now)
	switch {
	case a == actBack:
		g.app.pop()
	case a == actRestart, a == actRetry:
		g.show(r.Again(a == actRetry, now))
	case a == actWheel && (!r.Over() || r.GaveUp() || r.Steerer() == play.Recording):
		g.offerHelp("Hand over to the autopilot", func() { r.PassWheel(time.Now()) })
	case a == actRewind && r.CanRewind():
		g.offerHelp("Rewind", r.Rewind)
	case r.Steerer() == play.Recording:
		g.pressReplaying(a)
	case r.Over():
		g.pressOver(a)
	case r.Steerer() == play.Autopilot:
		g.pressWatching(a)
	case a == actPause, a == actChoose && !r.Clock.Running():
		r.TogglePause(now)
	default:
		if d, ok := directions[a]; ok {
			r.Turn(d, now)
		}
	}
}

// offerHelp first asks, if taking it would forfeit the clearing of a level.
func (g *gameScreen) offerHelp(label string, take func()) {
	if !g.round.HelpForfeits() {
		take()
		return
	}
	g.app.push(newChooser(g.app, "Help forfeits this clear", []choice{
		{label: "Go on alone", do: func() error { return nil }},
		{label: label, do: func() error { take(); g.follow(time.Now()); return nil }},
	}))
}

func (g *gameScreen) pressWatching(a action) {
	switch a {
	case actPause:
		g.round.TogglePause(time.Now())
	case actOverlay:
		g.route = !g.route
	case actStep, actRight:
		g.round.Step()
	default:
		adjustSpeed(&g.round.Clock, a)
	}
}

// adjustSpeed moves a clock's speed one notch, if that is what an action asks.
func adjustSpeed(clock *play.Clock, a action) {
	if by, ok := map[action]int{actFaster: 1, actUp: 1, actSlower: -1, actDown: -1}[a]; ok {
		clock.Adjust(by, time.Now())
	}
}

func (g *gameScreen) pressOver(a action) {
	switch next, hasNext := g.round.NextLevel(); {
	case a == actReplay:
		if replay, ok := g.round.Replay(); ok {
			g.app.refuse(g.app.start(replay))
		}
	case a == actChoose && hasNext:
		g.app.pop()
		g.app.refuse(g.app.start(next))
	case a == actChoose:
		g.show(g.round.Again(false, time.Now()))
	}
}

func (g *gameScreen) pressReplaying(a action) {
	r := g.round
	if second, ok := seekTarget(a, r.Board().Second(), r.Seconds()); ok {
		r.Seek(second)
		return
	}
	switch a {
	case actApple:
		r.SeekApple()
	case actGoTo:
		r.Pause()
		g.app.askForSecond(r.Seconds(), r.Seek)
	case actChoose:
		r.TogglePause(time.Now())
	default:
		g.pressWatching(a)
	}
}
