package ui

import (
	"flag"
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/term"
)

var playSeconds = flag.Int("seconds", 3, "how long TestBytesForImages plays")

var protocols = []term.Protocol{term.Kitty, term.Sixel}

// driveWithImages plays the usual board at the usual speed, and counts the bytes of its images.
func driveWithImages(t *testing.T, request Request, protocol term.Protocol, test func(h harness, sent *int)) {
	request.Setup.Speed = request.Settings.Speed
	request.Entries[0].Level = request.Settings.Level()
	if request.Setup.Activity == play.Duel {
		request.Entries[0].Level.Rules.Apples = 0 // for a duel's own number
	}
	drive(t, request, func(h harness) {
		sent := 0
		graphics := term.Graphics{Protocol: protocol, Character: image.Pt(10, 20)}
		h.display.canvas.UseGraphics(graphics, func(_ term.Protocol, text string) { sent += len(text) })
		h.pass(time.Second)
		test(h, &sent)
	})
}

// steerFor plays the planner's moves by hand.
func (h harness) steerFor(planner *autopilot.Planner, span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		d, _ := planner.Steer(h.board())
		if d != h.board().Heading() || h.board().Second() == 0 {
			h.keys("dsaw"[d : d+1])
		}
		h.pass(time.Until(h.playing().Clock.Next()))
	}
}

func TestBytesForImages(t *testing.T) {
	t.Parallel()
	const longestDuel = 2 * time.Minute // soon after that, this round ends
	span := time.Duration(*playSeconds) * time.Second
	for _, protocol := range protocols {
		driveWithImages(t, requestFor(t, toPlay, ""), protocol, func(h harness, sent *int) {
			h.checkBytes(fmt.Sprint(protocol, ", alone"), sent, func() {
				h.steerFor(autopilot.NewPlanner(h.board()), span)
			})
		})
		duel := requestFor(t, toDuel, "")
		duel.Setup.Players = [2]pilots.Choice{{Name: "hard"}, {Name: "hard"}}
		driveWithImages(t, duel, protocol, func(h harness, sent *int) {
			h.countDown()
			h.checkBytes(fmt.Sprint(protocol, ", duel"), sent, func() { h.pass(min(span, longestDuel)) })
		})
	}
}

// checkBytes holds a spell of play to the limit, and the pause after it to nothing.
func (h harness) checkBytes(name string, sent *int, spell func()) {
	const mostASecond = 100_000
	before, start := *sent, time.Now()
	spell()
	rate := int(float64(*sent-before) / time.Since(start).Seconds())
	h.Logf("%s: %d bytes to begin with, and %d a second up to length %d", name, before, rate, h.board().Length())
	if rate == 0 || rate > mostASecond {
		h.Errorf("%s: play took %d bytes a second", name, rate)
	}
	if b := h.board(); b.Outcome().Dead() || b.Rival() != nil && b.Rival().Outcome().Dead() {
		h.Errorf("%s: the round ended too soon to be measured", name)
	}
	h.keys("p")
	h.pass(time.Second)
	*sent = 0
	h.pass(time.Minute)
	if *sent > 0 {
		h.Errorf("%s: a pause took %d bytes", name, *sent)
	}
}

func TestADazeIsSeenAndThenEnds(t *testing.T) {
	driveWithImages(t, requestFor(t, toPlay, ""), term.Sixel, func(h harness, sent *int) {
		h.keys("d")
		for !h.playing().Round.IsOver() {
			h.ticks(1)
		}
		h.pass(time.Second)
		*sent = 0
		h.pass(2 * time.Second)
		if *sent == 0 {
			h.Error("the stars stand still a second after the crash")
		}
		wake := h.Top().(interface{ Wake() time.Time }).Wake()
		if !wake.IsZero() {
			h.Errorf("a frame is still due in %v", time.Until(wake))
		}
	})
}
