package ui

import (
	"testing"
	"time"

	"github.com/snake/snake/internal/watch/pilots"
)

func TestOneKeyGoesToTheLastSureMoveOfALoss(t *testing.T) {
	request := watchRequest(t, "size: 10x10")
	request.Setup.Seed = new(uint64(2))
	request.Setup.Pilots = []pilots.Choice{{Name: pilots.Greedy}}
	drive(t, request, func(h harness) {
		h.keys("b")
		h.pass(time.Second)
		h.see("The planner wins from here", "paused", "b last sure win")
		sure := h.board().Second()
		h.keys("$")
		h.see("no other was open", "b goes there")
		if sure == 0 || sure >= h.board().Second() {
			t.Errorf("it went to move %d of %d", sure, h.board().Second())
		}
	})
}

func TestAStallIsNamedOnTheScreen(t *testing.T) {
	// The only apple is in a dead end, so the planner wanders until it gives up.
	request := watchRequest(t, mapped("@... .... ..## ...*"))
	request.Setup.AsDrawn = true
	request.Setup.Pilots = []pilots.Choice{{Name: pilots.Planner}}
	drive(t, request, func(h harness) {
		h.keys("$")
		h.pass(time.Second)
		h.see("The snake stalled", "from move 1 on")
	})
}
