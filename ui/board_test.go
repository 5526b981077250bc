package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/internal/play"
)

func TestTheBoardInEachDrawingMode(t *testing.T) {
	for name, test := range map[string]struct {
		ascii   bool
		colours int
		want    []string
	}{
		"blocks":     {false, 256, []string{"█▃▆▆▆▆▖  ██", "█  · █▌● ", "█· ◀ █▌  "}},
		"colourless": {false, 0, []string{"║▃▆▆▆▆▖  ▒▒", "║    █▌● ", "║  ◀ █▌  "}},
		"ASCII":      {true, 8, []string{"|--==O   ##", "|  . H ()", "|. <:O   "}},
	} {
		t.Run(name, func(t *testing.T) {
			request := requestFor(t, toPlay, mapped(">**.#. ..**.. .**..."))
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

func TestALargeBoardScrollsWithTheHead(t *testing.T) {
	driveWith(t, 0, requestFor(t, toWatch, "100 0 1 1 D"), func(h harness) {
		h.see("rows 1-40, columns 1-78 of 100x100")
		for range 25 {
			if h.ticks(9); !strings.ContainsAny(h.text(), "▶▼◀▲") {
				t.Fatalf("the head is out of view:\n%s", h.text())
			}
		}
		h.see("columns 23-100")
	})
}

// After any resize the screen is what it would be had the window always had that size.
func TestResizingLeavesNoGhosts(t *testing.T) {
	for _, keys := range []string{"", "\r", "?", "jjj\r", "jjj\r\r", "jjj\r$\r뱀", "jjj\r$k\r\r$", "$k\r", "$kk\r", "$kkk\rp"} {
		t.Run(fmt.Sprintf("%q", keys), func(t *testing.T) {
			drive(t, requestFor(t, toMenu, ""), func(h harness) {
				h.keys(keys)
				before := h.text()
				for w := 1; w < 130; w += 1 + w/3 {
					for height := 1; height < 40; height += 1 + height/2 {
						h.resize(w, height)
						h.pass(play.FrameTime)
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
