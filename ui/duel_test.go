package ui

import (
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/screen/round"
)

func duelRequest(t *testing.T, level string, rival pilots.Name) Request {
	request := requestFor(t, toDuel, "snake level 1\n"+level)
	request.Setup.Players = pilots.PersonAgainst(rival)
	return request
}

func (h harness) countDown() { h.pass(1800*time.Millisecond + time.Millisecond) }

func TestAMatchIsLostRecordedAndReplayed(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", "normal"), func(h harness) {
		h.see("Steer to start", "You ☆☆☆  length 3", "Normal")
		for round := range play.RoundsToWin {
			h.keys("w")
			h.countDown()
			h.ticks(6)
			if h.see("You ran into a wall."); round < 2 {
				h.see("Normal wins the round")
				h.ticks(5)
				h.keys("\r")
			}
		}
		h.see("Normal wins the match 3 to 0", "Normal ★★★", "0 won, 3", "lost")
		h.keys("v")
		h.ticks(6)
		h.see("Snake 1 ran into a wall.", "the end")
		h.keys(",,")
		h.see("move 2")
		h.keys("\x1br")
		h.see("round 1", "Normal ☆☆☆")
	})
}

func TestOnesHeldKeyNeverBlocksTheOther(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", pilots.Person), func(h harness) {
		h.keys("d")
		h.countDown()
		h.keys("dddddddd↓ddddqddddrdddd")
		h.ticks(1)
		h.keys("sssss")
		h.ticks(1)
		m := h.Top().(*round.Duel)
		if first, second := m.Match.Round.BoardOf(0).Head(), m.Match.Round.BoardOf(1).Head(); first != (game.Cell{Row: 5, Col: 5}) || second != (game.Cell{Row: 11, Col: 17}) {
			t.Errorf("the heads are at %v and %v", first, second)
		}
		h.keys(" ")
		h.see("Paused")
		frames := h.screen.frames
		if h.pass(time.Minute); h.screen.frames != frames {
			t.Error("a paused duel goes on drawing")
		}
	})
}

func TestATurnThatIsAMomentLateCountsInADuel(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", "easy"), func(h harness) {
		h.keys("w")
		h.countDown()
		h.pass(450 * time.Millisecond) // the fourth move, into the wall, was due at 400
		h.keys("d")
		h.pass(20 * time.Millisecond)
		if m := h.Top().(*round.Duel); m.Match.Round.IsOver() || m.Match.Round.BoardOf(0).Head() != (game.Cell{Row: 1, Col: 5}) {
			t.Errorf("the head is at %v: %v", m.Match.Round.BoardOf(0).Head(), m.Match.Round.Result())
		}
	})
}

func TestBothSeatsKeysCanBeSet(t *testing.T) {
	request := duelRequest(t, "size: 12x20", pilots.Person)
	request.Settings.Keys = map[string][]string{
		"up": {"up", "z"}, "left": {"left", "q"}, "down": {"down"}, "quit": {"a"},
		"second_up": {"i"}, "second_left": {"j"}, "second_down": {"k"}, "second_right": {"l"},
	}
	drive(t, request, func(h harness) {
		h.see("Arrows", "IJKL")
		h.keys("z")
		h.countDown()
		h.keys("k")
		h.ticks(1)
		h.keys("q")
		h.ticks(1)
		m := h.Top().(*round.Duel)
		if first, second := m.Match.Round.BoardOf(0).Head(), m.Match.Round.BoardOf(1).Head(); first != (game.Cell{Row: 3, Col: 3}) || second != (game.Cell{Row: 11, Col: 17}) {
			t.Errorf("the heads are at %v and %v", first, second)
		}
		if len(h.Faults) > 0 {
			t.Error(h.Faults)
		}
	})
}

func TestTheFirstSeatIsNamedByTheKeysThatAreLeftToIt(t *testing.T) {
	request := duelRequest(t, "size: 12x20", pilots.Person)
	request.Settings.Keys = map[string][]string{"up": {"up", "z"}, "left": {"left", "q"}, "down": {"down"}, "quit": {"a"}}
	drive(t, request, func(h harness) { h.see("ZQSD", "Arrows") })
}

func TestALeftMatchIsOfferedInTheMenu(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", "easy"), func(h harness) {
		h.keys("w")
		h.countDown()
		h.ticks(6)
		h.keys("\x1b")
		h.see("Your saved game: Duel with easy, at 0 to 1.")
		h.keys("\r")
		h.see("round 2", "Easy ★☆☆", "Steer to start")
	})
}

func TestADuelPausesWhenItsWindowLosesFocus(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", "easy"), func(h harness) {
		h.keys("d")
		h.countDown()
		h.ticks(2)
		h.post(tcell.NewEventFocus(false))
		h.ticks(5)
		h.see("Paused")
		h.wantHead(2, 4, 6)
	})
}
