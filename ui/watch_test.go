package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/screen/round"
)

func watchRequest(t *testing.T, level string) Request {
	request := requestFor(t, toWatch, level)
	request.Setup.Speed = 0
	return request
}

func (h harness) watching() *play.Replaying { return h.Top().(*round.Viewer).Tape }

func TestWatchingTakesAboutAMinuteAtASpeedThatCanBeFollowed(t *testing.T) {
	for size, pace := range map[string]string{"6x6": "/s ", "12x12": "20/s, skipping laps"} {
		drive(t, watchRequest(t, "size: "+size), func(h harness) {
			h.pass(time.Second)
			h.see("cycle pilot", "─ cycle", "0:5", " left", "c planner", pace)
			h.resize(24, 8) // so that a minute of frames costs little
			h.pass(44 * time.Second)
			if h.watching().IsAtEnd() {
				t.Error("it is over in 45 seconds")
			}
			h.pass(20 * time.Second)
			h.resize(80, 24)
			h.see("the end", "Filled all")
		})
	}
}

func TestADurationFitsAnyGameAndASpeedShowsEveryMove(t *testing.T) {
	recording := "snake recording 2\nsize: 4x4\nwrap: yes\napples: 1\nspeed: 5\nseed: 1\nmoves:\nR900\nend"
	for _, request := range []Request{watchRequest(t, "size: 12x12"), requestFor(t, toReplay, recording)} {
		request.Setup.Speed, request.Setup.Duration = 0, 3*time.Second
		drive(t, request, func(h harness) {
			h.pass(2800 * time.Millisecond)
			h.see("playing")
			h.pass(400 * time.Millisecond)
			h.see("the end")
			h.keys("g0\rp+")
			h.pass(time.Second)
			if moves := h.board().Second(); moves < 25 || moves > 31 {
				t.Errorf("%d moves in a second at 30", moves)
			}
		})
	}
}

func TestALargeBoardIsSeenWholeWhileLapsAreSkipped(t *testing.T) {
	drive(t, watchRequest(t, "size: 44x20"), func(h harness) {
		h.pass(time.Second)
		if text := h.text(); strings.Contains(text, "╌") {
			t.Error(text)
		}
		h.keys("p")
		h.see("╌") // an edge beyond which there is more
	})
}

func TestWatchingGoesBothWaysAndRecordsTheFurthestPoint(t *testing.T) {
	request := watchRequest(t, "size: 5x5")
	drive(t, request, func(h harness) {
		h.keys("g30\r,,")
		h.see("moves 28", "paused", "left out")
		h.keys("o")
		h.see("path")
		h.keys("oo")
		if text := h.text(); strings.Contains(text, "─ cycle") || !strings.Contains(text, "Showing nothing") {
			t.Error(text)
		}
		h.keys("\x1b")
		last, err := levels.Load(h.Store.RecordingPath(store.LastGame))
		if err != nil || last[0].Recording.Seconds != 30 {
			t.Errorf("got %+v, %v", last, err)
		}
	})
}

func TestOneKeyChangesPilotOnTheSameSeed(t *testing.T) {
	request := watchRequest(t, "size: 8x8")
	request.Setup.Seed = nil
	request.Setup.Arguments = []string{"my level"}
	drive(t, request, func(h harness) {
		seed := h.watching().Rounds[0].Seed()
		h.keys("c")
		h.see("planner pilot")
		h.keys("\x1b")
		if want := fmt.Sprintf("snake autopilot 'my level' --pilot planner --seed %d", seed); !strings.HasSuffix(h.Parting, want) {
			t.Errorf("got %q, want %q", h.Parting, want)
		}
	})
}

func TestTheBarTakesTheMouse(t *testing.T) {
	drive(t, requestFor(t, toWatch, "size: 8x8"), func(h harness) {
		h.text()
		w := h.watching()
		h.post(tcell.NewEventMouse(35, 22, tcell.ButtonPrimary, 0))
		if share := float64(w.Second()) / float64(w.Seconds()); share < 0.45 || share > 0.55 || w.Clock.Running() {
			t.Errorf("it is at %d of %d", w.Second(), w.Seconds())
		}
		h.post(tcell.NewEventMouse(0, 3, tcell.ButtonPrimary, 0))
		h.post(tcell.NewEventMouse(0, 3, tcell.ButtonNone, 0))
		if w.Second() != 0 || !w.Clock.Running() {
			t.Errorf("after a drag to the left it is at %d", w.Second())
		}
	})
}

func TestAPilotsReplayShowsItsCycle(t *testing.T) {
	drive(t, requestFor(t, toReplay, "snake recording 2\nsize: 4x4\nseed: 1\nmoves:\nD3 R3 U3\nend"), func(h harness) {
		h.keys("p")
		h.pass(time.Second)
		h.see("─ cycle", "moves 0")
	})
}

func TestTheRace(t *testing.T) {
	request := requestFor(t, toWatch, "size: 6x6")
	request.Setup.Pilots = []pilots.Choice{{Name: pilots.Greedy}, {Name: pilots.Cycle}, {Name: pilots.Planner}}
	drive(t, request, func(h harness) {
		h.ticks(7)
		h.keys("p")
		h.see("paused", "length")
		if text := h.text(); strings.Count(text, " 7") < 3 {
			t.Error(text)
		}
		h.keys("$")
		h.see("planner wins in", "greedy crashed")
		for _, size := range [][2]int{{24, 8}, {40, 12}, {61, 19}, {200, 55}} {
			h.resize(size[0], size[1])
			h.see("the end")
		}
	})
}

func TestTheScreensaverGoesThroughLevelsPilotsAndThemes(t *testing.T) {
	t.Parallel()
	request := requestFor(t, toLoop, "")
	request.Setup.Speed = timeline.FlatOut
	drive(t, request, func(h harness) {
		h.pass(time.Second)
		h.see("21x38, by the planner pilot: ")
		h.pass(4 * time.Second)
		if h.see("by the cycle pilot"); h.Settings.Theme != "ember" || strings.Contains(h.text(), "21x38") {
			t.Errorf("the theme is %s:\n%s", h.Settings.Theme, h.text())
		}
		if h.keys("z"); h.Top() != nil {
			t.Error("a key did not end it")
		}
	})
}
