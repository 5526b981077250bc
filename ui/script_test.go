package ui

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func TestAScriptIsPlayedOneKeyAMoveBesideItsPanel(t *testing.T) {
	drive(t, requestFor(t, toPlay, script), func(h harness) {
		h.keys("s")
		h.see("first move is to the right", "second 0", "3 D     next")
		h.keys("da")
		h.see("only quarter turns")
		h.keys("d.s,s")
		h.pass(time.Minute)
		h.wantHead(4, 2, 4)
		h.keys("p")
		h.pass(time.Minute)
		h.see("Your answer is 9", "own is 10")
		h.keys("\x1b")
		if len(h.History().Games())+len(h.Store.Slots()) > 0 {
			t.Error("a script was scored or saved")
		}
	})
}

// Whatever keys are pressed, the saved script is within the statement, and has the answer that it states.
func TestWhatWasPlayedIsSavedAsAScript(t *testing.T) {
	for seed := range uint64(30) {
		request, random := requestFor(t, toPlay, script), rand.New(rand.NewPCG(seed, 0))
		t.Chdir(t.TempDir())
		drive(t, request, func(h harness) {
			for range seed {
				i := random.IntN(7)
				h.keys("wassdd,"[i : i+1])
			}
			h.keys("ff")
			h.see("Saved as played-2.txt")
			entries, err := levels.Load("played.txt")
			if err != nil || len(entries[0].Warnings) > 0 {
				t.Fatalf("got %+v, %v", entries, err)
			}
			b, saved := h.board(), entries[0]
			g, _ := game.New(saved.Script.Level(), 0)
			pilot := game.Follow(saved.Script.Headings())
			g.Run(pilot, b.Second())
			if g.Head() != b.Head() || g.Length() != b.Length() || g.Outcome() != b.Outcome() {
				t.Errorf("%v is at %v, and the game at %v", saved.Script, g.Head(), b.Head())
			}
			g.Run(pilot, -1)
			if saved.Answers[0].Value != g.Second() {
				t.Errorf("%v states %d, and takes %d", saved.Script, saved.Answers[0].Value, g.Second())
			}
		})
	}
}
