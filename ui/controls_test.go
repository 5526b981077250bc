package ui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/screen/menu"
	"github.com/snake/snake/ui/internal/term"
)

// After two moves to the right, the snake is three long with its head at (2,3).
var pasture = mapped("......... >**...... ......... ......... ........*")

func playing(t *testing.T, test func(h harness)) {
	drive(t, requestFor(t, toPlay, pasture), func(h harness) {
		h.keys("d")
		h.ticks(2)
		h.wantHead(2, 2, 3)
		test(h)
	})
}

func TestTheTurnQueue(t *testing.T) {
	for name, test := range map[string]struct {
		keys     string
		row, col int
	}{
		"two quick turns are both made": {"sa", 3, 1},
		"a reverse is ignored":          {"a", 2, 6},
		"so is that of a queued turn":   {"sw", 5, 3},
		"a third turn is dropped":       {"sds", 3, 5},
		"a held key adds no lag":        {strings.Repeat("d", 50) + "s", 5, 3},
		"nor does a held turn":          {strings.Repeat("s", 50) + "d", 3, 5},
		"hjkl":                          {"jh", 3, 1},
		"arrows":                        {"↓", 5, 3},
		"Caps Lock":                     {"SA", 3, 1},
		"the Korean layout":             {"ㄴㅁ", 3, 1},
		"a Korean syllable":             {"ㄴ이", 3, 5},
	} {
		t.Run(name, func(t *testing.T) {
			playing(t, func(h harness) {
				h.keys(test.keys)
				h.ticks(3)
				h.wantHead(5, test.row, test.col)
			})
		})
	}
}

func TestPlayWaitsForAKey(t *testing.T) {
	drive(t, requestFor(t, toPlay, pasture), func(h harness) {
		h.pass(time.Hour)
		h.wantHead(0, 2, 1)
		h.see("Steer to start")
	})
}

func TestWhatPausesTheGame(t *testing.T) {
	for name, interrupt := range map[string]func(harness){
		"p":              func(h harness) { h.keys("p") },
		"space":          func(h harness) { h.keys(" ") },
		"help":           func(h harness) { h.keys("?x") },
		"losing focus":   func(h harness) { h.post(tcell.NewEventFocus(false)); h.post(tcell.NewEventFocus(true)) },
		"a small window": func(h harness) { h.resize(10, 3); h.keys("d"); h.ticks(9); h.resize(80, 24) },
	} {
		t.Run(name, func(t *testing.T) {
			playing(t, func(h harness) {
				interrupt(h)
				h.keys("a")         // a reverse must not set the snake off the other way
				h.pass(time.Second) // for the last effect to end
				h.see("Paused")
				frames := h.screen.frames
				if h.pass(time.Hour); h.screen.frames != frames {
					t.Error("it drew while paused")
				}
				h.keys("s")
				h.ticks(1)
				h.wantHead(3, 3, 3)
			})
		})
	}
}

func TestNewsOfTheSizeAtTheStartPausesNothing(t *testing.T) {
	playing(t, func(h harness) {
		h.resize(80, 24)
		h.ticks(1)
		h.wantHead(3, 2, 4)
	})
}

func TestAPasteIsNotCommands(t *testing.T) {
	playing(t, func(h harness) {
		h.post(tcell.NewEventPaste(true))
		h.keys("sqr")
		h.post(tcell.NewEventPaste(false))
		h.ticks(1)
		h.wantHead(3, 2, 4)
	})
}

func TestRebinding(t *testing.T) {
	request := requestFor(t, toPlay, pasture)
	request.Settings.Keys = map[string][]string{"down": {"Q", "nonsense"}, "quit": {"x"}, "fly": {"f"}}
	drive(t, request, func(h harness) {
		h.keys("sq")
		h.ticks(1)
		h.wantHead(1, 3, 1)
		h.see("x quit")
		h.keys("?")
		h.see("up q left right")
		if len(h.Faults) != 2 {
			t.Errorf("the faults are %v", h.Faults)
		}
	})
}

func TestFramesAreCapped(t *testing.T) {
	request := requestFor(t, toWatch, "snake level 1\nsize: 18x30")
	request.Setup.Speed = 1000
	drive(t, request, func(h harness) {
		h.pass(time.Second)
		if moves := h.board().Second(); h.screen.frames > 61 || moves < 980 || moves > 1000 {
			t.Errorf("%d frames and %d moves in a second", h.screen.frames, moves)
		}
	})
}

type brokenScreen struct{}

func (brokenScreen) Draw(screen.Canvas) { panic("broken") }
func (brokenScreen) Keys() screen.Keys  { return screen.Keys{} }

type brokenInput struct{ *simulation }

func (brokenInput) PollEvent() tcell.Event { panic("broken") }

func TestAPanicRestoresTheTerminal(t *testing.T) {
	for _, inLoop := range []bool{true, false} {
		request := requestFor(t, toMenu, "")
		synctest.Test(t, func(t *testing.T) {
			h, d := newHost(request)
			s := newSimulation(t)
			defer func() {
				if value := recover(); value != "broken" || !s.finished {
					t.Errorf("got %v; restored: %v", value, s.finished)
				}
			}()
			if inLoop {
				h.Push(brokenScreen{})
				run(h, d, term.Simulate(s))
			} else {
				h.Push(menu.New(h))
				run(h, d, term.Simulate(brokenInput{s}))
			}
		})
	}
}

func TestTheWheelDoesNotSteerAndTheBellRingsForAnApple(t *testing.T) {
	request := requestFor(t, toPlay, mapped(">.*....... .........."))
	request.Settings.Bell = true
	drive(t, request, func(h harness) {
		h.keys("d")
		h.post(tcell.NewEventMouse(0, 0, tcell.WheelDown, 0))
		h.ticks(2)
		if b := h.board(); b.Head().Row != 1 || b.Length() != 2 || h.screen.beeps != 1 {
			t.Errorf("the head is at %v, with length %d, after %d beeps", b.Head(), b.Length(), h.screen.beeps)
		}
	})
}

func TestAnUnboundArrowStillMovesThroughMenus(t *testing.T) {
	request := requestFor(t, toMenu, "")
	request.Settings.Keys = map[string][]string{"up": {"i"}}
	drive(t, request, func(h harness) {
		h.keys("↑")
		h.see("Board size, speed")
	})
}
