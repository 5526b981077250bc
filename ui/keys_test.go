package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/screen"
)

func TestHandlingHintsAndHelpAgreeOnEveryScreen(t *testing.T) {
	all := maps.Clone(shots)
	for _, keys := range screens {
		all[fmt.Sprintf("%q", keys)] = shot{to: toMenu, act: typing(keys)}
	}
	all["two rivals"] = shot{to: toDuel, level: "size: 12x30", change: twoRivals, act: typing("p")}
	for name, s := range all {
		t.Run(name, func(t *testing.T) {
			request := requestFor(t, s.to, s.level)
			if s.change != nil {
				s.change(&request)
			}
			drive(t, request, func(h harness) {
				if s.act != nil {
					s.act(h)
				}
				h.checkKeys()
			})
		})
	}
}

func twoRivals(r *Request) { r.Setup.Players = [2]pilots.Choice{{Name: "easy"}, {Name: "easy"}} }

// checkKeys compares what the top screen handles with what its hints and its help show.
func (h harness) checkKeys() {
	h.resize(80, 36) // so that the help does not scroll
	shown, keys := h.text(), h.Keys()
	if keys.Typed != nil || strings.Contains(shown, " Any key closes this ") {
		return // a prompt and help say on their frames what their keys do
	}
	if _, isPopup := h.Top().(screen.Popup); !isPopup && !showsHints(shown, keys) {
		h.Errorf("the hints are not those of the table:\n%s", shown)
	}
	h.keys("?")
	help := h.keysInHelp()
	for _, row := range keys.Rows {
		if row.Do == nil || row.Help == "" {
			h.Fatalf("%s must both do something, and say what", row.Action)
		}
		for _, b := range keys.Bindings.Only(row.Action, row.Also) {
			for _, name := range b.Keys {
				if keys.Bindings.Action(name) != b.Action {
					h.Errorf("%s is told of for %s, and does something else", name, b.Action)
				}
				if !slices.Contains(help, name) {
					h.Errorf("%s is handled, and is not in the help:\n%s", name, h.text())
				}
			}
		}
	}
	for _, name := range help {
		a := keys.Bindings.Action(name)
		handles := func(row screen.Row) bool { return a != "" && (a == row.Action || a == row.Also) }
		if !slices.ContainsFunc(keys.Rows, handles) {
			h.Errorf("%s is in the help, and is not handled", name)
		}
	}
}

// showsHints reports whether a line of a frame is a table's first hints, and then its last two.
func showsHints(frame string, keys screen.Keys) bool {
	var hints []string
	for _, row := range keys.Rows {
		if label := keys.Bindings.Label(row.Action); label != "" && row.Hint != "" {
			hints = append(hints, label+" "+row.Hint)
		}
	}
	for ; len(hints) > 2; hints = slices.Delete(hints, len(hints)-3, len(hints)-2) {
		for line := range strings.Lines(frame) {
			if strings.TrimSpace(line) == strings.Join(hints, "   ") {
				return true
			}
		}
	}
	return false
}

// keysInHelp returns the names of the keys in the left column of the help.
func (h harness) keysInHelp() (names []string) {
	const keysWidth = 26
	spelt := strings.NewReplacer("arrows", "up down left right", "wasd", "w a s d", "hjkl", "h j k l")
	for line := range strings.Lines(h.text()) {
		_, inside, ok := strings.Cut(line, "│ ")
		if !ok {
			continue
		}
		if strings.HasPrefix(inside, "Keys can be changed") {
			break
		}
		names = append(names, strings.Fields(spelt.Replace(inside[:keysWidth]))...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "or" })
}

func TestOnlySuspendingPausesAGameThatNobodySteers(t *testing.T) {
	duel := duelRequest(t, "size: 30x30", "easy")
	duel.Setup.Players[0] = duel.Setup.Players[1]
	for _, request := range []Request{requestFor(t, toWatch, "size: 8x8"), duel} {
		drive(t, request, func(h harness) {
			for _, cause := range []screen.Interruption{screen.Distracted, screen.Suspended} {
				before := h.board().Second()
				h.Interrupt(cause)
				h.pass(2 * time.Second)
				if goesOn := h.board().Second() > before; goesOn != (cause == screen.Distracted) {
					t.Errorf("%T after interruption %d: it goes on: %v", h.Top(), cause, goesOn)
				}
			}
		})
	}
}

func TestLeftAndRightStepAlongAReplay(t *testing.T) {
	drive(t, requestFor(t, toReplay, script), func(h harness) {
		h.keys("pddd")
		h.wantHead(3, 1, 4)
		h.keys("a")
		h.wantHead(2, 1, 3)
	})
}

func TestARowAnswersToItsOtherAction(t *testing.T) {
	drive(t, requestFor(t, toReplay, script), func(h harness) {
		h.keys("\r↑")
		if clock := h.watching().Clock; clock.Running() || clock.Speed != 12 {
			t.Errorf("after Enter and Up the speed is %d, and it runs: %v", clock.Speed, clock.Running())
		}
	})
}

func TestOnlyAClickOnAHintPressesItsKey(t *testing.T) {
	drive(t, requestFor(t, toReplay, script), func(h harness) {
		h.keys("p")
		h.click("  tab steer") // in the gap between two hints
		h.see("p play")
		h.click("p play")
		h.see("p pause")
	})
}
