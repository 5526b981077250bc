package ui

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
)

// A duelScreen shows a match.
type duelScreen struct {
	app    *app
	match  *play.Match
	view   duelView
	record string // against this rival, as of the last round
}

// A friendScreen is a duelScreen for two people, each with keys of their own.
type friendScreen struct{ *duelScreen }

func newDuelScreen(a *app, m *play.Match) roundScreen {
	d := &duelScreen{app: a, match: m}
	if d.view.isShared = m.Players[0].IsPerson() && m.Players[1].IsPerson(); d.view.isShared {
		return friendScreen{d}
	}
	return d
}

// secondDirections are those of the second person.
var secondDirections = map[action]game.Direction{"up 2": game.Up, "down 2": game.Down, "left 2": game.Left, "right 2": game.Right}

var friendKeys = bindings{
	{actUp, []string{"w"}, "steer the first snake"}, {actDown, []string{"s"}, ""}, {actLeft, []string{"a"}, ""}, {actRight, []string{"d"}, ""},
	{"up 2", []string{"up"}, "steer the second snake"}, {"down 2", []string{"down"}, ""}, {"left 2", []string{"left"}, ""}, {"right 2", []string{"right"}, ""},
	{actPause, []string{"space", "p"}, "pause, or go on"},
	{actChoose, []string{"enter"}, "the next round"},
	{actRestart, []string{"r"}, "a rematch, between rounds or when paused"},
	{actReplay, []string{"v"}, "replay the round that has just ended"},
	{actBack, []string{"esc"}, "back to the menu"},
	{actHelp, []string{"?"}, "this help"},
	{actQuit, []string{"q"}, "quit, between rounds or when paused"},
}

// keys leaves out those that are for a game for one.
func (d *duelScreen) keys() bindings {
	return slices.DeleteFunc(slices.Clone(d.app.bindings), func(b binding) bool {
		isForAll := slices.ContainsFunc(friendKeys, func(f binding) bool { return f.action == b.action })
		return !isForAll && b.action != actFaster && b.action != actSlower
	})
}

// keys leaves out, while the snakes move, those that a hand on WASD could hit by mistake.
func (f friendScreen) keys() bindings {
	if f.match.IsPaused() || f.match.IsBetweenRounds() {
		return friendKeys
	}
	return slices.DeleteFunc(slices.Clone(friendKeys), func(b binding) bool { return b.action == actQuit || b.action == actRestart })
}

func (d *duelScreen) begin()          { d.match.Open(d.app.Profile, time.Now()) }
func (d *duelScreen) wake() time.Time { return d.view.wake(d.match.Wake()) }
func (d *duelScreen) pause()          { d.match.Pause() }
func (d *duelScreen) leave()          { d.match.Leave() }

func (d *duelScreen) interrupt() {
	if d.match.HasPerson() {
		d.match.Pause()
	}
}

func (d *duelScreen) tick(now time.Time) {
	m := d.match
	if due := m.Wake(); due.IsZero() || now.Before(due) {
		return // it is only a frame
	}
	if m.Tick(now); m.Over() && m.Players[0].IsPerson() && !d.view.isShared {
		d.record = d.app.History().Against(m.Players[1].Name()).Against(m.Players[1].Name())
	}
	if m.Over() && d.app.Settings.Bell {
		_ = d.app.terminal.Beep() // it is only a bell
	}
}

func (d *duelScreen) press(a action) {
	m, now := d.match, time.Now()
	for seat, ways := range [...]map[action]game.Direction{directions, secondDirections} {
		if way, ok := ways[a]; ok && m.HasPerson() {
			if !m.Players[0].IsPerson() {
				seat = 1
			}
			m.Resume(now)
			m.Turn(seat, way, now)
			return
		}
	}
	switch goesOn := a == actPause || a == actChoose; {
	case a == actBack:
		d.app.pop()
	case a == actRestart:
		m.Rematch(now)
	case a == actReplay && m.Over():
		recording := m.Recording()
		d.app.refuse(d.app.start(play.Setup{Entry: levels.Entry{Recording: &recording, Speed: m.Clock.Speed}, Steerer: play.Recording}))
	case goesOn && m.IsBetweenRounds():
		m.Next(now)
	case goesOn && m.IsPaused():
		m.Resume(now)
	case a == actPause:
		m.Pause()
	case !m.HasPerson():
		adjustSpeed(&m.Clock, a)
	}
}

func (d *duelScreen) draw(c canvas) {
	m, names := d.match, d.match.Names()
	stage, area := d.view.draw(c, m.Round, &m.Clock, d.app.Settings.Motion, 1)
	wins := [2]int{m.Score.Wins, m.Score.Losses}
	d.view.drawSides(c, stage.Line(0).Inset(1, 0), fmt.Sprintf("round %d", m.Number), func(seat int) string {
		return fmt.Sprintf("%s %s%s %d", names[seat], strings.Repeat(c.Star, wins[seat]), strings.Repeat(c.NoStar, play.RoundsToWin-wins[seat]), m.Board(seat).Length())
	})
	hints := []hint{{actPause, "pause"}}
	switch {
	case m.IsBetweenRounds():
		d.view.drawEnding(c, area, d.ending(c))
		if hints = []hint{{actChoose, "next round"}, {actRestart, "rematch"}, {actReplay, "replay"}}; m.IsDecided() {
			hints = hints[1:]
		}
	case m.IsPaused() && m.Second() == 0 && m.HasPerson():
		d.view.drawNames(c, names)
		d.view.drawCaption(c, area, "Steer to start")
		hints = []hint{{actPause, "start"}}
	case m.IsPaused():
		d.view.drawCaption(c, area, "Paused")
		hints = []hint{{actPause, "go on"}, {actRestart, "rematch"}}
	case m.IsHeldUp():
		d.view.drawCaption(c, area, "Waiting for the pilot")
	case m.Count > 0:
		d.view.drawNames(c, names)
		d.view.drawCount(c, area, m.Count)
	}
	keys := d.keys()
	if d.view.isShared {
		keys = friendScreen{d}.keys()
	}
	keys.drawHints(d.app, c, stage.Line(-1), append(hints, hint{actBack, "menu"})...)
}

func (d *duelScreen) ending(c canvas) ending {
	m := d.match
	if m.Fault != nil {
		return faultEnding(c, m.Fault)
	}
	e := roundEnding(c, m.Round, m.Names(), "the round")
	if m.IsDecided() {
		e = roundEnding(c, m.Round, m.Names(), fmt.Sprintf("the match %d to %d", play.RoundsToWin, min(m.Score.Wins, m.Score.Losses)))
		e.sentences = append(e.sentences, d.record)
	}
	return e
}

func roundEnding(c canvas, r *duel.Round, names [2]string, prize string) ending {
	e := ending{title: "A draw", style: c.Strong, sentences: []string{r.Why(names)}}
	if winner, ok := r.Winner(); ok {
		e.title, e.style = names[winner]+" wins "+prize, c.Side(winner)
		if names[winner] == "You" {
			e.title, e.style = "You win "+prize, c.Good
		}
	}
	return e
}
