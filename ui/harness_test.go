package ui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/screen/round"
	"github.com/snake/snake/ui/internal/term"
)

// A simulation is a screen that counts its frames.
type simulation struct {
	tcell.SimulationScreen
	colours  int
	frames   int
	beeps    int
	finished bool
}

func (s *simulation) Colors() int { return s.colours }
func (s *simulation) Beep() error { s.beeps++; return nil }
func (s *simulation) Show()       { s.frames++; s.SimulationScreen.Show() }
func (s *simulation) Fini()       { s.finished = true; s.SimulationScreen.Fini() }

// A harness is the whole app on a simulated screen, in simulated time.
type harness struct {
	*testing.T
	*screen.Host
	display *display
	screen  *simulation
}

func newSimulation(t *testing.T) *simulation {
	s := &simulation{SimulationScreen: tcell.NewSimulationScreen("UTF-8"), colours: 256}
	if err := s.Init(); err != nil {
		t.Fatal(err)
	}
	s.SetSize(80, 24)
	return s
}

// An opening is a screen, and what is done there.
type opening struct {
	screen   Opening
	activity play.Activity
}

var (
	toMenu   = opening{Menu, play.Play}
	toPlay   = opening{Round, play.Play}
	toWatch  = opening{Round, play.Watch}
	toReplay = opening{Round, play.Replay}
	toLoop   = opening{Round, play.Screensaver}
	toDuel   = opening{Round, play.Duel}
)

// requestFor returns a request with seed 1, at 10 moves a second. The level is a file's text, or empty for none.
func requestFor(t *testing.T, to opening, level string) Request {
	dir := t.TempDir()
	r := Request{
		Opening: to.screen, Setup: play.Setup{Activity: to.activity, Seed: new(uint64(1)), Speed: 10},
		Entries: []levels.Entry{{}}, Store: store.At(dir, dir), Settings: store.DefaultSettings(),
	}
	r.Setup.Players = pilots.PersonAgainst(pilots.Person)
	if level != "" {
		var err error
		if r.Entries, err = levels.Read("test", strings.NewReader(level)); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

// mapped returns the text of a level with the given rows.
func mapped(rows string) string {
	return "snake level 1\nmap:\n" + strings.Join(strings.Fields(rows), "\n")
}

func drive(t *testing.T, request Request, test func(h harness)) { driveWith(t, 256, request, test) }

func driveWith(t *testing.T, colours int, request Request, test func(h harness)) {
	synctest.Test(t, func(t *testing.T) {
		host, d := newHost(request)
		h := harness{T: t, Host: host, display: d, screen: newSimulation(t)}
		if err := open(host, request); err != nil {
			t.Fatal(err)
		}
		h.screen.colours = colours
		terminal := term.Simulate(h.screen)
		go run(host, d, terminal)
		defer func() { terminal.Events <- &term.Quit{}; time.Sleep(time.Second) }()
		synctest.Wait()
		test(h)
	})
}

// pass lets simulated time go by, which takes none.
func (h harness) pass(d time.Duration) {
	// An event tells the race detector that what the test has read comes before what the app does next.
	h.post(tcell.NewEventInterrupt(nil))
	time.Sleep(d)
	synctest.Wait()
}

// ticks lets moves go by at the usual speed.
func (h harness) ticks(n int) { h.pass(time.Duration(n) * 100 * time.Millisecond) }

func (h harness) post(event tcell.Event) {
	if err := h.screen.PostEvent(event); err != nil {
		h.Fatal(err)
	}
	synctest.Wait()
}

// keys types text, all at one instant.
func (h harness) keys(text string) {
	named := map[rune]tcell.Key{'\r': tcell.KeyEnter, '\t': tcell.KeyTab, '\x1b': tcell.KeyEscape, '↑': tcell.KeyUp, '↓': tcell.KeyDown}
	for _, r := range text {
		if key, ok := named[r]; ok {
			h.post(tcell.NewEventKey(key, 0, tcell.ModNone))
		} else {
			h.post(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
		}
	}
}

func (h harness) resize(w, height int) {
	h.screen.SetSize(w, height)
	h.post(tcell.NewEventResize(w, height))
}

// text waits for the next frame, and returns it.
func (h harness) text() string {
	h.pass(timeline.FrameTime)
	cells, w, _ := h.screen.GetContents()
	var text strings.Builder
	for i, cell := range cells {
		if i > 0 && term.Width(string(cells[i-1].Runes)) > 1 {
			cell.Runes = nil // it is hidden, and the simulation leaves it stale
		}
		if text.WriteString(string(cell.Runes)); (i+1)%w == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func (h harness) see(texts ...string) {
	h.Helper()
	screen := h.text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			h.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
}

func (h harness) playing() *play.Playing {
	if puzzle, ok := h.Top().(*round.Puzzle); ok {
		return puzzle.Playing
	}
	return h.Top().(*round.Play).Playing
}

func (h harness) board() *game.Board {
	switch top := h.Top().(type) {
	case *round.Play, *round.Puzzle:
		return h.playing().Round.Board()
	case *round.Duel:
		return top.Match.Round.Board()
	case *round.Viewer:
		return top.Tape.Rounds[0].Board()
	}
	h.Fatalf("%T has no board", h.Top())
	return nil
}

func (h harness) wantHead(second, row, col int) {
	h.Helper()
	if b := h.board(); b.Second() != second || b.Head() != (game.Cell{Row: row, Col: col}) || b.Outcome().Dead() {
		h.Fatalf("at second %d the head is at %v (%v); want (%d,%d) at second %d", b.Second(), b.Head(), b.Outcome(), row, col, second)
	}
}

// steerToWin plays the planner's moves by hand.
func (h harness) steerToWin() {
	p := h.playing()
	for planner := autopilot.NewPlanner(h.board()); !p.Round.IsOver(); h.pass(time.Until(p.Clock.Next())) {
		d, _ := planner.Steer(h.board())
		h.keys("dsaw"[d : d+1])
	}
}
