package ui

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
)

func TestTheBoardInEachDrawingMode(t *testing.T) {
	for name, test := range map[string]struct {
		ascii   bool
		colours int
		want    []string
	}{
		"blocks":     {false, 256, []string{"▄▄▄▄▄ ▂", ". █▐▆▌", ".••▙█ ▔"}},
		"colourless": {false, 0, []string{"║ ▄▄▄▄▄   ⢕", "║     █(●)", "║  ••▙█   "}},
		"ASCII":      {true, 8, []string{"|~===O   ##", "|  . H ()", "|. <:O   "}},
	} {
		t.Run(name, func(t *testing.T) {
			request := requestFor(t, toPlay, mapped(">**.#"+strings.Repeat(".", 25)+" ..**"+strings.Repeat(".", 26)+" .**"+strings.Repeat(".", 27)))
			request.Settings.ASCII = test.ascii
			driveWith(t, test.colours, request, func(h harness) {
				for _, key := range "ddssa" {
					h.keys(string(key))
					h.ticks(1)
				}
				h.see(test.want...)
			})
		})
	}
}

func TestTheBoardGrowsWithTheWindow(t *testing.T) {
	driveWith(t, 0, requestFor(t, toPlay, "snake level 1\nsize: 18x30"), func(h harness) {
		for _, test := range [][3]int{{40, 14, 30}, {80, 24, 61}, {100, 32, 91}, {160, 45, 121}, {200, 50, 150}} {
			h.resize(test[0], test[1])
			h.see("╚" + strings.Repeat("═", 7))
			if _, top, _ := strings.Cut(h.text(), "╔"); !strings.HasPrefix(top, strings.Repeat("═", test[2])+"╗") {
				t.Errorf("at %dx%d the board is not %d wide:\n%s", test[0], test[1], test[2], h.text())
			}
		}
	})
}

func TestAScrollingViewShowsTheHeadTheApplesAndOnlyRealWalls(t *testing.T) {
	t.Parallel()
	driveWith(t, 0, requestFor(t, toWatch, "100 1 90 20 1 1 D"), func(h harness) {
		h.see("rows 1-38, columns 1-61 of 100x100", "╔═", "╎", "╌▼╌")
		for range 25 {
			h.ticks(9)
			inside := strings.Split(h.text(), "\n")[2:22]
			if !strings.ContainsAny(strings.Join(inside, ""), "▶▼◀▲") {
				t.Fatalf("the head is out of view:\n%s", h.text())
			}
		}
		h.see("columns 40-100")
	})
}

// screens are the keys that lead from the menu to each.
var screens = []string{
	"", "\r", "?", "j\rj\r", "jj\r\r", "jj\r", "j\r", "j\r$\r", "j\r\r", "j\r\r\r", "j\r\r$k\r", "jj\rj\r", "jj\rj\r\r", "jj\rj\r$\r뱀", "jj\rj\r$k\r\r$",
	"$\r", "$k\r", "$k\r\r", "$kk\r", "$kk\r$\rp", "jj\r$\r", "jj\r$\r3 jl", "jj\r$\re", "jj\r$\rc", "jj\r$\rn", "\rdp", "\rsa",
}

// After any resize the screen is what it would be had the window always had that size. Left alone, it falls silent.
func TestEveryScreenRestsAndSurvivesResizing(t *testing.T) {
	t.Parallel()
	for _, keys := range screens {
		t.Run(fmt.Sprintf("%q", keys), func(t *testing.T) {
			drive(t, requestFor(t, toMenu, ""), func(h harness) {
				h.keys(keys)
				h.pass(5 * time.Second)
				before, frames := h.text(), h.screen.frames
				if h.pass(time.Hour); h.screen.frames != frames {
					t.Error("it goes on drawing")
				}
				for w := 1; w < 170; w += 1 + w/2 {
					for height := 1; height < 60; height += 1 + height {
						h.resize(w, height)
						h.pass(timeline.FrameTime)
					}
				}
				h.resize(80, 24)
				if after := h.text(); after != before {
					t.Errorf("before:\n%s\nafter:\n%s", before, after)
				}
			})
		})
	}
}

func TestSmallWindowsShowThatTheyScroll(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		h.resize(40, 8)
		h.see("Play", "▼")
		h.keys("$")
		h.see("Settings", "▲")
		h.keys("?")
		h.see("move up or down", "▼")
		h.keys(strings.Repeat("j", 99))
		h.see("toml", "▲")
	})
}

// click clicks on some text.
func (h harness) click(text string) {
	for y, line := range strings.Split(h.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			for _, buttons := range []tcell.ButtonMask{tcell.ButtonPrimary, tcell.ButtonNone} {
				h.post(tcell.NewEventMouse(len([]rune(before)), y, buttons, 0))
			}
			return
		}
	}
	h.Fatalf("%q is not on the screen:\n%s", text, h.text())
}

func TestMenusTakeTheMouse(t *testing.T) {
	drive(t, requestFor(t, toMenu, ""), func(h harness) {
		h.post(tcell.NewEventMouse(0, 0, tcell.WheelDown, 0))
		h.see("the daily game")
		h.click("More games")
		h.click("Zen")
		h.see("The snake waits")
		h.click("menu")
		h.see("Levels")
	})
}

func TestMotionCanBeTurnedOff(t *testing.T) {
	for motion, want := range map[bool][2]int{false: {8, 9}, true: {16, 30}} {
		request := requestFor(t, toPlay, "snake level 1\nsize: 4x12\nwrap: yes")
		request.Settings.Motion, request.Setup.Speed, request.Setup.Mode = motion, 8, store.Classic
		drive(t, request, func(h harness) {
			h.keys("d")
			h.pass(time.Second)
			frames := h.screen.frames
			if h.pass(time.Second); h.screen.frames-frames < want[0] || h.screen.frames-frames > want[1] {
				t.Errorf("with motion %v, eight moves took %d frames", motion, h.screen.frames-frames)
			}
		})
	}
}

func TestATurnShowsWithinAFrameOfItsMove(t *testing.T) {
	drive(t, requestFor(t, toPlay, "snake level 1\nsize: 6x12\nwrap: yes"), func(h harness) {
		h.keys("d")
		for _, key := range strings.Repeat("sd", 10) {
			h.keys(string(key))
			h.pass(time.Until(h.playing().Clock.Next()) - 1)
			frames := h.screen.frames
			if h.pass(timeline.FrameTime); h.screen.frames == frames {
				t.Fatalf("the move of second %d is not on the screen", h.board().Second())
			}
		}
	})
}
