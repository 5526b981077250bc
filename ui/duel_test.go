package ui

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/play"
)

func duelRequest(t *testing.T, level string, rival duel.Player) Request {
	request := requestFor(t, opening{screen: Duel}, "snake level 1\n"+level)
	request.Setup.Players[1] = rival
	return request
}

func (h harness) countDown() { h.pass(1800*time.Millisecond + time.Millisecond) }

func TestAMatchIsLostRecordedAndReplayed(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", duel.Player{Rival: "normal"}), func(h harness) {
		h.see("Steer to start", "You ☆☆☆ 3", "Normal")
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
		h.see("Normal wins the match 3 to 0", "Normal ★★★", "0 won, 3 lost")
		h.keys("v")
		h.ticks(6)
		h.see("Snake 1 ran into a wall.", "paused")
		h.keys(",,")
		h.see("second 2")
		h.keys("\x1br")
		h.see("round 1", "Normal ☆☆☆")
	})
}

func TestOnesHeldKeyNeverBlocksTheOther(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", duel.Player{}), func(h harness) {
		h.keys("d")
		h.countDown()
		h.keys("dddddddd↓ddddqddddrdddd")
		h.ticks(1)
		h.keys("sssss")
		h.ticks(1)
		m := h.top().(friendScreen).match
		if first, second := m.Board(0).Head(), m.Board(1).Head(); first != (game.Cell{Row: 5, Col: 5}) || second != (game.Cell{Row: 11, Col: 17}) {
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

func TestTheSnakesDifferInShapeAtEveryScale(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		for _, size := range []string{"40x70", "18x30", "12x20", "9x14", "6x10"} {
			request := duelRequest(t, "size: "+size, duel.Player{Rival: "easy"})
			request.Settings.ASCII = ascii
			driveWith(t, 0, request, func(h harness) {
				screen, view := strings.Split(h.text(), "\n"), &h.top().(*duelScreen).view.views[0]
				neck := func(b *game.Board) (glyphs []rune) {
					x, y := view.Position(b.Segment(1))
					return slices.Sorted(slices.Values([]rune(screen[y])[x-1 : x+2]))
				}
				if own := neck(view.Board); slices.Equal(own, neck(view.Board.Rival())) {
					t.Errorf("on %s both look like %q", size, string(own))
				}
			})
		}
	}
}

func TestATurnThatIsAMomentLateCountsInADuel(t *testing.T) {
	drive(t, duelRequest(t, "size: 12x20", duel.Player{Rival: "easy"}), func(h harness) {
		h.keys("w")
		h.countDown()
		h.pass(450 * time.Millisecond) // the fourth move, into the wall, was due at 400
		h.keys("d")
		h.pass(20 * time.Millisecond)
		if m := h.top().(*duelScreen).match; m.Over() || m.Board(0).Head() != (game.Cell{Row: 1, Col: 5}) {
			t.Errorf("the head is at %v: %v", m.Board(0).Head(), m.Result())
		}
	})
}
