package round

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Watch is the screen of a round that a pilot steers.
type Watch struct {
	Watching *play.Watching
	viewer
	driver     *play.Driver
	postMortem postMortem
}

func newWatch(h *screen.Host, w *play.Watching) *Watch {
	s := &Watch{Watching: w, viewer: newViewer(h, &w.Replaying, showsPath), driver: w.Drivers[0]}
	s.printouts = s.driver.Printouts
	if !s.isPersonal() {
		s.overlay = overlayFor(s.driver.Asked())
	}
	return s
}

// await is for the first round, whose cycle is there from the first frame.
func (s *Watch) await() error {
	s.pane.overlay.Await()
	err := s.Watching.AwaitPilots()
	s.overlay = overlayFor(s.driver.Seat().Name)
	return err
}

func (s *Watch) begin(now time.Time) {
	openRound(s.host, s.round)
	s.Watching.Clock.Start(now)
}

// Leave implements [screen.Leaver].
func (s *Watch) Leave() {
	s.Watching.Leave()
	part(s.host, s.Watching)
	sayIfSaved(s.host, s.round.Keeper.IsSaved())
}

// part has the command for a game printed on leaving, unless no command shows it.
func part(h *screen.Host, w *play.Watching) {
	first := w.Rounds[0]
	if first.Plan.Activity == play.Watch && !first.Plan.IsTrial && first.Judge.Standing == score.Watched {
		h.Parting = "To see this game again: " + w.Command()
	}
}

// Wake implements [screen.Ticker].
func (s *Watch) Wake() time.Time {
	next := s.Watching.Wake()
	if next.IsZero() && s.postMortem.isBusy {
		next = s.postMortem.lookAt
	}
	return s.pane.wake(next)
}

// Tick implements [screen.Ticker].
func (s *Watch) Tick(now time.Time) {
	s.Watching.Tick(now)
	s.followPostMortem(now)
	s.pane.follow(now)
}

// Press implements [screen.Screen].
func (s *Watch) Press(a key.Action) {
	s.postMortem.isWanted = false
	switch {
	case a == key.Wheel:
		part(s.host, s.Watching)
		s.host.Swap(newPlay(s.host, s.Watching.TakeWheel()))
	case a == key.Restart, a == key.Retry:
		s.Watching.Abandon()
		restart(s.host, s.round, a == key.Retry)
	case a == key.NextPilot && s.canChangePilot():
		s.Watching.Abandon()
		plan, seed := s.round.Again(true)
		plan.Pilots = []pilots.Choice{{Name: s.nextPilot()}}
		swapIn(s.host, plan, seed)
	case s.Watching.IsAtEnd() && s.isPersonal() && a == key.Choose:
		pressAfterEnd(s.host, s.round, s.Watching.Clock.Speed, a)
	default:
		s.press(a)
		if a == key.LastSure && !s.isPersonal() {
			s.askForLastSure()
		}
		s.Watching.Settle()
		s.followPostMortem(time.Now())
	}
}

// isPersonal reports whether the round is a person's game that has been handed over.
func (s *Watch) isPersonal() bool { return s.round.Judge.Standing != score.Watched }

func (s *Watch) canChangePilot() bool { return s.round.Plan.Activity == play.Watch && !s.isPersonal() }

func (s *Watch) nextPilot() pilots.Name { return pilots.After(s.driver.Seat().Name) }

// Draw implements [screen.Screen].
func (s *Watch) Draw(c screen.Canvas) {
	status := runStatus(c, s.round, &s.Watching.Clock)
	if s.isPersonal() {
		status = playerStatus(c, s.round, &s.Watching.Clock)
	}
	n := s.introduction(c)
	if s.Watching.IsAtEnd() {
		n = s.addPostMortem(s.ending(c).notes())
	}
	hints := []screen.Hint{screen.On(key.Overlay, "overlay"), screen.On(key.Wheel, "steer")}
	if s.canChangePilot() {
		hints = slices.Insert(hints, 0, screen.On(key.NextPilot, string(s.nextPilot())))
	}
	if s.Watching.IsAtEnd() {
		hints = append(againHints(s.round), hints...)
	}
	if s.postMortem.hasSureMove() {
		hints = slices.Insert(hints, 0, screen.On(key.LastSure, "last sure win"))
	}
	if s.round.Plan.IsTrial {
		hints = slices.Insert(hints, 0, backHint(s.round))
	}
	s.show(c, s.driver.Seat().Name, status, n, hints)
	if s.driver.Fault() != nil {
		s.pane.drawEnding(c, faultEnding(c, s.driver.Fault()))
	}
}

func (s *Watch) introduction(c screen.Canvas) notes {
	seat, promise := s.driver.Seat(), pilots.Promise(s.driver.IsGuaranteed())
	n := notes{title: strings.TrimSpace(string(seat.Name) + " pilot"), style: c.Accent}
	n.caption = fmt.Sprintf("%s, %s, seed %d", n.title, promise, s.round.Seed())
	if seat.About != "" {
		n.sentences = append(n.sentences, "It "+seat.About+".")
	}
	if s.printouts != nil && s.printouts.MostLines() == 0 {
		n.sentences = append(n.sentences, "What it prints to standard error will be shown.")
	}
	if seat.Note != "" {
		n.sentences = append(n.sentences, "The cycle pilot does not fit this game.")
		n.caption += " (the cycle does not fit)"
	}
	n.sentences = append(n.sentences, "win: "+promise, fmt.Sprintf("seed %d", s.round.Seed()))
	return n
}

func (s *Watch) ending(c screen.Canvas) ending {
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
		e.sentences = append(e.sentences, s.host.Keys.Label(key.NextPilot)+" shows the planner do it in fewer.")
	}
	return e
}

// Pause implements [screen.Pauser].
func (s *Watch) Pause() { s.Watching.Pause() }
