package round

import (
	"fmt"
	"strings"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// A watch is the subject of a round that a pilot steers.
type watch struct {
	viewer   *Viewer
	host     *screen.Host
	watching *play.Watching
	driver   *play.Driver
	round    *play.Round
	pane     *pane

	postMortem    postMortem
	printoutPanel printoutPanel
}

func newWatch(h *screen.Host, w *play.Watching) *Viewer {
	v := newViewer(h, &w.Replaying, w)
	s := &watch{viewer: v, host: h, watching: w, driver: w.Drivers[0], round: w.Rounds[0], pane: v.panes[0]}
	v.subject = s
	v.overlay = showsPath
	if !s.isPersonal() {
		v.overlay = overlayFor(s.driver.Asked())
	}
	return v
}

// await is for the first round, whose cycle is there from the first frame.
func (s *watch) await() error {
	s.pane.overlay.Await()
	err := s.watching.AwaitPilots()
	s.viewer.overlay = overlayFor(s.driver.Seat().Name)
	return err
}

func (s *watch) begin() { openRound(s.host, s.round) }

func (s *watch) settle() {
	s.watching.Settle()
	s.followPostMortem()
}

func (s *watch) leave() {
	s.watching.Leave()
	part(s.host, s.watching)
	sayIfSaved(s.host, s.round.Keeper.IsSaved())
}

// part has the command for a game printed on leaving, unless no command shows it.
func part(h *screen.Host, w *play.Watching) {
	first := w.Rounds[0]
	if first.Plan.Activity == play.Watch && !first.Plan.IsTrial && first.Judge.Standing == score.Watched {
		h.Parting = "To see this game again: " + w.Command()
	}
}

func (s *watch) keys() screen.Keys {
	var rows []screen.Row
	if s.round.Plan.IsTrial {
		rows = append(rows, s.host.BackRow("editor", "leave"))
	}
	if !s.isPersonal() {
		rows = append(rows, screen.Row{
			Action: key.LastSure, Hint: screen.HintIf(s.postMortem.hasSureMove(), "last sure win"),
			Help: "after a loss, to the last move from which the planner is sure to win", Do: s.askForLastSure,
		})
	} else if s.watching.IsAtEnd() {
		rows = append(rows, onwardRow(s.host, s.round))
	}
	newHint, sameHint := againHints(s.round, s.watching.IsAtEnd())
	rows = append(rows, watchAgainRows(s.host, s.watching, "start", newHint, sameHint)...)
	if s.canChangePilot() {
		const help = "watch another pilot play this game"
		rows = append(rows, screen.Row{Action: key.NextPilot, Hint: string(s.nextPilot()), Help: help, Do: s.changePilot})
	}
	rows = append(rows, s.viewer.overlayRow("overlay"), wheelRow(s.takeWheel))
	rows = append(rows, printoutRows(s.printoutPanel.scroll)...)
	keys := s.viewer.keysWith(rows...)
	keys.Before = func() { s.viewer.news, s.postMortem.isWanted = "", false }
	return keys
}

func watchAgainRows(h *screen.Host, w *play.Watching, verb, newHint, sameHint string) []screen.Row {
	help := verb + " again, with new apples or the same"
	again := func(sameApples bool) {
		w.Abandon()
		restart(h, w.Rounds[0], sameApples)
	}
	return []screen.Row{
		{Action: key.Restart, Hint: newHint, Help: help, Do: func() { again(false) }},
		{Action: key.Retry, Hint: sameHint, Help: help, Do: func() { again(true) }},
	}
}

func (s *watch) takeWheel() {
	part(s.host, s.watching)
	s.host.Swap(newByHand(s.host, s.watching.TakeWheel()))
}

func (s *watch) changePilot() {
	s.watching.Abandon()
	plan, seed := s.round.Again(true)
	plan.Pilots = []pilots.Choice{{Name: s.nextPilot()}}
	swapIn(s.host, plan, seed)
}

// isPersonal reports whether the round is a person's game that has been handed over.
func (s *watch) isPersonal() bool { return s.round.Judge.Standing != score.Watched }

func (s *watch) canChangePilot() bool {
	return s.round.Plan.Activity == play.Watch && !s.isPersonal() && !s.round.Plan.IsPuzzle()
}

func (s *watch) nextPilot() pilots.Name { return pilots.After(s.driver.Seat().Name) }

func (s *watch) draw(c screen.Canvas) {
	status := runStatus(c, s.round, s.watching.Pace())
	if s.isPersonal() {
		status = playerStatus(c, s.round, &s.watching.Clock)
	}
	n := s.introduction(c)
	if s.watching.IsAtEnd() {
		n = s.addPostMortem(s.ending(c).notes())
	}
	panelHeight := printoutHeight(c, s.driver.Printouts.MostLines())
	panel := s.viewer.drawSolo(c, s.driver.Seat().Name, status, n, panelHeight)
	if panelHeight > 0 {
		s.printoutPanel.draw(c, panel, "Printed", s.driver.Printouts, s.moveInView())
	}
	if s.postMortem.isBusy {
		s.pane.lookAgain()
	}
	if s.driver.Fault() != nil {
		s.pane.drawEnding(c, faultEnding(c, s.driver.Fault()))
	}
}

// moveInView is the one that is decided from the position on the screen: the next, or at the end the last.
func (s *watch) moveInView() int {
	if s.round.IsOver() {
		return s.round.Second()
	}
	return s.round.Second() + 1
}

func (s *watch) introduction(c screen.Canvas) notes {
	seat, promise := s.driver.Seat(), pilots.Promise(s.driver.IsGuaranteed())
	n := notes{title: strings.TrimSpace(string(seat.Name) + " pilot"), style: c.Accent}
	n.caption = fmt.Sprintf("%s, %s, %s", n.title, promise, footnote(s.round))
	if seat.About != "" {
		n.sentences = append(n.sentences, "It "+seat.About+".")
	}
	if s.driver.Printouts != nil && s.driver.Printouts.MostLines() == 0 {
		n.sentences = append(n.sentences, "What it prints to standard error will be shown.")
	}
	if seat.Note != "" {
		n.sentences = append(n.sentences, "The cycle pilot does not fit this game.")
		n.caption += " (the cycle does not fit)"
	}
	n.sentences = append(n.sentences, "win: "+promise, footnote(s.round))
	return n
}

func (s *watch) ending(c screen.Canvas) ending {
	switch {
	case s.driver.Fault() != nil:
		return ending{title: "Stopped", style: c.Bad}
	case s.driver.HasGivenUp():
		return ending{title: "Stopped", style: c.Bad, sentences: []string{s.driver.Seat().GaveUp(s.round.Board())}}
	case s.isPersonal():
		return playerEnding(c, s.round)
	}
	e := runEnding(c, s.round)
	e.title = fmt.Sprintf("%s: %s", s.driver.Seat().Name, strings.ToLower(e.title))
	if s.canChangePilot() && s.nextPilot() == pilots.Planner && s.round.IsWon() {
		e.sentences = append(e.sentences, s.host.Bindings.Label(key.NextPilot)+" shows the planner do it in fewer.")
	}
	return e
}
